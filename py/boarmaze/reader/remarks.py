"""What stands below a grid or a drawing: remarks, which are skipped, or ends in another form."""

import re

from boarmaze.messages import BoardError, Message
from boarmaze.reader import titles
from boarmaze.reader.text import MAX_LINE, Line, make_line

_EXAMINED = 2 * titles.MAX_TITLES  # Lines: enough to hold rows as well as every remark.
_PAIR = re.compile(r"([^\W\d_]{3}\D{0,24}+|[(\[])?\d++[ ,;]++(?:\w ?= ?)?\d++[)\]]?")
# Two numbers, a route of hex, a bracket, or a run of signs such as a wall or a fence.
_NO_REMARK = re.compile(r"\d[ ,;]++(?:\w ?= ?)?\d|^[NESW]++$|[][{}]|[^\w\s!?.]{3}|[|│┃║]")


def cut_off(source: str) -> tuple[str, tuple[Message, ...]]:
    """The text without its last lines of prose. Numbers that may be an end are never skipped."""
    lines = _last_lines(source)
    ground, kept = titles.ground(lines[: max(len(lines) // 2, 2)]), len(lines)
    while kept > 2 and _is_remark(lines[kept - 1], ground):
        kept -= 1
    if kept == len(lines) or titles.is_unlike(lines[kept - 1], ground):
        return source, ()
    if len(lines[kept].text.strip()) == len(lines[kept - 1].text.strip()):
        return source, ()  # It has the length of a row, and may be one.
    return source[: lines[kept].start], titles.skipped_notes(lines[kept:])


def refuse_ends(source: str) -> None:
    """Files put `x y` there as often as `row column`, and nothing tells which this one means."""
    lines = _last_lines(source)
    pairs: list[re.Match[str]] = []
    while lines and (pair := _PAIR.fullmatch(lines[-1].text.strip())):
        pairs.append(pair)
        first = lines.pop()
    is_grid_above = len(lines) > 2 and len(lines[-1].marks) > 3
    if is_grid_above and (len(pairs) == 2 or any(pair[1] for pair in pairs)):
        raise BoardError(
            "The numbers below the grid may be its ends, but their order is unknown. "
            "Remove them, and give the ends yourself.",
            *first.place(),
        )


def _last_lines(source: str) -> list[Line]:
    lines: list[Line] = []
    end = len(source.rstrip())
    for _ in range(_EXAMINED):
        start = source.rfind("\n", 0, max(end, 0)) + 1
        if end <= 0 or end - start > MAX_LINE:
            break
        lines.append(make_line(source, start, end))
        end = start - 1
    return [line for line in reversed(lines) if line.marks]


def _is_remark(line: Line, ground: str) -> bool:
    """A row with words before or after it is none."""
    has_row = any(not end.strip(ground) for end in (line.marks[:3], line.marks[-3:]))
    is_prose = titles.has_prose(line) and titles.is_unlike(line, ground)
    return is_prose and not (has_row or _NO_REMARK.search(line.text))
