"""Cut lines into rows of one character a cell, and square the rows off.

All work is done a row at a time by string methods, so a large board meets no Python loop
over its cells.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from boarmaze.board import MAX_SIDE, check_size
from boarmaze.messages import BoardError, Message
from boarmaze.reader.dialects import Dialect, choose, find
from boarmaze.reader.text import DELIMITERS, Line, excerpt

# A whole row in one spreadsheet cell: empty cells, the row (perhaps quoted), empty cells.
_ONE_FIELD = re.compile(r'([,;\t]*+)(?: *+"([^",;\t]*+)" *+|([^",;\t]*+))(?:[,;\t][,;\t "]*+)?')
_GAP = re.compile(" +")
_TAB = re.compile("\t")
_QUOTE = re.compile('"')
_TWO_MARKS = re.compile('[^ "]{2}')


class Row(NamedTuple):
    """The cells of a line: its marks in order, and a space for each blank cell."""

    line: Line
    cells: str

    def place(self, x: int) -> tuple[int, int]:
        """The line and column in the source of the mark at `x`, or of the next one."""
        before = self.cells[:x]
        return self.line.place(self.line.index_of_mark(len(before) - before.count(" ")))


class Grid(NamedTuple):
    """Rows in one dialect. Where they are `loose`, space is floor and their lengths may differ."""

    dialect: Dialect
    rows: list[Row]
    loose: bool = False
    notes: tuple[Message, ...] = ()

    @property
    def width(self) -> int:
        return len(self.rows[0].cells)


def cut(lines: Sequence[Line], asked: Dialect | None) -> Grid:
    """The grid in these lines, of which at least one has marks."""
    filled = [line for line in lines if line.marks]
    widest = max(len(line.marks) for line in filled)
    if widest > MAX_SIDE or len(filled) > MAX_SIDE:
        _refuse_size(filled)
    dialect = choose(filled, asked)
    drawn = not dialect.space_is_floor or any(
        char in line.marks for char in dialect.floor for line in filled
    )
    rows = _plain_rows(lines, drawn)
    if rows is None:
        return _sheet(lines, dialect, drawn)
    if drawn and not (dialect.space_is_floor and _spaces_are_cells(rows)):
        return Grid(dialect, _even(_without_gaps(rows)))
    return Grid(dialect, rows, loose=True)


def square(grid: Grid, size: tuple[int, int] | None = None) -> Grid | None:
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
    return Grid(grid.dialect, padded, notes=grid.notes + _padding_notes(rows, width))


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


def _refuse_size(filled: list[Line]) -> None:
    for line in filled:
        if len(line.marks) > MAX_SIDE:
            raise BoardError(
                "This line is too long: a board is at most {limit} cells wide.",
                *line.place(line.index_of_mark(MAX_SIDE)),
                limit=MAX_SIDE,
            )
    raise BoardError(
        "There are too many lines: a board is at most {limit} cells high.",
        *filled[MAX_SIDE].place(),
        limit=MAX_SIDE,
    )


def _plain_rows(lines: Sequence[Line], drawn: bool) -> list[Row] | None:
    """The rows, if no delimiter stands between cells. Those around a whole row are dropped."""
    rows, margins = [], set()
    for line in lines:
        # An indent of tabs can be of any depth where spaces are not cells.
        text = line.text.lstrip(" \t") if drawn and "\t" in line.text else line.text
        field = _ONE_FIELD.fullmatch(text)
        if line.marks:
            if not field:
                return None
            margins.add(len(field[1]))
        if field and (cells := field[2] or field[3]):
            rows.append(Row(line, cells))
    if len(margins) > 1:
        return None
    if not drawn and not any("\t" in row.line.text for row in rows if row.line.marks):
        _refuse_tabs([line for line in _inner(lines) if not line.marks])
    return rows


def _inner(lines: Sequence[Line]) -> Sequence[Line]:
    """From the first line with marks to the last."""
    filled = [y for y, line in enumerate(lines) if line.marks]
    return lines[filled[0] : filled[-1] + 1]


def _refuse_tabs(lines: Sequence[Line]) -> None:
    if tab := find(lines, _TAB):
        raise BoardError(
            "A tab could stand for any number of cells. Replace it with spaces.",
            *tab[0].place(tab[1]),
        )


def _spaces_are_cells(rows: list[Row]) -> bool:
    """Whether spaces beside drawn floor are more floor, rather than indents and gaps."""
    filled = [row for row in rows if row.line.marks]
    equal = len({len(row.cells) for row in filled}) == 1
    equal_marks = len({len(row.line.marks) for row in filled}) == 1
    trimmed = [row.cells.strip() for row in filled]
    first_gap = next(filter(None, map(_GAP.search, trimmed)), None)
    step = len(first_gap[0]) + 1 if first_gap else 1
    if all(text[::step] == row.line.marks for text, row in zip(trimmed, filled, strict=True)):
        return equal and not equal_marks and step == 1
    # Only dots share a ragged board with spaces, and not if the spaces are all that makes it so.
    return equal or not (equal_marks or any(c in row.line.marks for c in "O□" for row in filled))


def _without_gaps(rows: list[Row]) -> list[Row]:
    """The marks alone, where either every row has a gap after each cell or none has any."""
    filled = [row for row in rows if row.line.marks]
    gapped = [row for row in filled if " " in row.cells.strip()]
    if 2 * len(gapped) > len(filled):
        for row in filled:
            if joined := _TWO_MARKS.search(row.line.text.rstrip(DELIMITERS + ' "').lstrip(",;\t")):
                raise _long_cell(row.line, row.line.text.index(joined[0]), " ")
    elif gapped:
        line = gapped[0].line
        raise BoardError(
            "This row has a space between its cells, and others have none.",
            *line.place(line.text.index(" ", line.index_of_mark(0))),
        )
    return [Row(row.line, row.line.marks) for row in filled]


def _even(rows: list[Row]) -> list[Row]:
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


def _sheet(lines: Sequence[Line], dialect: Dialect, drawn: bool) -> Grid:
    """Cells between delimiters, without the empty rows and columns around them."""
    filled = [line for line in lines if line.marks]
    delimiter = _delimiter(filled)
    rows = [Row(line, _split(line, delimiter, drawn, filled)) for line in filled]
    margin = min(len(row.cells) - len(row.cells.lstrip()) for row in rows)
    trimmed = [Row(line, cells[margin:].rstrip()) for line, cells in rows]
    if drawn:
        for line, cells in trimmed:
            if " " in cells:
                before = line.text.split(delimiter)[: margin + cells.index(" ")]
                raise BoardError(
                    "This cell is empty.", *line.place(sum(len(cell) + 1 for cell in before))
                )
        return Grid(dialect, _even(trimmed))
    for line in _inner(lines):
        if not line.marks and delimiter in line.text:
            raise BoardError(
                "This row of empty cells may be floor or a gap. "
                "Delete it, or put `.` in every floor cell.",
                *line.place(),
            )
    width = max(len(row.cells) for row in trimmed)
    check_size(width, len(trimmed))
    note = Message("Empty cells were read as floor, without the empty rows and columns around.")
    return Grid(dialect, [Row(line, cells.ljust(width)) for line, cells in trimmed], notes=(note,))


def _delimiter(filled: list[Line]) -> str:
    """The delimiter in the most rows. Failing any, a quote is what made the rows look cut."""
    delimiter = max(DELIMITERS, key=lambda each: sum(each in line.text for line in filled))
    if not any(delimiter in line.text for line in filled) and (quote := find(filled, _QUOTE)):
        raise BoardError(
            "Quotes go around a whole row, or around cells that commas split.",
            *quote[0].place(quote[1]),
        )
    return delimiter


def _split(line: Line, delimiter: str, drawn: bool, filled: list[Line]) -> str:
    """One character for each of the line's fields, a space for an empty one."""
    text = line.text.replace('"', "").replace(" ", "")
    if delimiter != "\t":
        text = text.replace("\t", "")
    text = text.rstrip(DELIMITERS)
    # With a space put into each empty field, cells and delimiters alternate, and two slices
    # part them. Replacing takes two passes, because one pass skips every other field of a run.
    empty, blank = delimiter * 2, f"{delimiter} {delimiter}"
    text = (delimiter + text).replace(empty, blank).replace(empty, blank)
    cells = text[1::2]
    if not text[::2].strip(delimiter) and cells.replace(" ", "") == line.marks:
        return cells
    if delimiter == "\t" and not drawn:
        _refuse_tabs(filled)
    if 2 * sum(delimiter in each.text for each in filled) <= len(filled):
        line = next(each for each in filled if delimiter in each.text)
        raise BoardError(
            "This row has a delimiter between its cells, and others have none.",
            *line.place(line.text.index(delimiter)),
        )
    index = 0
    for field in line.text.split(delimiter):
        cell = field.strip(' "\t')
        if len(cell) > 1 or (cell and cell in DELIMITERS):
            break
        index += len(field) + 1
    raise _long_cell(line, index, delimiter)


def _long_cell(line: Line, index: int, delimiter: str) -> BoardError:
    field = line.text[index:].partition(delimiter)[0]
    return BoardError(
        "`{cell}` is not one cell. A cell is a single character, and a cost is 1 to 9.",
        *line.place(index + len(field) - len(field.lstrip(' "'))),
        cell=excerpt(field.strip(' "'), 12),
    )
