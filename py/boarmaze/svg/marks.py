"""Routes and ends, in pixels from the board's top left corner. `cell` is a cell's side."""

from itertools import pairwise

from boarmaze.board import Position
from boarmaze.results import Route, corners
from boarmaze.svg import palette
from boarmaze.svg.text import label, number

Point = tuple[float, float]

MIN_TURN_CELL = 12
"""Below this, arrows and numbered turns would bury the route."""

_OFFSET = 0.2  # Of a cell: how far the boar's legs keep to their right.
_MARK_TEXT = ' text-anchor="middle" font-weight="700"'


def centre(position: Position, cell: int) -> Point:
    return (position[0] + 0.5) * cell, (position[1] + 0.5) * cell


def path_route(route: Route, cell: int) -> str:
    return line([centre(corner, cell) for corner in corners(route)], max(1, 0.26 * cell))


def boar_route(route: Route, cell: int) -> str:
    """Each leg keeps to its right, so a corridor that is run both ways shows as two lanes."""
    if len(route) < 2:
        return ""
    stops = corners(route)
    headings = [(_sign(bx - ax), _sign(by - ay)) for (ax, ay), (bx, by) in pairwise(stops)]
    # Legs meet at right angles, so their lanes meet at the sum of their two offsets.
    points = []
    for stop, (before, after) in zip(stops, pairwise([(0, 0), *headings, (0, 0)]), strict=True):
        x, y = centre(stop, cell)
        dx, dy = before[0] + after[0], before[1] + after[1]
        points.append((x - dy * _OFFSET * cell, y + dx * _OFFSET * cell))
    parts = [line(points, max(1, 0.08 * cell))]
    if cell >= MIN_TURN_CELL:
        radius = max(6, 0.17 * cell)
        for leg, heading in zip(pairwise(points), headings, strict=True):
            parts.append(_arrow(*leg, heading, max(3, 0.11 * cell), radius))
        parts += [turn(count, point, radius) for count, point in enumerate(points[1:-1], 1)]
    return "".join(parts)


def line(points: list[Point], thickness: float) -> str:
    places = " ".join(f"{number(x)},{number(y)}" for x, y in points)
    return (
        f'<polyline class="route" points="{places}" fill="none" stroke="{palette.ROUTE}"'
        f' stroke-width="{number(thickness)}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def turn(count: int, point: Point, radius: float) -> str:
    size = radius * min(1.25, 2.4 / len(str(count)))
    return (
        f'<g class="turn">{_disc(point, radius, palette.ROUTE)}'
        f"{label(str(count), *point, size, palette.PAPER, _MARK_TEXT)}</g>"
    )


def end(letter: str, point: Point, radius: float) -> str:
    """A disc for the start `S`, and a square for the other end, so that colour is not needed."""
    x, y = point
    if letter == "S":
        shape = _disc(point, radius, palette.START)
    else:
        side = number(1.8 * radius)
        shape = (
            f'<rect x="{number(x - 0.9 * radius)}" y="{number(y - 0.9 * radius)}" width="{side}"'
            f' height="{side}" rx="{number(0.4 * radius)}" fill="{palette.GOAL}"'
            f' stroke="{palette.FLOOR}"/>'
        )
    return (
        f'<g class="end">{shape}{label(letter, x, y, 1.2 * radius, palette.PAPER, _MARK_TEXT)}</g>'
    )


def _disc(point: Point, radius: float, fill: str) -> str:
    return (
        f'<circle cx="{number(point[0])}" cy="{number(point[1])}" r="{number(radius)}"'
        f' fill="{fill}" stroke="{palette.FLOOR}"/>'
    )


def _arrow(tail: Point, head: Point, heading: Position, size: float, clearance: float) -> str:
    """An arrowhead in the middle of a leg, if it fits between the numbers at the leg's ends."""
    if abs(head[0] - tail[0]) + abs(head[1] - tail[1]) < 2 * (size + clearance):
        return ""
    x, y = (tail[0] + head[0]) / 2, (tail[1] + head[1]) / 2
    dx, dy = heading[0] * size, heading[1] * size
    tips = ((x + dx, y + dy), (x - dx - dy, y - dy + dx), (x - dx + dy, y - dy - dx))
    places = " ".join(f"{number(x)},{number(y)}" for x, y in tips)
    return f'<polygon points="{places}" fill="{palette.ROUTE}"/>'


def _sign(value: int) -> int:
    return (value > 0) - (value < 0)
