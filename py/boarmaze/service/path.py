"""Questions about the shortest path."""

from functools import partial

from boarmaze.jobs import Job, part
from boarmaze.options import ALGORITHMS, CHEAPEST
from boarmaze.path import Flood, flood_job, is_dearer
from boarmaze.path.trace import Trace, trace_job
from boarmaze.results import PathResult
from boarmaze.service.request import Data, Request, message_data
from boarmaze.service.routes import path_drawing


def flood(request: Request) -> Job[Flood]:
    board, options = request.board, request.options
    begin = partial(
        flood_job,
        board,
        diagonal=options.diagonal,
        algorithm=options.algorithm,
        straight=options.straight and options.algorithm in CHEAPEST,
    )
    return request.memo.get("flood", (board, options), begin)


def _trace(request: Request, algorithm: str) -> Job[Trace]:
    board, diagonal = request.board, request.options.diagonal
    begin = partial(trace_job, board, diagonal=diagonal, algorithm=algorithm)
    return request.memo.get(algorithm, (board, diagonal), begin)


def path(request: Request) -> Job[Data]:
    """The live answer, and the flood behind it."""
    board = request.board
    if board.start is None:
        return {"cost": None, "costs": None, "route": None, "has_costs": False, "ms": 0}
    found = yield from flood(request)
    result = found.result
    return {
        "cost": result.cost,
        # The page's JSON reader may round a float differently, so the exact digits go too.
        "exact": str(result.cost),
        "steps": result.steps,
        "cheapest": (yield from cheapest_instead(request, result)),
        "reached": found.reached,
        "has_costs": board.has_costs,
        "costs": found.costs(),
        "top": found.top,
        "route": path_drawing(result.route, board.width),
        "ms": request.memo.milliseconds("flood"),
    }


def path_to(request: Request, x: int, y: int) -> Job[Data]:
    """The cheapest route from the start to one cell."""
    found = yield from flood(request)
    route = path_drawing(found.route_to((x, y)), request.board.width)
    return {"x": x, "y": y, "cost": found.cost_to((x, y)), "route": route}


def cheapest_instead(request: Request, result: PathResult) -> Job[float | None]:
    """The cheapest cost, if `result` costs more."""
    if request.options.algorithm in CHEAPEST or request.board.goal is None:
        return None
    cheapest = (yield from flood(request)).cost_to(request.board.goal)
    return cheapest if is_dearer(result, cheapest) else None


def _frame(trace: Trace, at: int, width: int, rows: int = 0) -> Data:
    at = min(at, trace.steps)
    frame = trace.frame(at, rows)
    return {
        "step": at,
        "steps": trace.steps,
        "top": trace.top,
        "cost": trace.result.cost,
        "costs": frame.costs,
        "marks": frame.marks,
        "current": frame.current,
        "queue": frame.queue,
        "waiting": frame.waiting,
        "route": path_drawing(frame.route, width),
        "sentence": message_data(frame.sentence),
    }


def step(request: Request, at: int, rows: int) -> Job[Data]:
    """The search as it stood after `at` steps, with so many rows of its queue."""
    trace = yield from _trace(request, request.options.algorithm)
    cheapest = yield from cheapest_instead(request, trace.result)
    return _frame(trace, at, request.board.width, rows) | {"cheapest": cheapest}


def step_to(request: Request, at: int, x: int, y: int) -> Job[Data]:
    """What the search knew of one cell after `at` steps."""
    trace = yield from _trace(request, request.options.algorithm)
    cost, settled, route = trace.known(min(at, trace.steps), (x, y))
    drawing = path_drawing(route, request.board.width)
    return {"x": x, "y": y, "cost": cost, "settled": settled, "route": drawing}


def race(request: Request, at: int) -> Job[Data]:
    """Every search after `at` steps."""
    traces = {}
    for index, algorithm in enumerate(ALGORITHMS):
        share = index / len(ALGORITHMS), (index + 1) / len(ALGORITHMS)
        traces[algorithm] = yield from part(_trace(request, algorithm), *share)
    cheapest = traces["dijkstra"].result.cost
    frames = [
        _frame(trace, at, request.board.width) | {"dearer": is_dearer(trace.result, cheapest)}
        for trace in traces.values()
    ]
    return {"frames": frames, "steps": max(trace.steps for trace in traces.values())}
