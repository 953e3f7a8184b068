"""The start and the goal: the user's points, or else coloured marks, or else gaps in the frame."""

from bisect import bisect
from math import dist

from boarmaze.board import Board, Position
from boarmaze.jobs import Job
from boarmaze.messages import BoardError, Message
from boarmaze.pictures.grids import Layout
from boarmaze.pictures.model import Hints, Point
from boarmaze.pictures.plane import Plane
from boarmaze.pictures.regions import Box, area, regions_job
from boarmaze.pictures.straighten import View


def marks_job(coloured: Plane, redness: Plane, passage: float) -> Job[list[Point]]:
    """The middles of the coloured spots, the greenest first. A drawn route is too long for one."""
    size = max(1, int(passage / 6), max(coloured.width, coloured.height) // 700)
    regions = yield from regions_job(coloured.pooled(size), diagonal=True)
    spots = []
    for region in regions[:20]:
        box = Box.around(region)
        if area(region) < area(regions[0]) / 8 or size * box.extent < passage / 5:
            break
        if size * box.extent > 4 * passage + 8:
            return []
        y, left, right = region[len(region) // 2]
        at = y * size * redness.width
        reds = redness.data[at + left * size : at + right * size]
        middle = size * (box.left + box.right) / 2, size * (box.top + box.bottom) / 2
        spots.append((sum(reds) / len(reds), middle))
    return [middle for _, middle in sorted(spots)]


def with_ends(
    layout: Layout, view: View, marks: list[Point], hints: Hints, passage: float
) -> tuple[Board, list[Message], list[Message]]:
    """The board with the ends that were found, the notes, and the doubts."""
    marked = [cell for mark in marks if (cell := _cell(layout, view.inward(*mark), 2 * passage))]
    gaps = sorted(layout.gaps[:2], key=lambda cell: cell[::-1])
    notes, doubts = [], []
    if len(marked) == 2:
        ends, notes = marked, [Message("The ends are the two coloured marks.")]
    elif len(marked) == len(gaps) == 1:
        ends, notes = gaps + marked, [Message("The ends are the gap and the coloured mark.")]
    else:
        ends = gaps
        if len(layout.gaps) > 2:
            count = len(layout.gaps)
            doubts = [Message("The frame has {count} gaps. Check the two ends.", count=count)]
        elif len(gaps) == 2:
            notes = [Message("The ends are the two gaps in the frame.")]
    start, goal = (_chosen(layout, view, point, passage) for point in (hints.start, hints.goal))
    if start or goal:
        notes = []
    if start and goal:
        doubts = []
    elif taken := start or goal:  # the end that is left is the one further from the user's
        ends = sorted(ends, key=lambda cell: dist(cell, taken))[-1:]
    spare = (cell for cell in ends if cell not in (start, goal))
    start = start or next(spare, None)
    goal = goal or next(spare, None)
    if not (start and goal):
        doubts.append(Message("The two ends were not found in the picture. Place them yourself."))
    return layout.board.with_ends(start, goal), notes, doubts


def _chosen(layout: Layout, view: View, point: Point | None, passage: float) -> Position | None:
    cell = _cell(layout, view.inward(*point), 3 * passage + 2) if point else None
    if point and not cell:
        raise BoardError("An end was placed outside the maze.")
    return cell


def _cell(layout: Layout, point: Point, reach: float) -> Position | None:
    """The floor cell nearest to a point of the straightened plane, if one is within reach."""
    near = []
    for at, value in zip((layout.xs, layout.ys), point, strict=True):
        first, last = bisect(at, value - reach) - 1, bisect(at, value + reach)
        indices = range(max(0, first), min(len(at) - 1, last))
        near.append([(index, ((at[index] + at[index + 1]) / 2 - value) ** 2) for index in indices])
    rows = layout.board.rows
    floor = [(dx + dy, (x, y)) for x, dx in near[0] for y, dy in near[1] if rows[y][x] != "0"]
    return min(floor)[1] if floor else None
