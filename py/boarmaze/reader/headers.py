"""Lines of numbers above a grid: its size, and perhaps its ends."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from boarmaze.board import MAX_SIDE, Position
from boarmaze.messages import BoardError, Message
from boarmaze.reader.cells import cut
from boarmaze.reader.dialects import DIGITS, Dialect, Foreign
from boarmaze.reader.grid import TextGrid, square
from boarmaze.reader.text import FILLER, Line, excerpt

_NUMBER = "(0|[1-9][0-9]{0,8}+)"
_NUMBERS = re.compile(rf'{_NUMBER}(?:[ ",;\t]++{_NUMBER})?')
_MANY_NUMBERS = re.compile(r"[0-9]{1,9}+(?:[ \t]++[0-9]{1,9}+){2,7}")
_NO_END = re.compile(r'-[ ",;\t]++-')  # In place of `row column`.
# How many numbers each line of a header has, and how many of its lines give the size.
_FORMS = (((1, 1, 2, 2), 2), ((2, 2, 2), 1), ((1, 2, 2), 1), ((1, 1), 2), ((2,), 1), ((1,), 1))
_WITH_START = ((2, 2), 1)  # Only above rows that are too long to be such lines themselves.
# A Moving AI scenario: a version, then lines of bucket, map, its size, two ends and a length.
_SCENARIO = re.compile(
    r"[\s\ufeff]*+(?:version[ \t]++[\d.]++\s++)?"
    r"\d++[ \t]++([^\t\n]{1,255}?\.map)(?:[ \t]++\d++){7}",
    re.IGNORECASE,
)
_MAP_KEYWORD = re.compile(r"(TYPE)[ \t]++\w++|(HEIGHT|WIDTH)[ \t]++([0-9]{1,9})|(MAP)")


class EndLine(NamedTuple):
    """A line `row column`, counted from 1 or from 0."""

    line: Line
    row: int
    column: int

    def position(self, base: int) -> Position:
        return self.column - base, self.row - base


class Header(NamedTuple):
    line: Line
    sizes: tuple[tuple[int, int], ...]  # The (width, height) that it may mean, likeliest first.
    ends: tuple[EndLine | None, ...]  # Nothing, or the start and the goal, of which one may lack.
    body: list[Line]


class HeadedGrid(NamedTuple):
    """A rectangular grid, the header that it had, and whether space was floor in it."""

    grid: TextGrid
    header: Header | None
    loose: bool


def refuse_scenario(source: str) -> None:
    """A scenario comes beside each Moving AI map, and is easily opened in its place."""
    if found := _SCENARIO.match(source):
        raise BoardError(
            "This is a Moving AI scenario (`.scen`): a list of starts, goals and route lengths, "
            "with no board. Open its map, `{name}`.",
            name=excerpt(found[1], 80),
        )


def map_header(titles: list[Line], lines: list[Line]) -> tuple[list[Line], Header] | None:
    """The titles before a Moving AI header and that header, if one begins among the titles."""
    for at, title in enumerate(titles):
        if not title.marks.startswith("TYPE"):
            continue
        block = titles[at : at + 4]
        found = [_MAP_KEYWORD.fullmatch(line.text.strip(FILLER)) for line in block]
        values = {each[1] or each[2] or each[4]: each[3] for each in found if each}
        if len(values) == 4:
            size = int(values["WIDTH"]), int(values["HEIGHT"])
            body = [line for line in lines if line.start > block[-1].start]
            return titles[:at], Header(block[1], (size,), (), body)
        if len(values) == 3 or title.marks == "TYPEOCTILE":
            raise BoardError(
                "A Moving AI map begins with four lines: `type`, `height`, `width` and `map`.",
                *title.place(),
            )
    return None


def under_header(header: Header, asked: Dialect | None) -> HeadedGrid:
    """The grid below a header, which has to fit it."""
    largest = max(header.sizes[0])
    if largest > MAX_SIDE:
        raise BoardError(
            "The header gives a side of {side}, and a board is at most {limit} cells a side.",
            *header.line.place(),
            side=largest,
            limit=MAX_SIDE,
        )
    if not any(line.marks for line in header.body):
        raise BoardError("No rows follow this header.", *header.line.place())
    grid = cut(header.body, asked)
    for size in header.sizes:
        if fitted := square(grid, size):
            return HeadedGrid(fitted, header, grid.loose)
    found = square(grid) or grid
    raise BoardError(
        "The header gives height {height} and width {width}, "
        "but the grid has height {rows} and width {columns}.",
        *header.line.place(),
        width=header.sizes[0][0],
        height=header.sizes[0][1],
        rows=len(found.rows),
        columns=found.width,
    )


def lay_out(lines: list[Line], asked: Dialect | None) -> HeadedGrid:
    """The grid in the lines. A header that fits wins; one that does not may be a row of digits."""
    _refuse_long_header([line for line in lines if line.marks])
    headers = list(_headers(lines))
    errors: list[BoardError] = []
    for header in headers:
        if errors and sum(bool(line.marks) for line in header.body) > max(header.sizes[0]):
            continue  # It cannot fit, and only the first header's error is ever shown.
        try:
            headed = under_header(header, asked)
        except BoardError as error:
            errors.append(error.with_traceback(None))
        else:
            return _settle(headed, header, lines, asked)
    try:
        headed = _bare(lines, asked)
    except BoardError as error:
        if not headers:
            raise
        # Blame a row only if the numbers on top pass for rows like it.
        digits = any(digit in line.marks for line in headers[0].body for digit in DIGITS)
        if isinstance(errors[0], Foreign):
            raise errors[0] from None
        if digits and error.line != headers[0].line.place()[0]:
            raise
        raise errors[0] from None
    if headers and not headed.grid.dialect.drawn_in_digits:
        raise errors[0]
    return headed


def _refuse_long_header(filled: list[Line]) -> None:
    """A puzzle's further numbers may be ends, or walls to break: no answer may ignore them."""
    top, rows = filled[0], filled[1:]
    text = top.text.strip(FILLER)
    if not (rows and _MANY_NUMBERS.fullmatch(text)) or top.listed:
        return
    numbers = text.split()
    is_like_rows = len(numbers) in (len(rows[0].marks), len(rows[0].text.split()))
    if (str(len(rows)) in numbers and not is_like_rows) or not any(
        digit in row.marks for row in rows for digit in DIGITS
    ):
        raise BoardError(
            "The header `{header}` has {count} numbers, and only a height and a width can be read. "
            "Remove the others, and give any ends that they stand for yourself.",
            *top.place(),
            header=top.excerpt(),
            count=len(numbers),
        )


