"""Rows of one character a cell, and how they become a rectangle."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from boarmaze.board import check_size
from boarmaze.messages import BoardError, Message
from boarmaze.reader.dialects import Dialect
from boarmaze.reader.text import Line


class Row(NamedTuple):
    """The cells of a line: its marks in order, and a space for each blank cell."""

    line: Line
    cells: str

    def place(self, x: int) -> tuple[int, int]:
        """The line and column in the source of the mark at `x`, or of the next one."""
        return self.line.place(self.offset(x))

    def offset(self, x: int) -> int:
        """Where that mark is in the line's text."""
        before = self.cells[:x]
        return self.line.index_of_mark(len(before) - before.count(" "))


class _WideRow(Row):
    """A row whose cells were two characters each."""

    def offset(self, x: int) -> int:
        return 2 * x


class TextGrid(NamedTuple):
    """Rows in one dialect. Where they are `loose`, space is floor and their lengths may differ."""

    dialect: Dialect
    rows: list[Row]
    loose: bool = False
    notes: tuple[Message, ...] = ()

    @property
    def width(self) -> int:
        return len(self.rows[0].cells)


class Symbols:
    """A rectangular grid's cells in reading order, and what can be told from their shapes."""

    def __init__(self, grid: TextGrid, long_symbols: dict[str, str]) -> None:
        self.grid = grid
        self.cells = "".join(row.cells for row in grid.rows)
        counts = {char: self.cells.count(char) for char in sorted(set(self.cells))}
        self.counts = dict(sorted(counts.items(), key=lambda pair: -pair[1]))
        self.border = border([row.cells for row in grid.rows])
        self._long_symbols = long_symbols

    def position(self, index: int) -> tuple[int, int]:
        y, x = divmod(index, self.grid.width)
        return x, y

    def place(self, index: int) -> tuple[int, int]:
        """The line and column in the source of `cells[index]`."""
        x, y = self.position(index)
        return self.grid.rows[y].place(x)

    def typed(self, char: str) -> str:
        """The symbol as it was typed, at its first cell."""
        if char == " " or char in self._long_symbols:
            return self._long_symbols.get(char, char)
        line = self.grid.rows[self.cells.index(char) // self.grid.width].line
        return line.shown(line.text.index(char))

    def framing(self) -> str:
        """The symbol that makes the whole border, two gaps apart, if one does."""
        return framing(self.border)

    def joins(self, char: str, start: str, goal: str) -> bool:
        """Whether the symbol leads from start to goal with never a choice or a cell left over."""
        # One flat list with a blank border, so that neighbours are offsets and need no bounds.
        stride = self.grid.width + 1
        flat = " " * stride + " ".join(row.cells for row in self.grid.rows) + " " * (stride + 1)
        before, at, end = -1, flat.index(start), flat.index(goal)
        for _ in range(self.counts[char] + 1):
            around = (at - stride, at - 1, at + 1, at + stride)
            onward = [near for near in around if near != before and flat[near] in (char, goal)]
            if len(onward) != 1 or at == end:
                return False
            before, at = at, onward[0]
        return at == end


def border(rows: Sequence[str]) -> str:
    """The outermost cells, clockwise from the top left. Nothing, unless they surround others."""
    if min(len(rows), len(rows[0])) < 3:
        return ""
    left, right = ("".join(row[x] for row in rows[1:-1]) for x in (0, -1))
    return rows[0] + right + rows[-1][::-1] + left[::-1]


def framing(ring: str) -> str:
    commonest = max(sorted(set(ring)), key=ring.count, default="")
    return commonest if len(ring) - ring.count(commonest) <= 2 else ""


def narrowed(grid: TextGrid) -> TextGrid:
    """The grid with a cell for each two columns, if it is drawn so inside a border of walls."""
    rows = [row.cells + " " * (grid.width % 2) for row in grid.rows]
    halves = [row[::2] for row in rows]
    wall = framing(border(halves))
    if wall in " .O" or wall.isdigit() or len(halves[0]) < 4:
        return grid
    if not any(row[1::2].strip() for row in rows):
        note = Message("Each cell has a space after it, which was not read as a cell.")
    elif rows[0] != rows[1] and all(_is_doubled(row, wall) for row in rows):
        note = Message("Each cell is drawn two characters wide, and was read as one.")
        halves = [_halved(row) for row in rows]
    else:
        return grid
    if grid.dialect.name == "classic":  # An export has this form, and is never drawn wide.
        note = Message(
            "Every column was read as cells. If a cell is two columns wide, draw the walls as `#`."
        )
        return grid._replace(notes=(*grid.notes, note))
    if wall.isascii() and not any(" " in row for row in halves):
        return grid
    narrow: list[Row] = [
        _WideRow(row.line, half) for row, half in zip(grid.rows, halves, strict=True)
    ]
    return grid._replace(rows=narrow, notes=(*grid.notes, note))


def _is_doubled(row: str, wall: str) -> bool:
    pairs = set(zip(row[::2], row[1::2], strict=True)) if row[::2] != row[1::2] else ()
    return all(len({*pair}) == 1 or (" " in pair and wall not in pair) for pair in pairs)


def _halved(row: str) -> str:
    return row[::2] if row[::2] == row[1::2] else "".join(map(max, row[::2], row[1::2]))


def empty_line_notes(grid: TextGrid) -> tuple[Message, ...]:
    """An empty line may be a trimmed row of floor, or part two boards, unless each row has one."""
    lines = [row.line for row in grid.rows if not row.line.listed]
    before_gaps = [
        above
        for above, below in pairwise(lines)
        if above.source.count("\n", above.end, below.start) > 1
    ]
    if len(before_gaps) in (0, len(lines) - 1):
        return ()
    line = before_gaps[0].place()[0] + 1
    return (Message("Line {line} is empty, and was skipped inside the grid.", line=line),)


def even(rows: list[Row]) -> list[Row]:
    """The rows, if all have one length. The commonest length is taken as the right one."""
    lengths = Counter(len(row.cells) for row in rows)
    width = max(lengths, key=lambda length: (lengths[length], length))
    for row in rows:
        if len(row.cells) < width:
            raise BoardError(
                "This row is short: its length is {length}, and that of the others is {width}.",
                *row.place(len(row.cells)),
                length=len(row.cells),
                width=width,
            )
    for row in rows:
        if len(row.cells) > width:
            raise BoardError(
                "This row is long: its length is {length}, and that of the others is {width}.",
                *row.place(width),
                length=len(row.cells),
                width=width,
            )
    return rows


def square(grid: TextGrid, size: tuple[int, int] | None = None) -> TextGrid | None:
    """The grid as a rectangle, or None if it cannot have the `size` (width, height) given."""
    if not grid.loose:
        return grid if size in (None, (grid.width, len(grid.rows))) else None
    filled = [y for y, row in enumerate(grid.rows) if row.line.marks]
    first, last = filled[0], filled[-1] + 1
    inner = grid.rows[first:last]
    marked = max(len(row.cells.rstrip()) for row in inner)
    equal = len({len(row.cells) for row in inner}) == 1
    width = len(inner[0].cells) if equal else marked
    # A row of spaces at the top or bottom is a row only if it is exactly as wide as the board.
    while first and len(grid.rows[first - 1].cells) == width:
        first -= 1
    while last < len(grid.rows) and len(grid.rows[last].cells) == width:
        last += 1
    rows = grid.rows[first:last]
    if size:
        if size[0] < marked or (equal and size[0] > width):
            return None
        width = size[0]
        rows = next((each for each in (rows, inner, grid.rows) if len(each) == size[1]), [])
        if not rows:
            return None
    check_size(width, len(rows))
    padded = [Row(line, cells[:width].ljust(width)) for line, cells in rows]
    notes = grid.notes + _padding_notes(rows, width)
    if any(all(row.cells[x] == " " for row in padded) for x in (0, -1)):
        notes += (Message("Every row begins or ends with spaces, which were read as floor."),)
    return TextGrid(grid.dialect, padded, notes=notes)


def _padding_notes(rows: list[Row], width: int) -> tuple[Message, ...]:
    short = [row for row in rows if len(row.cells) < width]
    if not short:
        return ()
    note = Message(
        "Rows shorter than {width} cells were filled with floor, first on line {line}.",
        width=width,
        line=short[0].line.place()[0],
    )
    return (note,)
