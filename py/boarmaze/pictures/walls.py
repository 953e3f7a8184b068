"""Sample a mask along a given grid: which walls stand, and how well the grid fits."""

from itertools import pairwise
from typing import NamedTuple

from boarmaze.jobs import Job
from boarmaze.pictures.plane import Plane, union


class Fit(NamedTuple):
    walls: Plane
    """A pixel for each block. For lines, one for each post, side and cell, as `halved` takes."""
    unclear: int
    """How many places are neither plainly wall nor plainly open."""
    misfit: float
    """The share of cells whose ink the grid does not explain."""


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
    lines: list[bytes], at: list[float], stroke: float, spans: list[tuple[int, int]]
) -> Job[Plane]:
    """The cover of each cell's side on each ruling: a row for each ruling."""
    reach = stroke / 2 + 0.2 * max(0, (at[-1] - at[0]) / (len(at) - 1) - stroke)
    rows = []
    for index, middle in enumerate(at):
        first = max(0, min(len(lines) - 1, round(middle - reach)))
        rows.append(_cover(lines[first : max(first + 1, round(middle + reach))], spans))
        if index % 16 == 0:
            yield index / len(at)
    return Plane.of(rows)


def lines_job(
    ink: Plane, faint: Plane, xs: list[float], ys: list[float], wide: float, tall: float
) -> Job[Fit]:
    """Upright strokes are `wide`, and level ones `tall`. A side that is all faint ink is a wall."""
    sides, unclear, partial = [], 0, 0
    for lines, at, stroke, spans in (
        (Plane.columns, xs, wide, _middles(ys, tall / 2, 0.2)),
        (Plane.rows, ys, tall, _middles(xs, wide / 2, 0.2)),
    ):
        sure = weak = yield from _sides_job(lines(ink), at, stroke, spans)
        if faint != ink:
            weak = yield from _sides_job(lines(faint), at, stroke, spans)
        walls = sure.mapped(lambda cover: cover >= 5).number()
        walls |= weak.mapped(lambda cover: cover >= 9).number()
        unclear += (walls & sure.mapped(lambda cover: cover < 5).number()).bit_count()
        partial += sure.mapped(lambda cover: 3 <= cover <= 6).data.count(1)
        sides.append(sure.holding(walls))
    rows, spans = ink.rows(), _middles(xs, wide / 2, 0.3)
    inside = b"".join(_cover(rows[a:b], spans) for a, b in _middles(ys, tall / 2, 0.3))
    misfits = partial + len(inside) - inside.count(0)
    spared = min(2, len(inside) // 12)  # such as the letters S and G
    return Fit(
        _woven(sides[0].transposed(), sides[1]), unclear + misfits, (misfits - spared) / len(inside)
    )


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


def blocks_job(ink: Plane, xs: list[float], ys: list[float]) -> Job[Fit]:
    """A block misfits if its middle has both ink and paper."""
    spans, rows, paper = _middles(xs, 0, 0.25), ink.rows(), ink.inverted().rows()
    if (len(xs) - 1, len(ys) - 1) == (ink.width, ink.height):
        return Fit(ink, 0, 0)
    walls, mixed = [], 0
    for index, (a, b) in enumerate(_middles(ys, 0, 0.25)):
        dark, light = _cover(rows[a:b], spans), _cover(paper[a:b], spans)
        walls.append(bytes(map(int.__ge__, dark, light)))
        mixed += sum(map((2).__lt__, map(min, dark, light)))
        yield index / len(ys)
    return Fit(Plane.of(walls), mixed, mixed / (len(walls) * len(spans)))
