"""The two answers. A route lists every cell, both ends included; what does not exist is None."""

from typing import NamedTuple, TypeAlias

from boarmaze.board import Position

Route: TypeAlias = tuple[Position, ...]


class PathResult(NamedTuple):
    """A route from start to goal. `cost` is its true cost: an int unless it steps diagonally."""

    reachable: bool
    cost: float | None
    steps: int | None
    route: Route | None


class BoarResult(NamedTuple):
    """The boar's route for one pair. An unreachable pair, or a board with none, has 0 turns."""

    reachable: bool
    turns: int
    distance: int | None
    start: Position | None
    food: Position | None
    route: Route | None


def corners(route: Route) -> list[Position]:
    """A route's two ends and, between them, the cells where its heading changes."""
    bends = [
        (x, y)
        for (ax, ay), (x, y), (bx, by) in zip(route, route[1:], route[2:], strict=False)
        if (x - ax, y - ay) != (bx - x, by - y)
    ]
    return [route[0]] + bends + [route[-1]]
