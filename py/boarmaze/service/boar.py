"""Questions about the charging boar."""

from functools import partial

from boarmaze.boar import MAX_FLOOR, Reach, hardest_job, reach_job
from boarmaze.boar.play import traps_job
from boarmaze.boar.survey import survey_job
from boarmaze.board import Position
from boarmaze.jobs import Job
from boarmaze.options import RULES
from boarmaze.path.solve import start_of
from boarmaze.results import BoarResult
from boarmaze.service.request import Data, Request
from boarmaze.service.routes import boar_drawing


def _reach(request: Request, start: Position, rule: str, name: str = "reach") -> Job[Reach]:
    must_stop = request.options.must_stop
    begin = partial(reach_job, request.board, start, rule=rule, must_stop=must_stop)
    return request.memo.get(f"{name} {rule}", (start, must_stop), begin)


def _hardest(request: Request, rule: str) -> Job[BoarResult]:
    must_stop = request.options.must_stop
    begin = partial(hardest_job, request.board, rule=rule, must_stop=must_stop)
    return request.memo.get(f"hardest {rule}", must_stop, begin)


def _own(request: Request, rule: str) -> Job[BoarResult | None]:
    start, food = request.board.start, request.board.goal
    if start is None or food is None:
        return None
    return (yield from _reach(request, start, rule)).to(food)


def _pair(request: Request, result: BoarResult) -> Data:
    return result._asdict() | {"route": boar_drawing(result.route, request.board.width)}


def shown_pair(request: Request, own: bool) -> Job[BoarResult | None]:
    """The user's own pair, or the hardest if that is wanted and the board is within the limit."""
    if own or request.board.floor_count > MAX_FLOOR:
        return (yield from _own(request, request.options.rule))
    return (yield from _hardest(request, request.options.rule))


def boar(request: Request) -> Job[Data]:
    """The live answer: the board's hardest pair."""
    floor, rule = request.board.floor_count, request.options.rule
    if floor > MAX_FLOOR:
        return {"turns": None, "route": None, "floor": floor, "limit": MAX_FLOOR, "ms": 0}
    result = yield from _hardest(request, rule)
    return _pair(request, result) | {"ms": request.memo.milliseconds(f"hardest {rule}")}


def own(request: Request) -> Job[Data]:
    """The board's own pair, and its route under the other rule if that turns differently."""
    rule = request.options.rule
    result = yield from _own(request, rule)
    other = yield from _own(request, RULES[1 - RULES.index(rule)])
    if result is None or other is None:
        return {"turns": None, "route": None, "other": None}
    differs = other.turns != result.turns
    return _pair(request, result) | {"other": _pair(request, other) if differs else None}


def rules(request: Request) -> Job[Data]:
    """The board's answer under each rule and, if they differ, a pair that shows it."""
    if request.board.floor_count > MAX_FLOOR:
        return {"differ": False}
    shortest = yield from _hardest(request, "shortest")
    fewest = yield from _hardest(request, "fewest-turns")
    if shortest.turns == fewest.turns or shortest.start is None or shortest.food is None:
        return {"differ": False}
    reach = yield from _reach(request, shortest.start, "fewest-turns", "rival")
    return {
        "differ": True,
        "shortest": shortest.turns,
        "fewest": fewest.turns,
        "rival": _pair(request, reach.to(shortest.food)),
    }


def foods(request: Request) -> Job[Data]:
    """The turns from the board's start to every cell."""
    if request.board.start is None:
        return {"turns": None}
    reach = yield from _reach(request, request.board.start, request.options.rule)
    return {"turns": reach.turns(), "top": reach.top}


def boar_to(request: Request, x: int, y: int, as_start: bool) -> Job[Data]:
    """A cell's route: the hardest that sets off there, or the one from the start to there."""
    rule = request.options.rule
    if as_start:
        result = (yield from _reach(request, (x, y), rule, "pointed")).hardest()
    else:
        result = (yield from _reach(request, start_of(request.board), rule)).to((x, y))
    return _pair(request, result) | {"x": x, "y": y}


def traps(request: Request) -> Job[Data]:
    if request.board.start is None or request.board.goal is None:
        return {"marks": None}
    marks = yield from traps_job(request.board, must_stop=request.options.must_stop)
    return {"marks": marks, "count": marks.count(1)}


def survey(request: Request) -> Job[Data]:
    """Every pair, counted."""
    rule, must_stop = request.options.rule, request.options.must_stop
    begin = partial(survey_job, request.board, rule=rule, must_stop=must_stop)
    found = yield from request.memo.get("survey", (rule, must_stop), begin)
    return {
        "starts": found.starts,
        "top": max(found.starts),
        "histogram": found.histogram,
        "unreachable": found.unreachable,
        "pairs": found.pairs,
    }