def _bare(lines: list[Line], asked: Dialect | None) -> HeadedGrid:
    grid = cut(lines, asked)
    return HeadedGrid(square(grid) or grid, None, grid.loose)


def _settle(
    headed: HeadedGrid, header: Header, lines: list[Line], asked: Dialect | None
) -> HeadedGrid:
    """Decide, and say so, where a header that fits would also pass for the first row."""
    if len(header.line.marks) != headed.grid.width:
        return headed
    try:
        bare = _bare(lines, asked)
    except BoardError:
        return headed
    if not bare.grid.dialect.drawn_in_digits:
        return headed
    if any(char in header.line.text for char in ',;"'):
        return bare  # A header is written with spaces. `1,2` above `3,4` is a spreadsheet.
    note = Message(
        "Line {line} was read as the size, not as a row of cells.", line=header.line.place()[0]
    )
    return headed._replace(grid=headed.grid._replace(notes=(*headed.grid.notes, note)))


def _headers(lines: list[Line]) -> Iterator[Header]:
    """Each way to read the top lines as a header with something below it, the longest first."""
    filled = [y for y, line in enumerate(lines) if line.marks]
    numbers: list[list[int]] = []
    for y in filled[:-1][:4]:
        text = "" if lines[y].listed else lines[y].text.strip(FILLER)
        found = _NUMBERS.fullmatch(text) or _NO_END.fullmatch(text)
        if not found:
            break
        numbers.append([int(number) for number in found.groups() if number])
    counts = tuple(len(each) or 2 for each in numbers)  # `- -` stands for two numbers.
    has_start = counts == (2, 2) and len(lines[filled[2]].marks) > 2
    for form, size_lines in (_WITH_START,) * has_start + _FORMS:
        if counts[: len(form)] == form and all(numbers[:size_lines]):
            height, width = numbers[0][0], numbers[size_lines - 1][-1]
            ends = tuple(
                EndLine(lines[filled[n]], *numbers[n]) if numbers[n] else None
                for n in range(size_lines, len(form))
            )
            body = lines[filled[len(form) - 1] + 1 :]
            ends += (None,) * (len(ends) == 1)
            yield Header(lines[filled[0]], ((width, height), (height, width)), ends, body)
