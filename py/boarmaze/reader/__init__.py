"""The one reader of text that people bring: pasted, opened, dropped or piped.

Text passes through `text` (decode and fold), `scan` (lines), `titles`, `headers`, `dialects`,
`cells` or `sheets` (rows of cells), `grid` (a rectangle), `ends` and `ambiguity`. Every step keeps
its place in the original text. What is no grid of cells may be a drawing, which `thin` reads.
"""

from typing import NamedTuple

from boarmaze.board import Board
from boarmaze.messages import BoardError, Message
from boarmaze.reader import ambiguity, dialects, headers, thin, titles
from boarmaze.reader.ends import default_ends, lettered_ends, numbered_ends
from boarmaze.reader.grid import TextGrid
from boarmaze.reader.scan import scan
from boarmaze.reader.text import MAX_BYTES, Line, decode

__all__ = ["DIALECTS", "MAX_BYTES", "Reading", "default_ends", "is_boar_field", "read"]

DIALECTS = (*dialects.BY_NAME, *thin.DIALECTS)


class Reading(NamedTuple):
    """A board with only the ends that its text gave.

    `notes[0]` reports what was read. Further notes say what was skipped or assumed.
    """

    board: Board
    dialect: str
    notes: tuple[Message, ...]


class FieldReading(Reading):
    """The reading of a boar field. It has no further part, since callers unpack a reading."""

    __slots__ = ()


def is_boar_field(reading: Reading) -> bool:
    """Whether the text had the boar puzzle's form, and not merely its dialect's `X` walls.

    >>> [is_boar_field(read(text)) for text in ("OOX\\nXOO", "S.X\\nX.G")]
    [True, False]
    """
    return isinstance(reading, FieldReading)


def read(data: bytes | str, dialect: str | None = None) -> Reading:
    """The board in UTF-8 bytes or text, in the dialect named or else the first that fits.

    Raises BoardError, with the line and column where there is one, for anything else.

    >>> print(read("#S.#\\n#.G#").notes[0])
    Read as contest: 4×2, `#` walls, start x=1 y=0, goal x=2 y=1.
    """
    if dialect in thin.DIALECTS:
        if drawn := _read_drawing(decode(data), dialect):
            return drawn
        raise BoardError(
            "The text does not begin as the {dialect} dialect does.", 1, 1, dialect=dialect
        )
    if dialect is not None:
        asked = dialects.named(dialect, thin.DIALECTS)
        return _read_grid(decode(data), asked)
    source = decode(data)
    try:
        reading = _read_grid(source, None)
    except BoardError:
        if drawn := _read_drawing(source, None):
            return drawn
        raise
    return _unless_hex(source, reading)


def _unless_hex(source: str, reading: Reading) -> Reading:
    """Rows of hex pass for titles, and the two `x,y` below them for a 2×2 spreadsheet."""
    if (reading.board.width, reading.board.height) == (2, 2) and thin.is_hex(source):
        return _read_drawing(source, "hex") or reading
    return reading


def _read_drawing(source: str, asked: str | None) -> Reading | None:
    if not (drawn := thin.read(source, asked)):
        return None
    dialect, (board, notes) = drawn
    return Reading(board, dialect, (_summary(dialect, board, Message("thin walls")), *notes))


def _read_grid(source: str, asked: dialects.Dialect | None) -> Reading:
    headers.refuse_scenario(source)
    headed, skipped = _find_grid(scan(source), asked)
    grid = headed.grid
    digits = grid.dialect.digits()
    board = Board((row.cells.translate(digits) for row in grid.rows), *lettered_ends(grid))
    notes = titles.skipped_notes(skipped) + grid.notes
    if headed.header and any(headed.header.ends):
        board, counting = numbered_ends(board, headed.header.ends)
        notes += (counting,)
    if not asked:
        ambiguity.check(grid, board)
    if grid.dialect.name == "movingai":
        notes += (Message("The published lengths of Moving AI maps need diagonal steps."),)
    is_field = _has_field_form(headed, board)
    kind = FieldReading if is_field else Reading
    return kind(board, grid.dialect.name, (_report(grid, board, is_field), *notes))


def _has_field_form(headed: headers.HeadedGrid, board: Board) -> bool:
    """All floor is `O`. A goal makes it a maze, unless the puzzle's size line stands above it."""
    if headed.grid.dialect.name != "boar" or (board.goal and not headed.header):
        return False
    cells = "".join(row.cells for row in headed.grid.rows)
    return "O" in cells and "." not in cells and " " not in cells


def _find_grid(
    lines: list[Line], asked: dialects.Dialect | None
) -> tuple[headers.HeadedGrid, list[Line]]:
    """The grid, and the lines of text that were skipped to reach it."""
    lines, outside = titles.unfence(lines)
    above, rest = titles.split_titles(lines, asked)
    # The words of a Moving AI header pass for titles, so it is looked for among them.
    found = headers.map_header(above, lines)
    if found:
        above, header = found
        headed = headers.under_header(header, asked or dialects.named("movingai"))
    elif any(line.marks for line in rest):
        headed = headers.lay_out(rest, asked)
    else:
        raise titles.no_board(above + outside)
    if not headed.header:
        titles.check_titles(above, headed.grid, headed.loose)
    return headed, sorted(outside + above, key=lambda line: line.start)


def _report(grid: TextGrid, board: Board, is_field: bool) -> Message:
    used = [f"`{c}`" for c in grid.dialect.walls if any(c in row.cells for row in grid.rows)]
    walls = (
        Message("{characters} walls", characters=" ".join(used)) if used else Message("no walls")
    )
    only_x_walls = grid.dialect.name == "boar" and not is_field
    return _summary(Message("a plain maze") if only_x_walls else grid.dialect.name, board, walls)


def _summary(dialect: Message | str, board: Board, walls: Message) -> Message:
    start, goal = Message("no start"), Message("no goal")
    if board.start:
        start = Message("start x={x} y={y}", x=board.start[0], y=board.start[1])
    if board.goal:
        goal = Message("goal x={x} y={y}", x=board.goal[0], y=board.goal[1])
    return Message(
        "Read as {dialect}: {width}×{height}, {walls}, {start}, {goal}.",
        dialect=dialect,
        width=board.width,
        height=board.height,
        walls=walls,
        start=start,
        goal=goal,
    )
