"""Box drawing of any weight, with a line for each row of cells or for the rows of posts alone."""

import re
import unicodedata
from collections import Counter
from math import gcd

from boarmaze.messages import Message
from boarmaze.reader.thin.drawing import Drawing, Sizes, spacing

_BOX = "".join(map(chr, range(0x2500, 0x2580)))


def _reaching(*words: str) -> set[str]:
    """The characters with an arm that way, as their Unicode names tell."""
    names = {char: set(unicodedata.name(char).split()) for char in _BOX}
    return {char for char, name in names.items() if name & {*words} and "DIAGONAL" not in name}


_LEFT, _RIGHT = _reaching("LEFT", "HORIZONTAL"), _reaching("RIGHT", "HORIZONTAL")
_UP, _DOWN = _reaching("UP", "VERTICAL"), _reaching("DOWN", "VERTICAL")
_LEVEL = (_LEFT & _RIGHT) - _UP - _DOWN
_UPRIGHT = (_UP & _DOWN) - _LEFT - _RIGHT
_JOINTS = (_LEFT | _RIGHT | _UP | _DOWN) - _LEVEL - _UPRIGHT
_HALVES = (_UP ^ _DOWN) - _LEFT - _RIGHT
_IN_POST_COLUMN = re.compile(f"[{''.join(_JOINTS | _UPRIGHT)}]")
_STROKES = str.maketrans(dict.fromkeys(_LEVEL, "-") | dict.fromkeys(_UPRIGHT, "|"))


def is_top(text: str, below: str) -> bool:
    return not _JOINTS.isdisjoint(text) or (text[0] in _LEVEL | _UPRIGHT and below[0] in _UPRIGHT)


def redraw(drawing: Drawing, sizes: Sizes) -> Drawing:
    drawing.check_width(max(len(drawing.rows[y].rstrip(" ")) for y in (0, -1)))
    across, down = _spacing(drawing, sizes)
    drawing = drawing._replace(across=across, down=down)
    rows, lines = [], []
    for y, line in enumerate(drawing.lines):
        if down == 1 and y:
            rows.append(_walls_above(drawing, y))
            lines.append(line)
        rows.append(_cell_row(drawing, y) if y % down else _post_row(drawing, y))
        lines.append(line)
    notes: tuple[Message, ...] = ()
    if down == 1 and all(map(_HALVES.isdisjoint, drawing.rows)):
        notes = (Message("Upright lines that touch were read as one wall."),)
    return Drawing(rows, lines, drawing.margin, across, max(down, 2), notes)


def _spacing(drawing: Drawing, sizes: Sizes) -> tuple[int, int]:
    """The widest that fits the lines drawn, unless a header asks for a finer one that fits."""
    rows = drawing.rows
    across = spacing(Counter(at.start() for row in rows for at in _IN_POST_COLUMN.finditer(row)))
    of_posts = _JOINTS | _LEVEL
    down = gcd(*(y for y, row in enumerate(rows) if not of_posts.isdisjoint(row))) or 1
    for width, height in sizes:
        if width and height:
            (x, x_over), (y, y_over) = (
                divmod(len(rows[0]) - 1, width),
                divmod(len(rows) - 1, height),
            )
            if x > 1 and y and not (x_over or y_over or across % x or down % y):
                return x, y
    return across, down


def _post_row(drawing: Drawing, y: int) -> str:
    row = drawing.rows[y]
    redrawn = list(row.translate(_STROKES))
    for x in range(0, len(row), drawing.across):
        post = row[x]
        if post in _BOX or post == " ":
            redrawn[x] = "+"
        if (x and row[x - 1] in _LEVEL and post not in _LEFT) or (
            row[x + 1 : x + 2] in _LEVEL and post not in _RIGHT
        ):
            raise drawing.broken(x, y)
    return "".join(redrawn)


def _cell_row(drawing: Drawing, y: int) -> str:
    rows = drawing.rows
    for x in range(0, len(rows[y]), drawing.across):
        joined = y + 1 < len(rows) and rows[y - 1][x] in _DOWN and rows[y + 1][x] in _UP
        if rows[y][x] in _UPRIGHT and not joined:
            raise drawing.broken(x, y)
    return rows[y].translate(_STROKES)


def _walls_above(drawing: Drawing, y: int) -> str:
    """The row of cells that is not drawn. It has a wall where two posts reach for each other.

    A straight line may end in the open, since double lines have no half strokes.
    """
    upper, lower = (row[:: drawing.across] for row in drawing.rows[y - 1 : y + 1])
    walls = []
    for x, (above, below) in enumerate(zip(upper, lower, strict=True)):
        down, up = above in _DOWN, below in _UP
        if down != up and (above if down else below) not in _UPRIGHT and 0 < x < len(upper) - 1:
            raise drawing.broken(x * drawing.across, y if down else y - 1)
        walls.append("|" if down and up else " ")
    return (" " * (drawing.across - 1)).join(walls).ljust(len(drawing.rows[y]))
