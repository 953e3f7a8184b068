"""Trying boards until one fails, and shrinking that one, for any kind of solution."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from boarmaze.board import Board
from boarmaze.check.faults import Fault
from boarmaze.check.learner import Run
from boarmaze.check.shrink import simpler
from boarmaze.jobs import Job
from boarmaze.results import Route

TRYING = 0.9
"""The share of a check's progress that comes before shrinking."""


class Verdict(NamedTuple):
    """`boards` counts the seeded boards tried. The fields after `fault` describe a failure.

    `expected` and `got` are a cost or turns, or None where there is no route or no sound answer.
    `route` is the solver's own, and `run` is the function's, if it came back.
    """

    boards: int = 0
    fault: Fault | None = None
    board: Board | None = None
    expected: int | None = None
    got: int | None = None
    route: Route | None = None
    run: Run | None = None

    @property
    def passed(self) -> bool:
        return self.fault is None


Judge: TypeAlias = Callable[[Board], Verdict]
"""Tries the solution on one board."""


def verdict_job(boards: Sequence[Board], judge: Judge) -> Job[Verdict]:
    for count, board in enumerate(boards, 1):
        yield TRYING * (count - 1) / len(boards)
        verdict = judge(board)
        if verdict.fault:
            smallest = yield from _shrink_job(board, verdict, verdict.fault.kind, judge)
            return smallest._replace(boards=count)
    return Verdict(len(boards))


def _shrink_job(board: Board, verdict: Verdict, kind: str, judge: Judge) -> Job[Verdict]:
    """Take any simpler board with the same kind of fault, until there is none."""
    tried = set()
    candidates = simpler(board)
    while candidate := next(candidates, None):
        if candidate not in tried:
            tried.add(candidate)
            yield TRYING
            found = judge(candidate)
            if found.fault and found.fault.kind == kind:
                verdict, candidates = found, simpler(candidate)
    return verdict
