"""Read a straightened mask as lines or blocks on a grid, and measure how well that fits."""

from itertools import pairwise
from typing import NamedTuple

from boarmaze.board import MAX_SIDE, Board, Position
from boarmaze.doubled import halved
from boarmaze.jobs import Job, part
from boarmaze.messages import Message
from boarmaze.pictures.model import Hints
from boarmaze.pictures.plane import Plane, table, union
from boarmaze.pictures.regions import area, regions_job
from boarmaze.pictures.rulings import rulings

_DIGITS = table(lambda wall: ord("0" if wall else "1"))
_MOST_MISFIT = 0.025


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


def grid_job(ink: Plane, faint: Plane, hints: Hints) -> Job[Layout | None]:
    """The grid that fits, or that the user insists on. `faint` also has the weak strokes."""
    stroke, passage = ink.gauge()
    if not passage:
        return None
    kinds = ["blocks", "lines"] if 0.7 < stroke / passage < 1.4 else ["lines", "blocks"]
    insists = bool(hints.kind or hints.columns or hints.rows)
    columns, rows = ink.columns(), ink.rows()
    for kind in [hints.kind] if hints.kind else kinds:
        width, pitch = (stroke, stroke + passage) if kind == "lines" else (0, min(stroke, passage))
        if pitch < 1.9:  # single pixels fit any picture, so they must be crisp
            if ink != faint and not insists:
                continue
            pitch = 1
        xs = rulings(columns, width, pitch, hints.columns)
        ys = rulings(rows, width, pitch, hints.rows)
        yield 0.2
        least = 1 if insists else 2 if kind == "lines" else 5
        if not all(least <= len(at) - 1 <= MAX_SIDE for at in (xs, ys)):
            continue
        read = _lines_job(ink, faint, xs, ys, stroke) if width else _blocks_job(ink, xs, ys)
        walls, unclear, misfit = yield from part(read, 0.2, 0.7)
        gaps, open_share = _gaps(walls)
        if not insists and (misfit > _MOST_MISFIT or open_share > 0.3):
            continue
        doubts = yield from part(_doubts_job(walls, unclear, bool(width), ink != faint), 0.7, 1)
        if _is_uneven(xs) or _is_uneven(ys):
            doubts.append(Message("The grid is uneven. Check the number of columns and rows."))
        if not width:
            return Layout(kind, Board(digits(walls)), xs, ys, gaps, doubts)
        board = halved(digits(walls))
        cells = [(min(x // 2, board.width - 1), min(y // 2, board.height - 1)) for x, y in gaps]
        return Layout(kind, board, xs, ys, cells, doubts)
    return None


def _is_uneven(at: list[float]) -> bool:
    usual = (at[-1] - at[0]) / (len(at) - 1)
    return any(abs(b - a - usual) > 0.3 * usual + 0.5 for a, b in pairwise(at))


def _middles(at: list[float], clear: float, share: float) -> list[tuple[int, int]]:
    """The pixels of each cell, less `clear` and then a share of the rest at either end."""
    spans = []
    for a, b in pairwise(at):
        margin, middle = clear + share * (b - a - 2 * clear), int((a + b) / 2)
        spans.append((min(middle, round(a + margin)), max(middle + 1, round(b - margin))))
    return spans


def _cover(lines: list[bytes], spans: list[tuple[int, int]]) -> bytes:
    """For each span, how many tenths of it have ink in any of the lines."""
    count = union(lines).count
    return bytes([10 * count(1, a, b) // (b - a) for a, b in spans])


def _sides_job(
    lines: list[bytes], at: list[float], along: list[float], stroke: float
) -> Job[Plane]:
    """The cover of each cell's side on each ruling: a row for each ruling."""
    spans = _middles(along, stroke / 2, 0.2)
    reach = stroke / 2 + 0.2 * max(0, (at[-1] - at[0]) / (len(at) - 1) - stroke)
    rows = []
    for index, middle in enumerate(at):
        first = max(0, min(len(lines) - 1, round(middle - reach)))
        rows.append(_cover(lines[first : max(first + 1, round(middle + reach))], spans))
        if index % 16 == 0:
            yield index / len(at)
    return Plane.of(rows)


def _lines_job(
    ink: Plane, faint: Plane, xs: list[float], ys: list[float], stroke: float
) -> Job[tuple[Plane, int, float]]:
    """The walls as `halved` takes them, the count of unclear places, and the share that misfit."""
    sides, unclear, partial = [], 0, 0
    for low, lines, at, along in ((0, Plane.columns, xs, ys), (0.5, Plane.rows, ys, xs)):
        sure = weak = yield from part(_sides_job(lines(ink), at, along, stroke), low, low + 0.25)
        if faint != ink:
            job = _sides_job(lines(faint), at, along, stroke)
            weak = yield from part(job, low + 0.25, low + 0.5)
        walls = sure.mapped(lambda cover: cover >= 5).number()
        walls |= weak.mapped(lambda cover: cover >= 9).number()
        unclear += (walls & sure.mapped(lambda cover: cover < 5).number()).bit_count()
        partial += sure.mapped(lambda cover: 3 <= cover <= 6).data.count(1)
        sides.append(sure.holding(walls))
    rows, spans = ink.rows(), _middles(xs, stroke / 2, 0.3)
    inside = b"".join(_cover(rows[a:b], spans) for a, b in _middles(ys, stroke / 2, 0.3))
    misfits = partial + len(inside) - inside.count(0)
    return _woven(sides[0].transposed(), sides[1]), unclear + misfits, (misfits - 2) / len(inside)


def _woven(upright: Plane, level: Plane) -> Plane:
    """Posts, sides and cells in one mask. A post is wall unless it stands in a gap of the frame."""
    width = 2 * level.width + 1
    rows = [bytearray([y % 2 == 0]) * width for y in range(2 * upright.height + 1)]
    for row, sides in zip(rows[::2], level.rows(), strict=True):
        row[1::2] = sides
    for row, sides in zip(rows[1::2], upright.rows(), strict=True):
        row[::2] = sides
    plane = Plane.of([bytes(row) for row in rows])
    for _ in range(2):
        first, *middle, last = plane.rows()
        first, last = (
            row.replace(b"\0\1\0", bytes(3)).replace(b"\0\1\0", bytes(3)) for row in (first, last)
        )
        plane = Plane.of([first, *middle, last]).transposed()
    return plane


def _blocks_job(ink: Plane, xs: list[float], ys: list[float]) -> Job[tuple[Plane, int, float]]:
    """As `_lines_job`. A block misfits if its middle has both ink and paper."""
    spans, rows, paper = _middles(xs, 0, 0.25), ink.rows(), ink.inverted().rows()
    if (len(xs) - 1, len(ys) - 1) == (ink.width, ink.height):
        return ink, 0, 0
    walls, mixed = [], 0
    for index, (a, b) in enumerate(_middles(ys, 0, 0.25)):
        dark, light = _cover(rows[a:b], spans), _cover(paper[a:b], spans)
        walls.append(bytes(map(int.__ge__, dark, light)))
        mixed += sum(map((2).__lt__, map(min, dark, light)))
        yield index / len(ys)
    return Plane.of(walls), mixed, mixed / (len(walls) * len(spans))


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


def _doubts_job(walls: Plane, unclear: int, is_thin: bool, is_soft: bool) -> Job[list[Message]]:
    doubts = []
    if unclear:
        doubts.append(Message("Places where a wall is faint or unclear: {count}.", count=unclear))
    floor = walls.inverted()
    regions = yield from regions_job(floor)
    total = floor.data.count(1)
    if not regions or area(regions[0]) < 0.7 * total:
        doubts.append(Message("Much of the floor is walled off, so this may not be a maze."))
    elif is_thin and is_soft and 0 < _loops(floor, len(regions)) <= 1 + total / 100:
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
