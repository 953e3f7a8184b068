"""Posts of `+` or `o`, joined by `-` and `|`."""

import re
from collections import Counter
from itertools import pairwise

from boarmaze.reader.thin.drawing import Drawing, Sizes

_TOP = re.compile(r"[+O]-|\+[^+]{1,32}\+|O[ ][^O]{0,32}O")


def is_top(text: str, below: str) -> bool:
    return bool(_TOP.match(text)) and ("-" in text or "|" in below or below[0] in "+O")


def redraw(drawing: Drawing, sizes: Sizes) -> Drawing:
    """The posts alone give the spacing, so a header has nothing to settle."""
    top = drawing.rows[0]
    post = top.lstrip()[0]
    across = _commonest_step([x for x, char in enumerate(top) if char == post])
    down = _commonest_step([y for y, row in enumerate(drawing.rows) if row[0] == post])
    rows = list(drawing.rows)
    rows[::down] = [row.replace(post, "+") for row in rows[::down]]
    # In `+ - +`, the spaces beside the posts are part of the wall.
    if across > 3 and "+-" not in rows[0] and "+-" not in rows[-1]:
        wall = "-" * (across - 3)
        rows[::down] = [row.replace(f"+ {wall} ", f"+-{wall}-") for row in rows[::down]]
    return drawing._replace(rows=rows, across=across, down=down)


def is_uneven(drawing: Drawing) -> bool:
    """Whether the top and bottom lines agree on posts that have no one spacing, or on no cells."""
    top = drawing.rows[0]
    walls = top.strip().split("+")[1:-1]
    is_frame = top == drawing.rows[-1] and not top.strip("+-")
    return is_frame and (len(set(walls)) > 1 or (len(walls) == 1 and len(top) > 8))


def _commonest_step(places: list[int]) -> int:
    steps = Counter(after - before for before, after in pairwise(places) if after > before + 1)
    return max(steps, key=lambda step: (steps[step], -step), default=2)
