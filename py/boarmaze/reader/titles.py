"""What stands around a grid: a Markdown fence and titles."""

import re
from collections import Counter
from collections.abc import Sequence

from boarmaze.messages import BoardError, Message
from boarmaze.reader.dialects import ANY, TABLE, Dialect, Foreign
from boarmaze.reader.grid import TextGrid
from boarmaze.reader.text import FILLER, Line

MAX_TITLES = 64
_NAMED_TITLES = 3
_EXAMINED = 2048  # Of a title's characters: more than the widest row has marks.

_CELL_LETTERS = "".join({c for each in TABLE if each.detected for c in each.alphabet})
_WALL_SIGNS = "".join(each.walls for each in TABLE if each.space_is_floor)
_FENCE = re.compile(r"[ \t]*+(?:`{3,}+|~{3,}+) *+([\w+-]*+)[ \t,;]*+")
_UNDERLINE = re.compile(r"={3,}+|-{3,}+")
_SIZE = re.compile(r" *+([1-9]\d*+) ?[X×] ?([1-9]\d*+)(?![X×])")
_FIELD = re.compile(r"[^,;\t]+")
_WORD = re.compile(r"[^\W\d_]{2,}")


def unfence(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines inside a Markdown fence (all, if there is none) and the titles outside it."""
    fences = [y for y, line in enumerate(lines) if _is_fence(line)]
    if not fences:
        return lines, []
    if len(fences) == 1:  # Half a fence was copied: the grid may be on either side.
        followed = any(line.marks and not _is_title(line) for line in lines[fences[0] + 1 :])
        fences = [*fences, len(lines)] if followed else [-1, *fences]
    first, last = fences[:2]
    outside = [line for line in lines[: max(first, 0)] + lines[last + 1 :] if line.marks]
    for line in outside:
        if _is_fence(line) or not (_is_title(line) or _UNDERLINE.fullmatch(line.marks)):
            raise BoardError(
                "This line is outside the Markdown fence. Give one board at a time.", *line.place()
            )
    return lines[first + 1 : last], outside


def split_titles(lines: list[Line], asked: Dialect | None) -> tuple[list[Line], list[Line]]:
    """The titles at the top, and the lines after them."""
    titles: list[Line] = []
    after = 0
    common = ground(lines) if asked is ANY else ""
    for y, line in enumerate(lines):
        if not line.marks:
            continue
        underline = titles and _UNDERLINE.fullmatch(line.marks)
        is_title = is_unlike(line, common) if common else _is_title(line, asked)
        if len(titles) == MAX_TITLES or not (underline or is_title or _is_size(line, lines[y:])):
            break
        titles.append(line)
        after = y + 1
    return titles, lines[after:]


def check_titles(titles: Sequence[Line], grid: TextGrid, loose: bool) -> None:
    """Refuse a title that could as well be the grid's first row with a typo in it."""
    for line in titles:
        index = _foreign_letter(line, grid.dialect)
        if index is not None and _resembles_row(line, grid, loose):
            raise Foreign(
                "Unknown character `{character}`. Correct it, or delete the line if it is a title.",
                *line.place(index),
                character=line.shown(index),
            )


def no_board(titles: Sequence[Line]) -> BoardError:
    """The error for a text in which no line is a row."""
    for line in titles:
        if (index := _foreign_letter(line)) is not None:
            return Foreign(
                "There is no board here: no dialect uses the character `{character}`.",
                *line.place(index),
                character=line.shown(index),
            )
    return Foreign("There is no board here: the text is empty or blank.")


def skipped_notes(titles: Sequence[Line]) -> tuple[Message, ...]:
    notes = [
        Message("Skipped line {line}: “{title}”.", line=line.place()[0], title=line.excerpt())
        for line in titles[:_NAMED_TITLES]
    ]
    if len(titles) > _NAMED_TITLES:
        notes.append(Message("Skipped {count} lines of text in all.", count=len(titles)))
    return tuple(notes)


def ground(lines: list[Line]) -> str:
    """The marks that most of the text is drawn with: the commonest two, and any in most lines."""
    filled = [line.marks for line in lines if line.marks]
    sample = filled[len(filled) // 3 :][:MAX_TITLES]
    spread = Counter(char for marks in sample for char in set(marks))
    common = [char for char, count in Counter("".join(sample)).most_common(2) if count > 1]
    return "".join({*common, *(char for char in spread if 2 * spread[char] > len(sample) > 2)})


def is_unlike(line: Line, ground: str) -> bool:
    """Whether a line with letters is a title, above a grid that may be drawn in letters too."""
    if not (_is_title(line) and _WORD.search(line.text)):
        return False
    others = [char for char in line.marks[:_EXAMINED] if char not in ground]
    return len(set(others)) > 2 and (2 * len(others) > len(line.marks) or len(set(others)) > 3)


def _is_size(line: Line, rest: list[Line]) -> bool:
    """Whether the line begins as `10x12` does, with the number of rows that follow it."""
    if not (size := _SIZE.match(line.text)):
        return False
    rows = [each.text for each in rest[1:] if each.marks]
    return str(len(rows)) in size.groups() and len(rows) > 2 and not _SIZE.match(rows[0])


def _is_fence(line: Line) -> bool:
    """A fence may name a language, but not with a word that could be a row."""
    fence = _FENCE.fullmatch(line.text)
    return fence is not None and (not fence[1] or _is_title(line))


def _is_title(line: Line, asked: Dialect | None = None) -> bool:
    if line.listed:
        return False
    # Excel puts `sep=;` above a CSV file.
    return line.marks == "SEP=" or _foreign_letter(line, asked) is not None


def _foreign_letter(line: Line, dialect: Dialect | None = None) -> int | None:
    """Where the line's first letter is that no dialect uses."""
    known = _CELL_LETTERS + (dialect.alphabet if dialect else "")
    found = re.search(rf"[^\W\d_{re.escape(known)}]", line.text)
    return found.start() if found else None


def _resembles_row(line: Line, grid: TextGrid, loose: bool) -> bool:
    """Whether a line with a foreign letter has the size or the make-up of the grid's rows."""
    if _has_row_at_an_end(line, grid, loose) or _has_lone_cells(line, grid):
        return True
    marks = line.marks[:_EXAMINED]
    # If the only walls were in this line, the rows below do not show which dialect it is in.
    walled = any(wall in row.cells for wall in grid.dialect.walls for row in grid.rows)
    ground = sum(map(marks.count, set(grid.dialect.ground + ("" if walled else _WALL_SIGNS))))
    mostly_ground = 2 * ground > len(marks)
    misfit = min(abs(len(line.marks) - grid.width), abs(len(line.text) - grid.width))
    words = _WORD.findall(line.text[:_EXAMINED])
    if has_prose(line):
        return mostly_ground and misfit == 0
    below = grid.rows[0].line.text
    padded = any(text != text.strip() or "  " in text for text in (line.text, below))
    if len(line.text) == len(below) and padded and (ground or " " in line.text):
        return True
    strange = set(marks) - set(grid.dialect.alphabet)
    if not ground and sum(map(str.isalpha, strange)) > 1:
        return False  # Column names such as `a,b,c`, or a short word.
    # Where space is floor a row can be of any length, so its length proves nothing.
    scattered = loose and not words and all(map(str.isalpha, strange))
    return mostly_ground or misfit <= 1 or scattered


def _has_row_at_an_end(line: Line, grid: TextGrid, loose: bool) -> bool:
    """Whether the line is a whole row with a label before it or a remark after it."""
    text, width = line.text.strip(FILLER) if loose else line.marks, grid.width
    return 4 <= width < len(text) and any(
        part == part.strip()
        and not part.strip(grid.dialect.alphabet + " ")
        and 2 * sum(map(part.count, set(grid.dialect.ground))) > width
        for part in (text[:width], text[-width:])
    )


def _has_lone_cells(line: Line, grid: TextGrid) -> bool:
    """Whether the line is split cells, a few of which hold a word such as `#DIV/0!` or `inf`."""
    text = line.text.strip(FILLER)[: 2 * _EXAMINED]
    fields = [field.strip(FILLER) for field in _FIELD.findall(text)]
    if len(fields) < 2:
        fields = text.split()
        if len(fields) != grid.width or len(fields) < 3:
            return False
    lone = sum(len(field) == 1 and field in grid.dialect.ground for field in fields)
    return 2 * lone >= len(fields)


def has_prose(line: Line) -> bool:
    return any(map(_is_prose, _WORD.findall(line.text[:_EXAMINED])))


def _is_prose(word: str) -> bool:
    """Whether a run of letters is too varied to be cells with a slip of the finger."""
    varied = [letter for letter in word if letter not in "OXG"]  # These three repeat in real rows.
    foreign = set(word) - set(_CELL_LETTERS)
    return len(set(varied)) >= 3 and (len(varied) >= 4 or len(foreign) >= 2)
