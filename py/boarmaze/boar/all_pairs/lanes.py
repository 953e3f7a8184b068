"""Vectors of small numbers, each held in one big integer.

>>> lanes = Lanes(3, LaneLayout(width=8, price_bits=6, turn_bits=2))
>>> lanes.least(0x09_02_07,
...             0x03_05_06, price=1).to_bytes(3).hex(" ")
'04 02 07'

This is SWAR (SIMD within a register), but the register is as long as we like. Python spends far
longer on starting an operation than on a word of a big integer, so one `+` or `&` works on hundreds
of *lanes* at once, as long as none carries into its neighbour. From the top, a lane holds:

    guard | far | distance | turns

`distance | turns` is a route's price. `far` is set where there is no route, and what lies below
it is then meaningless. `guard` is 0 except inside a comparison.
"""

from collections.abc import Callable
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple


class LaneLayout(NamedTuple):
    """The bits of a lane, of the price within it, and of the turns within that."""

    width: int
    price_bits: int
    turn_bits: int


class Lanes:
    """Arithmetic on vectors of `count` lanes. Lane 0 is the lowest."""

    def __init__(self, count: int, layout: LaneLayout) -> None:
        self.count = count
        self.width, self._price_bits, self._turn_bits = layout
        self.ones = ones = ((1 << count * self.width) - 1) // ((1 << self.width) - 1)
        self.far = 1 << self._price_bits
        self.all_far = ones << self._price_bits
        self._guard_bit = self._price_bits + 1
        self._guards = guards = ones << self._guard_bit
        self._above_turns = ones << self._turn_bits
        self._turn_fields = self._above_turns - ones
        # A board has few different prices, and multiplying costs more than any other step.
        self.filled: Callable[[int], int] = lru_cache(1024)(lambda price: price * ones)
        """The vector with one number in every lane."""
        self._guards_less = lru_cache(1024)(lambda price: guards - price * ones)

    def least(self, a: int, b: int, price: int = 0) -> int:
        """In each lane, the minimum of `a` and `b + price`.

        Subtract the second from the first with the guards set: a lane keeps its guard unless the
        first is less, and then holds the excess. Each guard left becomes a mask (1000 - 0001 =
        0111) that picks out the excess, and taking that from `a` leaves the minimum.
        """
        excess = a + self._guards_less(price) - b
        kept = excess & self._guards
        return a - (excess & (kept - (kept >> self._guard_bit))) if kept else a

    def turns(self, prices: int) -> int:
        """The turns of each lane's price, and 0 where there is no route."""
        near = (prices & self.all_far ^ self.all_far) >> self._price_bits - self._turn_bits
        return prices & (near - (near >> self._turn_bits))

    def reaches(self, prices: int, turns: int) -> bool:
        """Whether any lane has a route of at least so many turns.

        Adding what `turns` lacks of a full field makes just those lanes carry out of the field.
        """
        lack = self.filled(max(0, (1 << self._turn_bits) - turns))
        high = ((prices & self._turn_fields) + lack) & self._above_turns
        if not high:
            return False
        high <<= self._price_bits - self._turn_bits
        return high & prices != high

    def most(self, turns: int) -> tuple[int, int]:
        """The largest of a vector of turns, found bit by bit from the top, and its first lane."""
        largest, leaders = 0, self.ones
        for bit in reversed(range(self._turn_bits)):
            if ahead := turns >> bit & leaders:
                largest, leaders = largest | 1 << bit, ahead
        return largest, (leaders & -leaders).bit_length() // self.width

    def histogram(self, vectors: list[int], bits: int) -> dict[int, int]:
        """How often each number above 0 stands in some vectors of `bits`-bit numbers.

        It takes up to `width // bits * bits` vectors, and never looks at a single lane. They are
        rearranged into *planes*: plane `b` holds bit `b` of every number, with no gaps. The set
        of all numbers is then halved by each plane in turn, and the last sets are counted.
        """
        together = self.width // bits
        lowest = self.filled(sum(1 << slot * bits for slot in range(together)))
        planes = [0] * bits
        for first in range(0, len(vectors), together):
            packed = 0
            for vector in vectors[first : first + together]:
                packed = packed << bits | vector
            planes = [plane << 1 | packed >> bit & lowest for bit, plane in enumerate(planes)]
        sets = {0: reduce(or_, planes)}
        for bit in reversed(range(bits)):
            halves = {}
            for number, members in sets.items():
                if high := members & planes[bit]:
                    halves[number | 1 << bit] = high
                if high != members:
                    halves[number] = members ^ high
            sets = halves
        return {number: members.bit_count() for number, members in sets.items()}
