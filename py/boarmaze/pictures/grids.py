"""Choose the grid, of lines or of blocks, that fits a straightened mask, and say what is odd."""

from collections.abc import Iterator
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from boarmaze.board import MAX_SIDE, Board, Position
from boarmaze.doubled import halved
from boarmaze.jobs import Job, part
from boarmaze.messages import Message
from boarmaze.pictures.model import Hints
from boarmaze.pictures.plane import Gauge, Plane, table
from boarmaze.pictures.regions import area, regions_job
from boarmaze.pictures.rulings import rulings
from boarmaze.pictures.walls import Fit, blocks_job, lines_job

_DIGITS = table(lambda wall: ord("0" if wall else "1"))
_MOST_MISFIT = 0.025
_MOST_OPEN = 0.3


class Layout(NamedTuple):
    """A board with no ends yet, and where its cells lie in the plane that it was read from."""

    kind: str
    board: Board
    xs: list[float]
    ys: list[float]
    gaps: list[Position]
    """A cell at each opening in the frame, the widest first."""
    doubts: list[Message]


def digits(walls: Plane) -> list[str]:
    return [row.translate(_DIGITS).decode() for row in walls.rows()]


def grid_job(ink: Plane, faint: Plane, is_soft: bool, hints: Hints) -> Job[Layout | None]:
    """The grid that fits, or that the user insists on.

    `faint` also has the weak strokes. Only a picture that `is_soft` can hide a wall.
    """
    columns, rows = ink.columns(), ink.rows()
    insists = bool(hints.kind or hints.columns or hints.rows)
    fallback = None
    for kind, across, down in _guesses(ink, columns, rows, hints):
        if kind == "blocks" and min(across) < 1.9 and ink != faint and not insists:
            continue  # single pixels fit any picture, so they must be crisp
        xs = rulings(columns, *_spacing(kind, across), hints.columns)
        ys = rulings(rows, *_spacing(kind, down), hints.rows)
        yield 0
        least = 1 if insists else 2 if kind == "lines" else 5
        if not all(least <= len(at) - 1 <= MAX_SIDE for at in (xs, ys)):
            continue
        if kind == "lines":
            fit = yield from part(lines_job(ink, faint, xs, ys, across.stroke, down.stroke), 0, 0)
            used = _in_use(xs, fit.walls.columns()), _in_use(ys, fit.walls.rows())
            if used != (xs, ys) and not (hints.columns or hints.rows):
                xs, ys = used
                fit = yield from part(lines_job(ink, faint, *used, across[0], down[0]), 0, 0)
        else:
            fit = yield from part(blocks_job(ink, xs, ys), 0, 0)
        if fit.misfit <= _MOST_MISFIT and _gaps(fit.walls)[1] <= _MOST_OPEN:
            return (yield from _layout_job(kind, fit, xs, ys, is_soft))
        if insists and not (fallback and fallback[1].misfit <= fit.misfit):
            fallback = kind, fit, xs, ys
    return (yield from _layout_job(*fallback, True)) if fallback else None


def _guesses(
    ink: Plane, columns: list[bytes], rows: list[bytes], hints: Hints
) -> Iterator[tuple[str, Gauge, Gauge]]:
    """Kinds, with the gauges across and down. The likeliest come first."""
    both = ink.gauge()
    if both.passage:
        is_even = 0.7 < both.stroke / both.passage < 1.4
        kinds = [hints.kind] if hints.kind else ["lines", "blocks"][:: -1 if is_even else 1]
        across, down = Gauge.of(rows), Gauge.of(columns)
        gauges = [(both, both)]
        if across.passage and down.passage:
            oblong = max(sum(across), sum(down)) / min(sum(across), sum(down))
            if oblong > 1.18:  # a cell twice as long as it is wide would also fit as two squares
                gauges.insert(0 if oblong > 1.6 else 1, (across, down))
        yield from ((kinds[0], *pair) for pair in gauges)
        yield from ((kind, both, both) for kind in kinds[1:])


