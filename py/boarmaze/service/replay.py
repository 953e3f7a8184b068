"""Questions about a search as it stood after some number of steps."""

from boarmaze.choices import chosen_in
from boarmaze.jobs import Job, part
from boarmaze.options import ALGORITHMS
from boarmaze.path.trace import Trace, trace_job
from boarmaze.service import protocol as wire
from boarmaze.service.path import cheapest_instead
from boarmaze.service.request import Request, answers, sentence
from boarmaze.service.routes import path_track


def _trace(request: Request, algorithm: str) -> Job[Trace]:
    board, chosen = request.board, chosen_in(request.options.replace(algorithm=algorithm))
    return request.cache.get(algorithm, (board, chosen), lambda: trace_job(board, **chosen))


def _step(request: Request, algorithm: str, asked: wire.Stepping) -> Job[wire.Step]:
    trace = yield from _trace(request, algorithm)
    at = min(asked["at"], trace.steps)
    frame = trace.frame(at, asked["rows"])
    return {
        "step": at,
        "steps": trace.steps,
        "cost": trace.result.cost,
        "cheapest": (yield from part(cheapest_instead(request, trace.result), 1, 1)),
        "costs": frame.costs,
        "top": trace.top,
        "marks": frame.marks,
        "current": frame.current,
        "queue": frame.queue,
        "waiting": frame.waiting,
        "route": path_track(frame.route, request.board.width),
        "sentence": sentence(frame.sentence),
    }


@answers(wire.STEP)
def step(request: Request, asked: wire.Stepping) -> Job[wire.Step]:
    return _step(request, request.options.algorithm, asked)


@answers(wire.RACE)
def race(request: Request, asked: wire.Stepping) -> Job[list[wire.Step]]:
    steps = []
    for index, algorithm in enumerate(ALGORITHMS):
        share = index / len(ALGORITHMS), (index + 1) / len(ALGORITHMS)
        steps.append((yield from part(_step(request, algorithm, asked), *share)))
    return steps


@answers(wire.STEP_TO)
def step_to(request: Request, asked: wire.Pointing) -> Job[wire.Pointed]:
    """What the search knew of one cell."""
    x, y = asked["cell"]
    trace = yield from _trace(request, request.options.algorithm)
    cost, settled, route = trace.known(min(asked["at"], trace.steps), (x, y))
    track = path_track(route, request.board.width)
    return {"cell": (x, y), "cost": cost, "settled": settled, "route": track}
