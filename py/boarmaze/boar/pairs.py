"""The turns of all pairs, for a block of foods at a time.

Each stop gets a vector (see lanes.py) with a lane for each food of the block: the price of the
best route from that stop. Two passes over the hierarchy (see network.py) fill in the vectors. A
start then only chooses its first run, so its vector is the minimum of at most four of them.
"""

from typing import NamedTuple

from boarmaze.boar.field import Field
from boarmaze.boar.lanes import Lanes, Layout
from boarmaze.boar.network import Hierarchy, Network, dearest_job, hierarchy_job, network_job
from boarmaze.board import Board
from boarmaze.jobs import Job
from boarmaze.messages import BoardError
from boarmaze.options import check_option

MAX_FLOOR = 128 * 128
BLOCK_BITS = 1 << 15
"""The longest vector. Shorter ones waste time in the interpreter, longer ones in the cache."""
EDGES_PER_SLICE = 200


class Plan(NamedTuple):
    """What all blocks share: the graph, the layout of a lane, and the foods that need a lane."""

    field: Field
    network: Network
    hierarchy: Hierarchy
    must_stop: bool
    step: int
    """The price of running one cell, where a turn costs 1."""
    layout: Layout
    blocks: list[list[int]]


def edible(corridor: range, must_stop: bool) -> range:
    """The cells that a run along a corridor can eat."""
    return corridor[:: len(corridor) - 1] if must_stop else corridor


def plan_job(board: Board, rule: str, must_stop: bool, align: int = 1) -> Job[Plan]:
    """Prepare a board, with lanes a multiple of `align` bits wide. BoardError past MAX_FLOOR."""
    check_option("rule", rule)
    if board.floor_count > MAX_FLOOR:
        raise BoardError(
            "The search of all pairs takes up to {limit} floor cells, and this board has {count}. "
            "One pair still works.",
            limit=MAX_FLOOR,
            count=board.floor_count,
        )
    field = Field(board)
    network = yield from network_job(field)
    # A best route comes to no stop twice, which bounds its turns. Under `fewest-turns` distance
    # cannot change the turns, so it is left out and the lanes are half as wide.
    turn_bits = (2 * len(network.corridors)).bit_length()
    step = 1 << turn_bits if rule == "shortest" else 0
    hierarchy = yield from hierarchy_job(network, step)
    dearest = yield from dearest_job(hierarchy)
    price_bits = (dearest + 2 * step * max(board.width, board.height) + 1).bit_length()
    width = -(-(price_bits + 2) // align) * align
    layout = Layout(width, price_bits, min(turn_bits, price_bits))
    # A food in no corridor that the boar can turn into is eaten on the first run or never.
    eaten: set[int] = set()
    for number, entries in enumerate(network.entries):
        if entries:
            eaten.update(edible(network.corridors[number], must_stop))
        if number % 2048 == 2047:
            yield 1.0
    foods, size = sorted(eaten), BLOCK_BITS // width
    blocks = [foods[first : first + size] for first in range(0, len(foods), size)]
    return Plan(field, network, hierarchy, must_stop, step, layout, blocks)


class Block:
    """The prices from every stop to some of the foods. Run `job` before asking for turns."""

    def __init__(self, plan: Plan, foods: list[int]) -> None:
        self.plan = plan
        self.lanes = Lanes(len(foods), plan.layout)
        self.vectors = [self.lanes.all_far] * len(plan.hierarchy.order)
        self._units = {food: 1 << lane * plan.layout.width for lane, food in enumerate(foods)}
        self._edible: dict[int, int] = {}
        """For each corridor with foods of this block, a 1 in the lanes of those it can eat."""

    def job(self) -> Job[None]:
        yield from self._last_runs()
        yield from self._descents()
        yield from self._climbs()

    def _last_runs(self) -> Job[None]:
        """Price the routes of one turn and one run, from each stop to the foods it faces."""
        plan, units, step = self.plan, self._units, self.plan.step
        corridors, through, entries = plan.network
        work = 0
        for number in {axis[food] for axis in through for food in units if food in axis}:
            corridor = corridors[number]
            cells = edible(corridor, plan.must_stop)
            foods = {corridor.index(cell): units[cell] for cell in cells if cell in units}
            self._edible[number] = ones = sum(foods.values())
            if not (ones and entries[number]):
                continue
            base = self.lanes.all_far - ones * (self.lanes.far - 1)
            # Moving along by a cell adds 1 to the distance of foods behind, and takes 1 from
            # those ahead: one addition of `slope` moves all of them.
            distances, slope = sum(index * unit for index, unit in foods.items()), -ones
            for index in range(max(entries[number]) + 1):
                if index in entries[number]:
                    self.vectors[entries[number][index]] = base + distances * step
                if index in foods:
                    slope += 2 * foods[index]
                distances += slope
            work += len(corridor)
            if work > EDGES_PER_SLICE:
                work = 0
                yield 0.0

    def _descents(self) -> Job[None]:
        """From the lowest stop up, hand each vector to the higher stops that lead there."""
        order, _, back = self.plan.hierarchy
        vectors, least, ones = self.vectors, self.lanes.least, self.lanes.ones
        all_far, work = self.lanes.all_far, 0
        for stop in order:
            vector = vectors[stop]
            if vector is not all_far:
                for source, price in back[stop].items():
                    vectors[source] = least(vectors[source], vector + price * ones)
                work += len(back[stop])
                if work > EDGES_PER_SLICE:
                    work = 0
                    yield 0.1

    def _climbs(self) -> Job[None]:
        """From the highest stop down, take in the finished vectors of the higher stops ahead."""
        order, onward, _ = self.plan.hierarchy
        vectors, least, ones = self.vectors, self.lanes.least, self.lanes.ones
        all_far, work = self.lanes.all_far, 0
        for number, stop in enumerate(reversed(order)):
            vector = vectors[stop]
            for target, price in onward[stop].items():
                if vectors[target] is not all_far:
                    offer = vectors[target] + price * ones
                    vector = offer if vector is all_far else least(vector, offer)
                    work += 1
            vectors[stop] = vector
            if work > EDGES_PER_SLICE:
                work = 0
                yield 0.2 + 0.8 * number / len(order)

    def turns_from(self, start: int) -> int:
        """A vector of the turns from a cell to each food; 0 for no turn and for no route."""
        plan, lanes = self.plan, self.lanes
        prices, direct = lanes.all_far, self._units.get(start, 0)
        for through in plan.network.through:
            if start in through:
                number = through[start]
                corridor = plan.network.corridors[number]
                index = corridor.index(start)
                direct |= self._edible.get(number, 0)
                for stop, run in ((2 * number, index), (2 * number + 1, len(corridor) - 1 - index)):
                    if run and self.vectors[stop] is not lanes.all_far:
                        offer = self.vectors[stop] + run * plan.step * lanes.ones
                        prices = offer if prices is lanes.all_far else lanes.least(prices, offer)
        # Under both rules nothing beats a straight run, so those foods are struck out.
        return lanes.turns(prices | direct << plan.layout.price_bits if direct else prices)
