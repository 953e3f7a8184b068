"""A top line of `_`, then a line a row: `_` is the wall below a cell, and `|` the one beside it."""

import re
from collections import Counter

from boarmaze.messages import BoardError
from boarmaze.reader.thin.drawing import Drawing, Sizes, spacing

_UPRIGHT = re.compile(r"\|")
_BETWEEN_CELLS = "|_ ."


def is_top(text: str, below: str) -> bool:
    return "_" in text and "|" not in text and "|" in below and below[0] in "|_"


def redraw(drawing: Drawing, sizes: Sizes) -> Drawing:
    """Each line but the first becomes two: its cells, and the walls below them."""
    uprights = Counter(found.start() for row in drawing.rows for found in _UPRIGHT.finditer(row))
    drawing.check_width(max(uprights, default=0) + 1)
    across = spacing(uprights)
    sized = (max(uprights, default=0) / 2, len(drawing.rows) - 1) in sizes
    if across % 2 == 0 and (sized or " _ " in drawing.rows[0]):
        across = 2
    length = len(drawing.rows[0]) + (1 - len(drawing.rows[0])) % across
    rows, lines = [], []
    for y, line in enumerate(drawing.lines):
        row = drawing.rows[y].ljust(length)
        for x in range(0, length, across):
            if row[x] not in _BETWEEN_CELLS:
                raise drawing.misplaced(x, y)
        cells = [row[x : x + across - 1] for x in range(1, length, across)]
        if y:
            rows.append(row.replace("_", " "))
            lines.append(line)
            cells = _floors(drawing, cells, y)
        rows.append("+" + "+".join(cells).replace("_", "-") + "+")
        lines.append(line)
    return Drawing(rows, lines, drawing.margin, across, 2)


def _floors(drawing: Drawing, cells: list[str], y: int) -> list[str]:
    """The wall below each cell. A mark in a cell leaves it to the rest of that cell."""
    floors = {}
    for cell in dict.fromkeys(cells):
        shown = [char for char in cell if char in "_ "]
        if not shown and y < len(drawing.rows) - 1 and "|" not in cell:
            raise BoardError(
                "This mark hides whether there is a wall below its cell.",
                *drawing.place(cells.index(cell) * (len(cell) + 1) + 1, y),
            )
        under = shown[0] if shown else "_"
        floors[cell] = "".join(char if char in "_ " else under for char in cell)
    return [floors[cell] for cell in cells]
