"""The stops of a whole board as a graph, prepared so that two passes find all best routes.

Relaxing edges until nothing changes would take a pass for every bend back in the longest route.
Instead the stops are *eliminated* one by one, as unknowns are in Gaussian elimination, with
minimum for sum and sum for product: a stop is taken out, and every way through it is replaced by
a shortcut. Call a stop that went later *higher*. Any best route then has a twin of the same price
that only climbs and then only descends, so one pass up and one pass down price them all.
"""

import re
from typing import NamedTuple

from boarmaze.boar.field import ACROSS, DOWN, Field
from boarmaze.jobs import Job

Edges = dict[int, int]
"""The price of the edge to, or from, each neighbouring stop."""

WORK_PER_SLICE = 8000
_CORRIDOR = re.compile(b"[^0][^0]+")


class Network(NamedTuple):
    """Corridors of two cells or more. Corridor `n` has the stops `2n` (first cell) and `2n + 1`."""

    corridors: list[range]
    through: tuple[dict[int, int], dict[int, int]]
    """For each axis, the number of the corridor through each cell that has one."""
    entries: list[dict[int, int]]
    """For each corridor, the stops that turn into it, by their index along it."""


class Hierarchy(NamedTuple):
    """The stops from lowest to highest, and for each its edges to and from higher stops."""

    order: list[int]
    onward: list[Edges]
    back: list[Edges]


def network_job(field: Field) -> Job[Network]:
    corridors: list[range] = []
    through: tuple[dict[int, int], dict[int, int]] = {}, {}
    stride = field.stride
    lines = [(ACROSS, y * stride, 1) for y in range(1, field.height + 1)]
    lines += [(DOWN, x, stride) for x in range(field.width)]
    work = 0
    for axis, first, step in lines:
        line = field.columns[first] if axis == DOWN else field.cells[first : first + stride]
        numbers = through[axis]
        for match in _CORRIDOR.finditer(line):
            low, high = match.span()
            corridor = range(first + low * step, first + high * step, step)
            number = len(corridors)
            for cell in corridor:
                numbers[cell] = number
            corridors.append(corridor)
        work += len(line)
        if work > WORK_PER_SLICE / 2:
            work = 0
            yield 0.0
    entries: list[dict[int, int]] = [{} for _ in corridors]
    for number, corridor in enumerate(corridors):
        crossing = through[corridor.step == 1]
        for stop, cell in ((2 * number, corridor[0]), (2 * number + 1, corridor[-1])):
            if cell in crossing:
                entries[crossing[cell]][corridors[crossing[cell]].index(cell)] = stop
        if number % 2048 == 2047:
            yield 0.0
    return Network(corridors, through, entries)


def hierarchy_job(network: Network, step: int) -> Job[Hierarchy]:
    """Eliminate every stop. An edge is a turn, at a price of 1, and a run at `step` a cell."""
    count = 2 * len(network.corridors)
    onward: list[Edges] = []
    back: list[Edges] = []
    while len(onward) < count:
        onward += [{} for _ in range(min(4096, count - len(onward)))]
        yield 0.0
    for number, entries in enumerate(network.entries):
        for end in (0, len(network.corridors[number]) - 1):
            sources = {}
            for index, stop in entries.items():
                if index != end:
                    sources[stop] = onward[stop][len(back)] = abs(index - end) * step + 1
            back.append(sources)
        if number % 512 == 511:
            yield 0.0

    # Taking a stop out makes up to (edges in) × (edges out) shortcuts, so the cheap ones go
    # first: each round takes those within a limit, and the limit rises.
    order: list[int] = []
    waiting, limit, work = list(range(count)), 0, 0
    while waiting:
        left = []
        for stop in waiting:
            shortcuts = len(onward[stop]) * len(back[stop])
            if shortcuts > limit:
                left.append(stop)
                work += 1
            else:
                _bypass(stop, onward, back)
                order.append(stop)
                work += 8 + shortcuts
            if work > WORK_PER_SLICE:
                work = 0
                yield len(order) / count
        if 8 * len(left) > 7 * len(waiting):
            limit += 1 + limit // 3
        waiting = left
    return Hierarchy(order, onward, back)


def _bypass(stop: int, onward: list[Edges], back: list[Edges]) -> None:
    """Join a stop's neighbours directly and unlink it from them. It keeps its own edges."""
    targets = onward[stop].items()
    for target, _ in targets:
        del back[target][stop]
    for source, first in back[stop].items():
        edges = onward[source]
        del edges[stop]
        for target, second in targets:
            price = first + second
            if target != source and (target not in edges or price < edges[target]):
                edges[target] = back[target][source] = price


def dearest_job(hierarchy: Hierarchy) -> Job[int]:
    """A price that no climb followed by a descent exceeds."""
    total = work = 0
    for edges in (hierarchy.onward, hierarchy.back):
        dearest = [0] * len(edges)
        for stop in reversed(hierarchy.order):
            most = 0
            for higher, price in edges[stop].items():
                if price + dearest[higher] > most:
                    most = price + dearest[higher]
            dearest[stop] = most
            work += 2 + len(edges[stop])
            if work > WORK_PER_SLICE:
                work = 0
                yield 1.0
        total += max(dearest, default=0)
    return total
