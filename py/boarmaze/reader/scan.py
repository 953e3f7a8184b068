"""Split text into lines. A JSON array gives one line for each of its rows.

The arrays are matched with patterns, not with `json`: that keeps each cell's place for error
messages, builds no object per cell, never recurses, and takes Python's and NumPy's spelling too.
"""

import re
from collections.abc import Generator, Iterator

from boarmaze.board import MAX_SIDE
from boarmaze.messages import BoardError
from boarmaze.reader.text import MAX_LINE, ROW_BREAKS, Line, make_line, place, too_high, too_wide

MAX_LINES = 4 * MAX_SIDE  # Room for lines of filler between the rows.
MAX_FILLED = MAX_SIDE + 80  # Lines with marks: the rows, titles, a fence and a header.
MAX_MARKS = MAX_FILLED * MAX_SIDE

# Possessive repeats (`*+`) never give back what they matched, so junk costs one pass at most.
_GAP = r"[\s\u200b\ufeff]*+"
_LINE = re.compile(r"\n*+([^\n]++)")
_OPENING = re.compile(rf"{_GAP}(?:\w++ *+= *+)?(\[){_GAP}(?:[\[\"']|[\dSGsg]{_GAP}[,.\]\d])")
_OBJECT = re.compile(rf"{_GAP}(\{{){_GAP}\"")
_BETWEEN = re.compile(r"[\s\u200b\ufeff,]*+")
_ROW = re.compile(r"\[([^\[\]]*+)\]")
_STRING = re.compile(r"""(["'])([^"'\n]*+)\1""")
_STRINGS = re.compile(rf"""\[{_GAP}["'][^"'\n]{{2}}""")
_NUMBERED_TITLE = re.compile(rf"{_GAP}\[\d++\] *+[^\W\d]")


def scan(source: str) -> list[Line]:
    """Every line that is not empty. Stops with an error as soon as no board could be so large."""
    lines: list[Line] = []
    marks = filled = 0
    for line in _lines(source):
        lines.append(line)
        marks += len(line.marks)
        filled += bool(line.marks)
        if marks > MAX_MARKS and len(line.marks) > MAX_SIDE:
            raise too_wide(*line.place())
        if marks > MAX_MARKS or filled > MAX_FILLED or len(lines) > MAX_LINES:
            raise too_high(*line.place())
    return lines


def _lines(source: str) -> Iterator[Line]:
    # The patterns run on a copy with plain punctuation. Its offsets are those of the source.
    plain = source
    for wide, narrow in zip("［］｛，＝＂＇“”‘’", "[]{,=\"'\"\"''", strict=True):
        plain = plain.replace(wide, narrow)
    for row_break in ROW_BREAKS:
        plain = plain.replace(row_break, "\n")
    at = 0
    while found := _LINE.match(plain, at):
        start, at = found.span(1)
        # An array's first row may be on the next line. Looking no further keeps this linear.
        ahead = min(at + 256, start + MAX_LINE)
        opening = _OPENING.match(plain, start, ahead)
        if opening and opening.start(1) < at and not _NUMBERED_TITLE.match(plain, start, at):
            at = yield from _array(source, plain, opening.start(1))
        elif brace := _OBJECT.match(plain, start, ahead):
            raise BoardError(
                "This is a JSON object. Give only its array of rows.",
                *place(source, brace.start(1)),
            )
        else:
            yield make_line(source, start, at)


def _array(source: str, plain: str, start: int) -> Generator[Line, None, int]:
    """The rows of the array that opens at `start`. Returns the offset after its end."""
    if not _STRINGS.match(plain, start) and (row := _ROW.match(plain, start)):
        yield make_line(source, *row.span(1), listed=True)
        return row.end()
    at = start + 1
    while True:
        between = _BETWEEN.match(plain, at)
        at = between.end() if between else at
        if plain.startswith("]", at):
            return at + 1
        if row := _ROW.match(plain, at):
            yield make_line(source, *row.span(1), listed=True)
        elif row := _STRING.match(plain, at):
            yield make_line(source, *row.span(2), listed=True)
        else:
            raise BoardError(
                "The JSON array is cut short here, or is not a plain list of rows.",
                *place(source, at),
            )
        at = row.end()
