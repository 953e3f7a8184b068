"""Searches along the network's own edges, for boards whose hierarchy would fill with shortcuts.

>>> finish(search_job([[(1, 5), (2, 1)], [], [(1, 2)], []], 0))
Search(lengths=[0, 3, 1, 268435456], order=[0, 2, 1])

Routes from starts that lie close together share most of their way. So each stop gets a vector with
a lane for each start, and hands it on in order of distance from a stop near those starts. Most
vectors are final by then. Those that fall later go again, so the result is exact in any order.
"""

from collections import defaultdict
from typing import NamedTuple

from boarmaze.boar.all_pairs.hierarchy import BITS_PER_SLICE
from boarmaze.boar.all_pairs.lanes import LaneLayout, Lanes
from boarmaze.boar.all_pairs.network import Network
from boarmaze.jobs import Job

Graph = list[list[tuple[int, int]]]
"""For each stop, its neighbours in one direction, each with the length of the edge."""

NEVER = 1 << 28
STOPS_PER_SLICE = 2048
WINDOW = 512
MAX_VISITS = 5
"""Per stop. A sweep that needs more is no quicker than the hierarchy."""


class Search(NamedTuple):
    """The least length to each stop, or NEVER, and the stops reached, from near to far."""

    lengths: list[int]
    order: list[int]


def search_job(graph: Graph, origin: int) -> Job[Search]:
    """Dijkstra's search with a bucket for each length in place of a heap (Dial's method)."""
    lengths, order = [NEVER] * len(graph), []
    lengths[origin] = 0
    buckets = defaultdict(list, {0: [origin]})
    while buckets:
        length = min(buckets)
        for stop in buckets[length]:  # An edge of length 0 adds to this very bucket.
            if lengths[stop] == length:
                order.append(stop)
                for neighbour, offer in graph[stop]:
                    offer += length
                    if offer < lengths[neighbour]:
                        lengths[neighbour] = offer
                        buckets[offer].append(neighbour)
                if not len(order) % STOPS_PER_SLICE:
                    yield 0.0
        del buckets[length]
    yield 0.0
    return Search(lengths, order)


class Sweep:
    """The prices from some starts to every stop, a lane each. The starts are in reading order.

    No best route may be longer than `longest`, which so bounds its turns as well. A longer route
    is `far`, and is never taken up.
    """

    def __init__(
        self, network: Network, starts: list[int], rule: str, must_stop: bool, longest: int
    ) -> None:
        self.network, self.starts, self.must_stop = network, starts, must_stop
        bits = longest.bit_length()
        self.step, price_bits = (1 << bits, 2 * bits) if rule == "shortest" else (0, bits)
        self.lanes = Lanes(len(starts), LaneLayout(price_bits + 2, price_bits, bits))
        self.vectors = [self.lanes.all_far] * (2 * len(network.corridors))
        self._straight: dict[int, int] = {}
        """By corridor, `far` in the lanes of the starts on it."""

    def job(self, onward: Graph, near: int) -> Job[bool]:
        """Fill in the vectors, taking the stops in the order of a search from one `near` them.

        Each pass covers only a window from the first stop that is due, so that a late fall is
        mended before it has spread far. False if it gives up, after too many visits.
        """
        guide = yield from search_job(onward, near)
        yield from self._first_runs_job()
        lanes, vectors, step, least = self.lanes, self.vectors, self.step, self.lanes.least
        order = [s for s, length in enumerate(guide.lengths) if length == NEVER] + guide.order
        places = [0] * len(order)
        for place, stop in enumerate(order):
            places[stop] = place
        due = bytearray([vectors[stop] is not lanes.all_far for stop in order])
        front, work, enough = 0, 0, BITS_PER_SLICE // (lanes.count * lanes.width + 4096) // 2
        visits_left = MAX_VISITS * len(order)
        yield 0.0
        while (place := due.find(1)) >= 0:
            front, end = max(front, place), place + WINDOW
            while place >= 0:
                due[place] = 0
                stop = order[place]
                for target, length in onward[stop]:
                    before = vectors[target]
                    if (after := least(before, vectors[stop], length * step + 1)) != before:
                        vectors[target] = after
                        due[places[target]] = 1
                if (visits_left := visits_left - 1) < 0:
                    return False
                if (work := work + 1) > enough:
                    work = 0
                    yield front / len(order)
                place = due.find(1, place, end)
        return True

    def _first_runs_job(self) -> Job[None]:
        far = self.lanes.far
        for lane, start in enumerate(self.starts):
            shift = lane * self.lanes.width
            for number, cells in self._corridors_through(start):
                self._straight[number] = self._straight.get(number, 0) | far << shift
                index = cells.index(start)
                for stop, run in enumerate((index, len(cells) - 1 - index), 2 * number):
                    if run:
                        self.vectors[stop] -= (far - run * self.step) << shift
            if not lane % 128:
                yield 0.0

    def hardest_job(self, turns: int) -> Job[list[tuple[int, int, int]]]:
        """As (turns, start, food), the first hardest start of each food that takes `turns` or more.

        A food is one turn past a stop, so only the corridors after hard stops are looked at.
        """
        lanes, vectors, (corridors, _, entries) = self.lanes, self.vectors, self.network
        pairs, work = [], 0
        for cells, stops in zip(corridors, entries, strict=True):
            hard = any(lanes.reaches(vectors[stop], turns - 1) for stop in stops.values())
            work += 1 + len(stops)
            for food in cells if hard else ():
                most, lane = lanes.most(lanes.turns(self._prices_to(food)))
                if most >= turns:
                    pairs.append((most, self.starts[lane], food))
                if (work := work + 16) > STOPS_PER_SLICE // 4:
                    work = 0
                    yield 1.0
            if work > STOPS_PER_SLICE // 4:
                work = 0
                yield 1.0
        return pairs

    def _prices_to(self, food: int) -> int:
        """The vector of a food. Starts that need no turn are `far`, like those that miss it."""
        lanes = self.lanes
        prices, straight = lanes.all_far, 0
        for number, cells in self._corridors_through(food):
            if not self.must_stop or food in (cells[0], cells[-1]):
                straight |= self._straight.get(number, 0)
                for index, stop in self.network.entries[number].items():
                    if run := abs(index - cells.index(food)):
                        prices = lanes.least(prices, self.vectors[stop], run * self.step + 1)
        if food in self.starts:
            straight |= lanes.far << self.starts.index(food) * lanes.width
        return prices | straight

    def _corridors_through(self, cell: int) -> list[tuple[int, range]]:
        corridors, throughs, _ = self.network
        return [(axis[cell], corridors[axis[cell]]) for axis in throughs if cell in axis]
