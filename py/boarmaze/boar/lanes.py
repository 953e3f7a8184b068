"""Vectors of small numbers, each held in one big integer.

Python spends far longer on starting an operation than on a word of a big integer. So numbers are
laid side by side, `width` bits each, and one `+` or `&` works on hundreds of these *lanes* at
once. It is sound as long as no lane carries into its neighbour. From the top, a lane holds:

    guard | far | distance | turns

`distance | turns` is a route's price. `far` is set where there is no route, and what lies below
it is then meaningless. `guard` is 0 except inside a comparison.
"""

from typing import NamedTuple


class Layout(NamedTuple):
    """The bits of a lane, of the price within it, and of the turns within that."""

    width: int
    price_bits: int
    turn_bits: int


class Lanes:
    """Arithmetic on vectors of `count` lanes."""

    def __init__(self, count: int, layout: Layout) -> None:
        width, price_bits, turn_bits = layout
        self.count = count
        self.width = width
        self.ones = ones = ((1 << count * width) - 1) // ((1 << width) - 1)
        self.far = 1 << price_bits
        self.all_far = ones << price_bits
        self._price_bits = price_bits
        self._turn_bits = turn_bits
        self._guard_bit = price_bits + 1
        self._guards = ones << self._guard_bit
        self._above_turns = ones << turn_bits
        self._turn_fields = self._above_turns - ones

    def least(self, a: int, b: int) -> int:
        """The lane-wise minimum.

        Subtract `b` from `a` with the guards set: a lane keeps its guard exactly if `a >= b`, and
        then holds the excess `a - b`. Each guard left becomes a mask (1000 - 0001 = 0111) that
        picks out the excess, and taking that from `a` leaves `b` in those lanes.
        """
        excess = (a | self._guards) - b
        kept = excess & self._guards
        return a - (excess & (kept - (kept >> self._guard_bit)))

    def turns(self, prices: int) -> int:
        """The turns of each lane's price, and 0 where there is no route."""
        near = (prices & self.all_far ^ self.all_far) >> self._price_bits - self._turn_bits
        return prices & (near - (near >> self._turn_bits))

    def hurdle(self, turns: int) -> int:
        """What carries a lane of at least `turns` out of its turn bits. For `clears`."""
        return max(0, (1 << self._turn_bits) - turns) * self.ones

    def clears(self, prices: int, hurdle: int) -> bool:
        """Whether any lane has a route with as many turns as the hurdle was made for."""
        high = ((prices & self._turn_fields) + hurdle) & self._above_turns
        if not high:
            return False
        high <<= self._price_bits - self._turn_bits
        return high & prices != high

    def most(self, turns: int) -> int:
        """The largest lane of a vector of turns, found a bit at a time from the top."""
        largest, leaders = 0, self.ones
        for bit in reversed(range(self._turn_bits)):
            if ahead := turns >> bit & leaders:
                largest, leaders = largest | 1 << bit, ahead
        return largest
