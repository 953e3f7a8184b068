"""The board's answer: the pair that takes the most turns."""

from boarmaze.boar.pairs import Block, plan_job
from boarmaze.boar.reach import NO_PAIR, reach_job
from boarmaze.board import Board
from boarmaze.jobs import Job, finish, part
from boarmaze.results import BoarResult

WORK_PER_SLICE = 600


def hardest_pair(board: Board, *, rule: str = "shortest", must_stop: bool = False) -> BoarResult:
    """The pair of most turns: of equals, the first start in reading order, then the first food.

    The board's own ends play no part. BoardError if it has more than MAX_FLOOR floor cells.

    >>> hardest_pair(Board(["1111", "0101", "0111", "1111"])).turns
    3
    """
    return finish(hardest_job(board, rule=rule, must_stop=must_stop))


def hardest_job(
    board: Board, *, rule: str = "shortest", must_stop: bool = False
) -> Job[BoarResult]:
    """`hardest_pair` as a job."""
    plan = yield from part(plan_job(board, rule, must_stop), 0.0, 0.1)
    if not plan.network.corridors:
        return NO_PAIR
    best = 0, min(corridor[0] for corridor in plan.network.corridors)
    for number, foods in enumerate(plan.blocks):
        low, share = 0.1 + 0.85 * number / len(plan.blocks), 0.85 / len(plan.blocks)
        block = Block(plan, foods)
        yield from part(block.job(), low, low + 0.7 * share)
        best = yield from part(_improve(block, *best), low + 0.7 * share, low + share)
    start = plan.field.position(best[1])
    reach = yield from part(reach_job(board, start, rule=rule, must_stop=must_stop), 0.95, 1.0)
    return reach.hardest()


def _improve(block: Block, top: int, first: int) -> Job[tuple[int, int]]:
    """The most turns so far and the first start to force them, once this block is counted in.

    A start's route is the route of one of its corridors' stops. So a corridor's starts are only
    looked at if one of its stops has a food hard enough to matter, and few have.
    """
    lanes, corridors = block.lanes, block.plan.network.corridors
    equal, beat = lanes.hurdle(top), lanes.hurdle(top + 1)
    seen: set[int] = set()
    work = 0
    for stop, vector in enumerate(block.vectors):
        corridor = corridors[stop >> 1]
        work += 1
        if vector is not lanes.all_far and lanes.clears(
            vector, equal if corridor[0] < first else beat
        ):
            for start in corridor:
                if start in seen:
                    continue
                seen.add(start)
                turns = block.turns_from(start)
                if lanes.clears(turns, equal if start < first else beat):
                    top, first = lanes.most(turns), start
                    equal, beat = lanes.hurdle(top), lanes.hurdle(top + 1)
                work += 12
                if work > WORK_PER_SLICE:
                    work = 0
                    yield stop / len(block.vectors)
        if work > WORK_PER_SLICE:
            work = 0
            yield stop / len(block.vectors)
    return top, first
