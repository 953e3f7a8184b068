"""A ceiling on the turns that each food can take, so that most foods need never be priced.

Call the highest stops *hubs*, about one for every eight foods. Nearly all of a long route lies
between its first hub and its last, and pricing hubs against hubs is a small share of pricing
everything. That part is taken exactly. For the short climb before it and the short descent after
it, the most turns of any climb or descent stand in. The sum is never too low, and seldom far off.
"""

from boarmaze.boar.all_pairs.hierarchy import WORK_PER_SLICE, spread_job
from boarmaze.boar.all_pairs.lanes import Lanes
from boarmaze.boar.all_pairs.pairs import Plan
from boarmaze.jobs import Job, part

FOODS_PER_HUB = 8


def ceilings_job(plan: Plan) -> Job[dict[int, int]]:
    """For each food that can be eaten after a turn, a number of turns that no start exceeds."""
    order, onward, back = plan.hierarchy
    split = max(0, len(order) - max(map(len, plan.network.through)) // FOODS_PER_HUB)
    low, hubs = order[:split], order[split:]
    turn_field = (1 << plan.layout.turn_bits) - 1
    most = [0] * len(order)  # The most turns of a best route that ends at each stop.
    for number, stop in enumerate(low, 1):
        for target, price in onward[stop].items():
            if (turns := most[stop] + (price & turn_field)) > most[target]:
                most[target] = turns
        if not number % (WORK_PER_SLICE // 4):
            yield 0.0
    if hubs:
        yield from _cross_hubs(plan, hubs, most)
    for number, stop in enumerate(reversed(low), 1):
        for source, price in back[stop].items():
            if (turns := most[source] + (price & turn_field)) > most[stop]:
                most[stop] = turns
        if not number % (WORK_PER_SLICE // 4):
            yield 1.0
    ceilings: dict[int, int] = {}
    work = 0
    for corridor, entries in zip(plan.network.corridors, plan.network.entries, strict=True):
        if entries:
            turns = 1 + max([most[stop] for stop in entries.values()])
            for food in plan.edible(corridor):
                if turns > ceilings.get(food, 0):
                    ceilings[food] = turns
            work += 8 + len(corridor)
            if work > WORK_PER_SLICE:
                work = 0
                yield 1.0
    return ceilings


def _cross_hubs(plan: Plan, hubs: list[int], most: list[int]) -> Job[None]:
    """Raise each hub's `most` to that of any other hub plus the turns of the best route between."""
    lanes = Lanes(len(hubs), plan.layout)
    vectors = [lanes.all_far] * len(most)
    for lane, hub in enumerate(hubs):
        vectors[hub] = lanes.all_far - (lanes.far << lane * lanes.width)
        if lane % 256 == 255:
            yield 0.0
    yield from part(spread_job(plan.hierarchy._replace(order=hubs), lanes, vectors), 0.2, 0.8)
    highest = 0
    for number, hub in enumerate(hubs):
        turns = lanes.turns(vectors[hub]) + lanes.filled(most[hub])
        highest += turns - lanes.least(highest, turns)  # max(a, b) = a + b - min(a, b)
        if number % 16 == 15:
            yield 0.8 + 0.2 * number / len(hubs)
    for lane, hub in enumerate(hubs):
        most[hub] = highest & (1 << lanes.width) - 1
        highest >>= lanes.width
        if lane % 128 == 127:
            yield 1.0