def _in_use(at: list[float], walls: list[bytes]) -> list[float]:
    """If walls stand only on every second or third ruling, the others cut cells in pieces."""
    step = gcd(len(at) - 1, *(index for index, line in enumerate(walls[::2]) if 1 in line[1::2]))
    return at[::step] if step < len(at) - 1 else at


def _spacing(kind: str, gauge: Gauge) -> tuple[float, float]:
    """The stroke and the pitch that `rulings` looks for."""
    if kind == "lines":
        return gauge.stroke, gauge.stroke + gauge.passage
    return 0, min(gauge) if min(gauge) >= 1.9 else 1


def _layout_job(
    kind: str, fit: Fit, xs: list[float], ys: list[float], is_soft: bool
) -> Job[Layout]:
    doubts = yield from _doubts_job(fit.walls, fit.unclear, is_soft)
    if min(len(set(fit.walls.rows())), len(set(fit.walls.columns()))) < 4:
        doubts.append(Message("The walls are so plain that this may not be a maze."))
    if _is_uneven(xs) or _is_uneven(ys):
        doubts.append(Message("The grid is uneven. Check the number of columns and rows."))
    gaps, open_share = _gaps(fit.walls)
    if open_share > max(0.1, 7 / (fit.walls.width + fit.walls.height)):
        doubts.append(Message("Much of the frame is missing. Check the four corners."))
    if kind == "blocks":
        return Layout(kind, Board(digits(fit.walls)), xs, ys, gaps, doubts)
    board = halved(digits(fit.walls))
    gaps = [(min(x // 2, board.width - 1), min(y // 2, board.height - 1)) for x, y in gaps]
    return Layout(kind, board, xs, ys, gaps, doubts)


def _is_uneven(at: list[float]) -> bool:
    usual = (at[-1] - at[0]) / (len(at) - 1)
    return any(abs(b - a - usual) > 0.3 * usual + 0.5 for a, b in pairwise(at))


def _gaps(walls: Plane) -> tuple[list[Position], float]:
    """The middle of each opening in the frame, the widest first, and the share that is open."""
    right, bottom = walls.width - 1, walls.height - 1
    ring = [(x, 0) for x in range(right)] + [(right, y) for y in range(bottom)]
    ring += [(x, bottom) for x in range(right, 0, -1)] + [(0, y) for y in range(bottom, 0, -1)]
    gaps: list[list[Position]] = [[]]
    for x, y in ring:
        if walls.data[y * walls.width + x]:
            gaps.append([])
        else:
            gaps[-1].append((x, y))
    if len(gaps) > 1:
        gaps[0][:0] = gaps.pop()
    gaps.sort(key=len, reverse=True)
    return [gap[len(gap) // 2] for gap in gaps if gap], sum(map(len, gaps)) / max(1, len(ring))


def _doubts_job(walls: Plane, unclear: int, is_soft: bool) -> Job[list[Message]]:
    doubts = []
    if unclear:
        doubts.append(Message("Places where a wall is faint or unclear: {count}.", count=unclear))
    floor = walls.inverted()
    regions = yield from regions_job(floor)
    total = floor.data.count(1)
    if not regions or area(regions[0]) < 0.7 * total:
        doubts.append(Message("Much of the floor is walled off, so this may not be a maze."))
    elif is_soft and 0 < _loops(floor, len(regions)) <= 1 + total / 100:
        doubts.append(leak())
    return doubts


def leak() -> Message:
    return Message("The maze has a loop, so a wall may have been missed. Check the route.")


def _loops(floor: Plane, regions: int) -> int:
    """Euler's formula: steps, less cells, plus regions."""
    wide = floor.padded(1)
    cells = wide.number()
    steps = (cells & cells >> 8).bit_count() + (cells & cells >> 8 * wide.width).bit_count()
    return steps - cells.bit_count() + regions
