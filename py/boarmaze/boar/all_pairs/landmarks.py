"""Where a hierarchy would fill in, a few searches may show that only a few starts matter.

Give each edge a *length*: the cells of its run, or 1 under `fewest-turns`. Call its length less one
its *excess*. A route's turns are its length less its excess, so a best route from stop p to stop q
has at most `length(p, q) - excess(p, q)` turns, each term being the least of any route. For any two
landmarks, `via` and `rim`, the triangle inequality then gives

    turns(p, q) <= [length(p, via) + excess(rim, p)] + [length(via, q) - excess(rim, q)]

One bracket depends only on p and the other only on q. So the stops q that might take enough turns
from p are a ready-made set, one bit each, and p is cleared when the sets of several pairs of
landmarks have nothing in common. The landmarks lie in the *core*: the stops that lead to the centre
and that it leads to.

The bound is close if short routes also have little excess, as they always do under `fewest-turns`.
Where it proves loose, the board is left to the hierarchy.
"""

from collections import defaultdict
from functools import partial
from math import dist
from operator import add, sub
from typing import NamedTuple

from boarmaze.boar.all_pairs.network import Network
from boarmaze.boar.all_pairs.sweep import NEVER, Graph, Search, search_job
from boarmaze.boar.field import Field
from boarmaze.boar.reach import reach_job
from boarmaze.board import Board, Position
from boarmaze.jobs import Job, part

MIN_CORRIDORS = 1500
"""On a smaller board the hierarchy is about as quick."""
MIN_BRANCHING = 0.75
"""The share of corridors that two stops or more must turn into part-way along."""
MIN_CORE = 0.875
"""The share of stops that must all lead to each other."""
MAX_SLACK = 6
"""How far the bound may lie above the hardest pair seen, in turns."""
MAX_SUSPECTS = 0.4
"""The share of stops that may be left uncleared."""
MAX_GROUPS = 16
GROUP_RADIUS = 32
"""In cells. Starts that lie farther apart share too little of their routes for one sweep."""
MAX_DETOUR = 8
STOPS_PER_SLICE = 512

# The landmarks, as shares of the width and height. The centre is a via too.
_RIMS = (0, 0), (1, 0), (0, 1), (1, 1), (0.5, 0), (0, 0.5), (1, 0.5), (0.5, 1)
_VIAS = (0.5, 0.06), (0.06, 0.5), (0.94, 0.5), (0.5, 0.94)


class Shortlist(NamedTuple):
    """The starts that may take `turns` or more, and what a sweep needs to price them."""

    turns: int
    """Some pair takes this many."""
    groups: list[tuple[int, list[int]]]
    """Each is a stop, and some starts near it in reading order."""
    onward: Graph
    longest: int
    """A length that no best route exceeds."""


class _Bound(NamedTuple):
    """The inequality for one pair of landmarks."""

    at_least: list[int]
    """Entry `n` has a bit for each q whose bracket is at least `n` above the lowest."""
    brackets: list[int]
    """For each p, its bracket plus that lowest."""


def fills_in(network: Network) -> bool:
    """Whether routes branch nearly everywhere, so that few stops are cheap to take out."""
    branching = sum(
        len(entries) - (0 in entries) - (len(cells) - 1 in entries) > 1
        for cells, entries in zip(network.corridors, network.entries, strict=True)
    )
    count = len(network.corridors)
    return count >= MIN_CORRIDORS and branching >= MIN_BRANCHING * count


def shortlist_job(
    board: Board, field: Field, network: Network, rule: str, must_stop: bool
) -> Job[Shortlist | None]:
    """The few starts that the bound cannot rule out, or None if they are not few."""
    onward, back, excess = yield from _graphs_job(network, rule)
    places = [field.position(cells[end]) for cells in network.corridors for end in (0, -1)]
    yield 0.0

    def nearest(stops: list[int], across: float, down: float) -> int:
        place = across * board.width, down * board.height
        return min(stops, key=lambda stop: dist(places[stop], place))

    centre = nearest([s for s in range(len(back)) if back[s] and onward[s]] or [0], 0.5, 0.5)
    inward = yield from search_job(back, centre)
    outward = yield from search_job(onward, centre)
    core = [stop for stop in inward.order if outward.lengths[stop] < NEVER]
    if len(core) < MIN_CORE * len(back):
        return None

    excesses, seen = [], 0
    for place in _RIMS:
        rim = nearest(core, *place)
        excesses.append((yield from search_job(excess, rim)).lengths)
        if place in _RIMS[:4]:  # From a corner, some real pair must come close to the bound.
            lengths = (yield from search_job(onward, rim)).lengths
            enough = max(1, max(map(sub, lengths, excesses[-1])) - MAX_SLACK)
            if seen < enough:
                reach = reach_job(board, places[rim], rule=rule, must_stop=must_stop)
                if (seen := (yield from part(reach, 0.0, 0.0)).top) < enough:
                    return None

    bounds = yield from _bounds_job(inward, outward, excesses)
    for side in _VIAS:
        via = nearest(core, *side)
        to_via = yield from search_job(back, via)
        bounds += yield from _bounds_job(to_via, (yield from search_job(onward, via)), excesses)
    # A food is one turn past the last stop of its route.
    suspects = yield from _suspects_job(onward, bounds, seen - 1)
    if suspects is None:
        return None

    starts = {cell for stop in suspects for cell in network.corridors[stop >> 1]}
    groups: list[tuple[int, list[int]]] = []
    while starts:
        if len(groups) == MAX_GROUPS:
            return None
        (x, y), group = _outermost_group(field, starts)
        starts -= set(group)
        groups.append((nearest(core, x / board.width, y / board.height), group))
        yield 1.0
    # A best route crosses the core once. It has a run for each stop outside it, and two more.
    runs = len(back) - len(core) + 2
    longest = _radius(inward) + _radius(outward) + runs * max(map(len, network.corridors))
    return Shortlist(seen, groups, onward, longest)


