"""Routes in the form that the page paints with a few calls, however long they are."""

from array import array
from collections.abc import Iterable

from boarmaze.results import Route, corners
from boarmaze.service.protocol import Track
from boarmaze.tracks import Point, arrowheads, track_corners

# A line of more corners takes too long to stroke, so it goes as cells to colour.
MAX_CORNERS = 3000


def _outline(points: Iterable[Point]) -> str:
    """SVG path data, in cells."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def _cells(route: Route, width: int) -> "array[int]":
    return array("i", [y * width + x for x, y in route])


def path_track(route: Route | None, width: int) -> Track | None:
    if route is None:
        return None
    points = corners(route)
    if len(points) > MAX_CORNERS:
        return {"cells": _cells(route, width), "bends": len(points) - 2}
    return {"line": _outline((x + 0.5, y + 0.5) for x, y in points), "bends": len(points) - 2}


def boar_track(route: Route | None, width: int) -> Track | None:
    if route is None or len(route) < 2:
        return None
    stops = corners(route)
    if len(stops) > MAX_CORNERS:
        return {"cells": _cells(route, width)}
    points = track_corners(stops)
    return {
        "line": _outline(points),
        "arrows": "".join(map(_outline, arrowheads(points, 0.13, 0.25))),
        "turns": array("f", [part for point in points[1:-1] for part in point]),
    }
