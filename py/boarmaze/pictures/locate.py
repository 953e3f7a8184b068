"""Pick the maze out from titles and surroundings, and find its four corners."""

from itertools import pairwise
from operator import eq
from typing import NamedTuple

from boarmaze.jobs import Job, part
from boarmaze.pictures.model import NoMaze, Point
from boarmaze.pictures.plane import Plane, quantile
from boarmaze.pictures.regions import Box, Region, area, regions_job

_COARSE_SIDE = 500


class Place(NamedTuple):
    box: Box
    corners: tuple[Point, ...]
    share: float
    """How much of all that is drawn belongs to the maze."""
    within: Plane
    """The mask of the maze's convex hull."""


class _Piece(NamedTuple):
    outline: int
    box: Box
    region: Region


def locate_job(ink: Plane) -> Job[Place]:
    size = -(-max(ink.width, ink.height) // _COARSE_SIDE)
    number = ink.number()
    inner = number >> 8 & number >> 8 * ink.width & number << 8 & number << 8 * ink.width
    edges = ink.holding(number & ~inner).pooled(size).rows()
    yield 0.2
    regions = yield from part(regions_job(ink.pooled(size), diagonal=True), 0.3, 0.8)
    pieces = [
        _Piece(sum(edges[y].count(1, a, b) for y, a, b in region), Box.around(region), region)
        for region in regions[:2000]
    ]
    pieces = [piece for piece in pieces if piece.outline]
    if not pieces:
        raise NoMaze
    pieces.sort(reverse=True)
    whole = Box(0, 0, len(edges[0]), len(edges))
    maze = _gathered(pieces[0], pieces, ink, size)
    clear = [piece for piece in pieces if not any(map(eq, piece.box, whole))]
    if clear and clear[0].outline > pieces[0].outline / 10 and clear[0] is not pieces[0]:
        inner_maze = _gathered(clear[0], pieces, ink, size)
        if pieces[0] not in inner_maze:  # then that was the table on which the paper lies
            maze, pieces = inner_maze, clear
    yield 0.9
    within = _hull([run for piece in maze for run in piece.region], size, ink)
    own = ink.holding(number & within.number())
    rows, columns = own.rows(), own.columns()
    xs, ys = ([at for at, line in enumerate(lines) if 1 in line] for lines in (columns, rows))
    box = Box(xs[0], ys[0], xs[-1] + 1, ys[-1] + 1)
    inside = sum(piece.outline for piece in pieces if _lies_in(piece, within, size))
    share = inside / sum(piece.outline for piece in pieces)
    return Place(box, _corners(rows, columns), share, within)


def _lies_in(piece: _Piece, within: Plane, size: int) -> bool:
    y, x, _ = piece.region[0]
    return bool(within.data[size * (y * within.width + x)])


def _gathered(main: _Piece, pieces: list[_Piece], ink: Plane, size: int) -> list[_Piece]:
    """A piece and the rest of its maze, since a route cuts the walls in two."""
    pitch = sum(ink.cropped(*(size * side for side in main.box)).gauge())
    maze, box, reach = [main], main.box, 1.4 * pitch / size + 2
    others = [piece for piece in pieces if piece.box.extent > box.extent / 5]
    for piece in others * 2:
        own = piece.box
        apart = max(own[0] - box[2], own[1] - box[3], box[0] - own[2], box[1] - own[3])
        beyond = sorted([box[0] - own[0], box[1] - own[1], own[2] - box[2], own[3] - box[3]])
        is_near = apart < 0 or apart < reach and own.extent > 0.7 * main.box.extent
        is_dense = piece.outline / own.area > 0.4 * main.outline / main.box.area
        is_hugging = beyond[0] < reach / 3 and beyond[-1] < 4 * reach
        is_alike = area(piece.region) / piece.outline < 1.7 * area(main.region) / main.outline
        if (
            is_near
            and (beyond[-1] < reach or is_alike and (is_dense or is_hugging))
            and piece not in maze
        ):
            maze.append(piece)
            box = Box(*map(min, box[:2], own[:2]), *map(max, box[2:], own[2:]))
    return maze


def _hull(runs: Region, size: int, like: Plane) -> Plane:
    """The mask, at full size, of the convex hull of coarse runs."""
    lefts = _envelope({y: left for y, left, _ in sorted(runs, reverse=True)})
    rights = _envelope({y: -right for y, _, right in sorted(runs)})
    rows = []
    for y in range(like.height):
        left, right = size * lefts.get(y // size, 0), -size * rights.get(y // size, 0)
        row = bytes(left) + b"\1" * (right - left)
        rows.append(row[: like.width].ljust(like.width, b"\0"))
    return Plane.of(rows)


def _envelope(xs: dict[int, int]) -> dict[int, int]:
    """For each y, the x of a string drawn tight round the low side of the points."""
    chain: list[tuple[int, int]] = []
    for y, x in sorted(xs.items()):
        while len(chain) > 1:
            (y0, x0), (y1, x1) = chain[-2:]
            if (x1 - x0) * (y - y0) < (x - x0) * (y1 - y0):
                break
            chain.pop()
        chain.append((y, x))
    return xs | {
        y: x0 + (x1 - x0) * (y - y0) // (y1 - y0)
        for (y0, x0), (y1, x1) in pairwise(chain)
        for y in range(y0, y1)
    }


def _corners(rows: list[bytes], columns: list[bytes]) -> tuple[Point, ...]:
    """Where the straight lines along the four sides meet."""
    (left, right), (top, bottom) = _sides(rows), _sides(columns)
    corners = []
    for (x0, dx), (y0, dy) in ((left, top), (right, top), (right, bottom), (left, bottom)):
        x = (x0 + dx * y0) / max(0.1, 1 - dx * dy)
        corners.append((x, y0 + dy * x))
    return tuple(corners)


def _sides(lines: list[bytes]) -> tuple[Point, Point]:
    """The lines through the first and the last ink of each row, or each column."""
    inked = [(at + 0.5, line) for at, line in enumerate(lines) if 1 in line]
    inked = inked[:: len(inked) // 200 + 1]
    return (
        _line([(at, line.find(1)) for at, line in inked]),
        _line([(at, line.rfind(1) + 1) for at, line in inked]),
    )


def _line(points: list[Point]) -> Point:
    """The offset and slope of the line that most points lie on, so that gaps do not bend it."""
    slack = max(0.9, (points[-1][0] - points[0][0]) / 300)
    probes = points[:: len(points) // 14 + 1]
    best: list[Point] = []
    for index, (t0, v0) in enumerate(probes):
        for t1, v1 in probes[index + 2 :]:
            slope = (v1 - v0) / (t1 - t0)
            if abs(slope) < 0.9:
                near = [(t, v) for t, v in points if abs(v0 + slope * (t - t0) - v) < slack]
                best = max(best, near, key=len)
    usual = quantile(v for _, v in points)
    if sum(v == usual for _, v in points) >= 0.8 * len(best):
        return usual, 0
    t_mean, v_mean = (sum(values) / len(best) for values in zip(*best, strict=True))
    slope = sum((t - t_mean) * (v - v_mean) for t, v in best)
    slope /= sum((t - t_mean) ** 2 for t, _ in best)
    return v_mean - slope * t_mean, slope
