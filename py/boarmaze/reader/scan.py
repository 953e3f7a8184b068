"""Split text into lines. A JSON array gives one line for each of its rows.

The arrays are matched with patterns, not with `json`: that keeps each cell's place for error
messages, builds no object per cell, never recurses, and takes Python's and NumPy's spelling too.
"""

import re
from collections.abc import Generator, Iterator
from itertools import islice

from boarmaze.board import MAX_SIDE
from boarmaze.messages import BoardError
from boarmaze.reader.text import MAX_LINE, Line, make_line, place

MAX_LINES = 4 * MAX_SIDE  # Room for titles, and for lines of filler between the rows.

# Possessive repeats (`*+`) never give back what they matched, so junk costs one pass at most.
_GAP = r"[\s\u200b\ufeff]*+"
_LINE = re.compile(r"[^\n]+")
_OPENING = re.compile(rf"{_GAP}(?:\w++ *+= *+)?(\[){_GAP}(?:[\[\"']|[\dSG]{_GAP}[,\]\d])")
_OBJECT = re.compile(rf"{_GAP}(\{{){_GAP}\"")
_BETWEEN = re.compile(r"[\s\u200b\ufeff,]*+")
_ROW = re.compile(r"\[([^\[\]]*+)\]")
_STRING = re.compile(r"""(["'])([^"'\n]*+)\1""")
_STRINGS = re.compile(rf"""\[{_GAP}["'][^"'\n]{{2}}""")
_NUMBERED_TITLE = re.compile(r"\s*+\[\d++\] *+[^\W\d]")


def scan(source: str) -> list[Line]:
    """Every line that is not empty."""
    lines = list(islice(_lines(source), MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        raise BoardError(
            "There are too many lines: a board is at most {limit} cells high.",
            *lines[-1].place(),
            limit=MAX_SIDE,
        )
    return lines


def _lines(source: str) -> Iterator[Line]:
    at = 0
    while found := _LINE.search(source, at):
        start, at = found.span()
        # Looking only a little ahead keeps thousands of blank lines from each being searched past.
        ahead = min(at + 256, start + MAX_LINE)
        opening = _OPENING.match(source, start, ahead)
        if opening and opening.start(1) < at and not _NUMBERED_TITLE.match(source, start, at):
            at = yield from _array(source, opening.start(1))
        elif brace := _OBJECT.match(source, start, ahead):
            raise BoardError(
                "This is a JSON object. Give only its array of rows.",
                *place(source, brace.start(1)),
            )
        else:
            yield make_line(source, start, at)


def _array(source: str, start: int) -> Generator[Line, None, int]:
    """The rows of the array that opens at `start`. Returns the offset after its end."""
    if not _STRINGS.match(source, start) and (row := _ROW.match(source, start)):
        yield make_line(source, *row.span(1), listed=True)
        return row.end()
    at = start + 1
    while True:
        between = _BETWEEN.match(source, at)
        at = between.end() if between else at
        if source.startswith("]", at):
            return at + 1
        if row := _ROW.match(source, at):
            yield make_line(source, *row.span(1), listed=True)
        elif row := _STRING.match(source, at):
            yield make_line(source, *row.span(2), listed=True)
        else:
            raise BoardError(
                "The JSON array is cut short here, or is not a plain list of rows.",
                *place(source, at),
            )
        at = row.end()
