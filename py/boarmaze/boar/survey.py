"""All pairs in full: how hard each start is, how many pairs take how many turns, the hardest."""

from array import array
from collections import Counter
from heapq import nsmallest
from typing import NamedTuple

from boarmaze.boar.pairs import Block, Plan, edible, plan_job
from boarmaze.boar.reach import reach_job
from boarmaze.board import Board, Position
from boarmaze.jobs import Job, part

LISTED = 10
Pair = tuple[int, Position, Position]


class Survey(NamedTuple):
    """Pairs are ordered (start, food) and of distinct floor cells."""

    starts: "array[int]"
    """In reading order, the most turns each start can force; -1 if it reaches nothing."""
    histogram: tuple[int, ...]
    """How many reachable pairs take 0, 1, 2, … turns. Empty if there is no such pair."""
    unreachable: int
    pairs: tuple[Pair, ...]
    """The ten hardest as (turns, start, food), equals in reading order."""


def survey_job(board: Board, *, rule: str = "shortest", must_stop: bool = False) -> Job[Survey]:
    """Survey all pairs. BoardError if the board has more than MAX_FLOOR floor cells."""
    plan = yield from part(plan_job(board, rule, must_stop, align=16), 0.0, 0.02)
    most = dict.fromkeys(sorted({*plan.network.through[0], *plan.network.through[1]}), 0)
    counts: Counter[int] = Counter()
    for number, foods in enumerate(plan.blocks):
        low, share = 0.02 + 0.93 * number / len(plan.blocks), 0.93 / len(plan.blocks)
        block = Block(plan, foods)
        yield from part(block.job(), low, low + 0.15 * share)
        yield from part(_tally(block, most, counts), low + 0.15 * share, low + share)
    counts[0] = _straight_pairs(plan)
    histogram = tuple(counts[turns] for turns in range(max(most.values(), default=-1) + 1))
    yield 0.95
    starts = array("i", [-1]) * (board.width * board.height)
    yield 0.95
    for cell, turns in most.items():
        x, y = plan.field.position(cell)
        starts[y * board.width + x] = turns
    yield 0.95
    leaders = [
        plan.field.position(cell) for cell in nsmallest(LISTED, most, key=lambda c: -most[c])
    ]
    pairs = yield from part(_hardest_pairs(board, leaders, rule, must_stop), 0.95, 1.0)
    floor = board.floor_count
    return Survey(starts, histogram, floor * (floor - 1) - sum(histogram), pairs)


def _tally(block: Block, most: dict[int, int], counts: Counter[int]) -> Job[None]:
    lanes = block.lanes
    size = lanes.count * lanes.width // 8
    for number, start in enumerate(most):
        if turns := block.turns_from(start):
            if lanes.clears(turns, lanes.hurdle(most[start] + 1)):
                most[start] = lanes.most(turns)
            counts.update(
                memoryview(turns.to_bytes(size, "little")).cast("H")[:: lanes.width // 16]
            )
        if number % 16 == 15:
            yield number / len(most)


def _straight_pairs(plan: Plan) -> int:
    """The pairs of no turn: each cell that a corridor can eat, from each other cell of it."""
    return sum(
        len(edible(cells, plan.must_stop)) * (len(cells) - 1) for cells in plan.network.corridors
    )


def _hardest_pairs(
    board: Board, starts: list[Position], rule: str, must_stop: bool
) -> Job[tuple[Pair, ...]]:
    """The hardest pairs of the board, which all begin at one of its hardest starts."""
    ranked: list[tuple[int, int, int, int, int]] = []
    for number, start in enumerate(starts):
        job = reach_job(board, start, rule=rule, must_stop=must_stop)
        reach = yield from part(job, number / len(starts), (number + 1) / len(starts))
        turns = reach.turns()
        turns[start[1] * board.width + start[0]] = -1
        for y in range(board.height):
            row = turns[y * board.width : (y + 1) * board.width]
            least = -ranked[-1][0] if len(ranked) == LISTED else 0
            if max(row) >= least:
                ranked += [(-t, start[1], start[0], y, x) for x, t in enumerate(row) if t >= least]
                ranked = sorted(ranked)[:LISTED]
            if y % 16 == 15:
                yield (number + 1) / len(starts)
    return tuple((-turns, (sx, sy), (x, y)) for turns, sy, sx, y, x in ranked)