def _radius(search: Search) -> int:
    return search.lengths[search.order[-1]]


def _graphs_job(network: Network, rule: str) -> Job[tuple[Graph, Graph, Graph]]:
    """The edges onward by length, back by length, and onward by excess."""
    onward: Graph = [[] for _ in range(2 * len(network.corridors))]
    back: Graph = []
    excess: Graph = [[] for _ in onward]
    for cells, entries in zip(network.corridors, network.entries, strict=True):
        for end in (0, len(cells) - 1):
            stop, edges = len(back), []
            for index, source in entries.items():
                if index != end:
                    length = abs(index - end) if rule == "shortest" else 1
                    onward[source].append((stop, length))
                    excess[source].append((stop, length - 1))
                    edges.append((source, length))
            back.append(edges)
        if not len(back) % STOPS_PER_SLICE:
            yield 0.0
    return onward, back, excess


def _bounds_job(to_via: Search, from_via: Search, excesses: list[list[int]]) -> Job[list[_Bound]]:
    bounds = []
    for from_rim in excesses:
        bounds.append((yield from _bound_job(to_via, from_via, from_rim)))
    return bounds


def _bound_job(to_via: Search, from_via: Search, from_rim: list[int]) -> Job[_Bound]:
    """Both landmarks are in the core, so they reach all that any p there does."""
    lengths, by_bracket = from_via.lengths, defaultdict(list)
    for stop in from_via.order:
        by_bracket[lengths[stop] - from_rim[stop]].append(stop)
    yield 0.0
    lowest, bits, at_least = min(by_bracket), bytearray(len(lengths) // 8 + 1), []
    for bracket in range(max(by_bracket), lowest - 1, -1):
        for stop in by_bracket.get(bracket, ()):
            bits[stop >> 3] |= 1 << (stop & 7)
        at_least.append(int.from_bytes(bits))
        if not bracket % 256:
            yield 0.0
    yield 0.0
    return _Bound(at_least[::-1], [lowest + n for n in map(add, to_via.lengths, from_rim)])


def _suspects_job(onward: Graph, bounds: list[_Bound], turns: int) -> Job[list[int] | None]:
    """The stops at which a best route of so many turns may begin, or None if they are many."""
    suspects = []
    for stop in range(len(onward)):
        if _may_take({stop}, turns, onward, bounds):
            suspects.append(stop)
            if len(suspects) > MAX_SUSPECTS * len(onward):
                return None
        if not stop % (STOPS_PER_SLICE // 4):
            yield stop / len(onward)
    return suspects


def _may_take(stops: set[int], turns: int, onward: Graph, bounds: list[_Bound]) -> bool:
    """Outside the core the bounds say nothing, so there the next stops answer, for a turn less."""
    for needed in range(turns, max(0, turns - MAX_DETOUR), -1):
        after: set[int] = set()
        for stop in stops:
            if bounds[0].brackets[stop] > NEVER // 2:
                after.update([target for target, _ in onward[stop]])
            elif _targets(stop, needed, bounds):
                return True
        if not after:
            return False
        stops = after
    return True


def _targets(stop: int, turns: int, bounds: list[_Bound]) -> int:
    """A bit for each stop whose best route from this one may take so many turns."""
    targets = bounds[0].at_least[0]
    for at_least, brackets in bounds:
        lack = turns - brackets[stop]
        if lack > 0 and (lack >= len(at_least) or not (targets := targets & at_least[lack])):
            return 0
    return targets


def _outermost_group(field: Field, starts: set[int]) -> tuple[Position, list[int]]:
    """The place of the start farthest from the centre, and the starts around it in order."""
    places = {start: field.position(start) for start in sorted(starts)}
    middle = field.width / 2, field.height / 2
    outermost = max(places.values(), key=partial(dist, middle))
    return outermost, [s for s, place in places.items() if dist(place, outermost) <= GROUP_RADIUS]
