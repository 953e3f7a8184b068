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
_BADGE_TEXT = ' stroke="none" text-anchor="middle" font-weight="700"'


def centre(position: Position, cell: int) -> Point:
    return (position[0] + 0.5) * cell, (position[1] + 0.5) * cell


def path_route(route: Route, cell: int) -> str:
    return line([centre(corner, cell) for corner in corners(route)], max(3, 0.26 * cell))


def beads(positions: list[Position], cell: int) -> str:
    """Pale discs along a route, on which its cells' costs stay legible."""
    discs = "".join(_disc(centre(at, cell), max(5.5, 0.3 * cell)) for at in positions)
    return (
        f'<g fill="{palette.FLOOR}" stroke="{palette.ROUTE}"'
        f' stroke-width="{number(0.07 * cell)}">{discs}</g>'
    )


def boar_route(route: Route, cell: int) -> tuple[str, str]:
    """The route's legs with their arrows, and its numbered turns, which go on top of the ends."""
    if len(route) < 2:
        return "", ""
    stops = corners(route)
    headings = [(_sign(bx - ax), _sign(by - ay)) for (ax, ay), (bx, by) in pairwise(stops)]
    points = _lane_corners(stops, headings, cell)
    legs = line(points, max(2.5, 0.08 * cell))
    if cell < MIN_TURN_CELL:
        return legs, ""
    radius = max(min(8, 0.45 * cell), 0.18 * cell)
    arrows = [
        _arrow(leg, heading, cell, radius)
        for leg, heading in zip(pairwise(points), headings, strict=True)
    ]
    turns = [turn(count, point, radius) for count, point in enumerate(points[1:-1], 1)]
    return legs + "".join(arrows), "".join(turns)


def line(points: list[Point], thickness: float) -> str:
    return (
        f'<polyline class="route" points="{_places(points)}" fill="none" stroke="{palette.ROUTE}"'
        f' stroke-width="{number(thickness)}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def turn(count: int, point: Point, radius: float) -> str:
    size = radius * min(1.25, 2.2 / len(str(count)))
    return _badge("turn", _disc(point, radius), palette.ROUTE, str(count), point, size)


def end(letter: str, point: Point, radius: float) -> str:
    """A disc for the start `S`, and a square for the other end, so that colour is not needed."""
    if letter == "S":
        return _badge("end", _disc(point, radius), palette.START, letter, point, 1.2 * radius)
    left, top, side = point[0] - 0.9 * radius, point[1] - 0.9 * radius, number(1.8 * radius)
    square = (
        f'<rect x="{number(left)}" y="{number(top)}" width="{side}" height="{side}"'
        f' rx="{number(0.4 * radius)}"/>'
    )
    return _badge("end", square, palette.GOAL, letter, point, 1.2 * radius)


def _badge(kind: str, shape: str, fill: str, text: str, point: Point, size: float) -> str:
    return (
        f'<g class="{kind}" fill="{fill}" stroke="{palette.FLOOR}">'
        f"{shape}{label(text, *point, size, palette.PAPER, _BADGE_TEXT)}</g>"
    )


def _disc(point: Point, radius: float) -> str:
    return f'<circle cx="{number(point[0])}" cy="{number(point[1])}" r="{number(radius)}"/>'


def _lane_corners(stops: list[Position], headings: list[Position], cell: int) -> list[Point]:
    """Each leg keeps to its right, so a corridor that is run both ways shows as two lanes.

    Legs meet at right angles, so their lanes meet at the sum of their two offsets.
    """
    points = []
    for stop, (before, after) in zip(stops, pairwise([(0, 0), *headings, (0, 0)]), strict=True):
        x, y = centre(stop, cell)
        dx, dy = before[0] + after[0], before[1] + after[1]
        points.append((x - dy * _OFFSET * cell, y + dx * _OFFSET * cell))
    return points


def _arrow(leg: tuple[Point, Point], heading: Position, cell: int, clearance: float) -> str:
    """An arrowhead on the cell edge nearest the leg's middle: lanes never cross on an edge."""
    x, y = ((tail + head) / 2 for tail, head in zip(*leg, strict=True))
    x, y = (round(x / cell) * cell, y) if heading[0] else (x, round(y / cell) * cell)
    size = max(4.5, 0.11 * cell)
    if any(abs(x - end_x) + abs(y - end_y) < size + clearance for end_x, end_y in leg):
        return ""
    dx, dy = heading[0] * size, heading[1] * size
    tips = [(x + dx, y + dy), (x - dx - dy, y - dy + dx), (x - dx + dy, y - dy - dx)]
    return f'<polygon points="{_places(tips)}" fill="{palette.ROUTE}"/>'


def _places(points: list[Point]) -> str:
    return " ".join(f"{number(x)},{number(y)}" for x, y in points)


def _sign(value: int) -> int:
    return (value > 0) - (value < 0)
