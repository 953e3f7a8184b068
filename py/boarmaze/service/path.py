"""Questions about the shortest path."""

from boarmaze.jobs import Job
from boarmaze.options import CHEAPEST
from boarmaze.path import Flood, flood_job, is_dearer
from boarmaze.results import PathResult
from boarmaze.service import protocol as wire
from boarmaze.service.request import Request, answers
from boarmaze.service.routes import path_track


def flood(request: Request) -> Job[Flood]:
    board, options = request.board, request.options
    diagonal, algorithm = options.diagonal, options.algorithm
    straight = options.straight and algorithm in CHEAPEST
    return request.cache.get(
        "flood",
        (board, options),
        lambda: flood_job(board, diagonal=diagonal, algorithm=algorithm, straight=straight),
    )


def cheapest_instead(request: Request, result: PathResult) -> Job[float | None]:
    """The cheapest cost, if `result` costs more."""
    if request.board.goal is None:
        return None
    cheapest = (yield from flood(request)).cost_to(request.board.goal)
    return cheapest if is_dearer(result, cheapest) else None


@answers(wire.PATH)
def path(request: Request, _: wire.Nothing) -> Job[wire.Flooded | None]:
    """The live answer, and the flood behind it."""
    if request.board.start is None:
        return None
    found = yield from flood(request)
    result = found.result
    return {
        "cost": result.cost,
        "exact": "" if result.cost is None else str(result.cost),
        "steps": result.steps or 0,
        "cheapest": (yield from cheapest_instead(request, result)),
        "reached": found.reached,
        "has_costs": request.board.has_costs,
        "costs": found.costs(),
        "top": found.top,
        "route": path_track(result.route, request.board.width),
        "ms": request.cache.milliseconds("flood"),
    }


@answers(wire.PATH_TO)
def path_to(request: Request, asked: wire.Pointing) -> Job[wire.Pointed]:
    """The cheapest route from the start to one cell."""
    x, y = asked["cell"]
    found = yield from flood(request)
    route = path_track(found.route_to((x, y)), request.board.width)
    return {"cell": (x, y), "cost": found.cost_to((x, y)), "settled": True, "route": route}
