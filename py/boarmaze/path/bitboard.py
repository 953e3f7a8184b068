"""The flood of a plain board, with a whole level of cells moved in a few operations.

>>> grid = Grid(Board(["1111",
...                    "1001",
...                    "1101"]), diagonal=False)
>>> weights = finish(bitboard_job(grid, grid.cell((0, 0)), 0)).weights
>>> for row in grid.rows(weights): print(*("#" if w < 0 else int(w) for w in row))
0 1 2 3
1 # # 4
2 3 # 5

This is bit-parallel breadth-first search, with two additions: colours, and bit-sliced weights.
A set of cells is one big integer with a bit for each cell, so a shift moves every cell in it by one
step. Coloured like a chessboard, each level lies on one colour, and the next on the other. The
stride is odd, so a cell's colour is `cell % 2`. Each colour gets its own integers, in which the
cell is bit `cell // 2`, and that halves the work.

A level costs time for the whole board, however few cells it holds. That wins on open boards, and
would be quadratic in a maze, so this flood gives up once it falls behind the pace of a plain one.
"""

from array import array
from struct import pack
from sys import byteorder

from boarmaze.jobs import Job
from boarmaze.path.grid import UNREACHED, Grid, Spread

_BITS = bytes.maketrans(b"\0\1", b"01")
_LEVELS_A_SLICE = 32
# A level takes as long as a plain flood spends on _LEVEL_CELLS cells, and on one more for every
# _BITS_A_CELL cells of the board. Every flood begins narrow, so it may lag by a share of the board.
_LEVEL_CELLS = 6
_BITS_A_CELL = 4000
_LAG = 1 / 16


class _Colour:
    """The cells of one colour: which are still unseen, and the weights of the rest.

    Writing each cell's weight would cost as much as a plain flood. Instead, `planes[n]` is the set
    of cells whose weight, as a 32-bit float, has bit n set. All unseen cells carry the weight of
    the coming level, so moving on only flips them in the few planes where the next weight differs.
    """

    def __init__(self, floor: bytes) -> None:
        self.size = len(floor)
        self.floor = self.unseen = int(floor[::-1].translate(_BITS), 2)
        self.planes = [0] * 32
        self.bits = 0

    def take(self, cells: int, weight: int) -> int:
        """Give the weight to those of `cells` that are unseen, and return them."""
        bits = _float_bits(weight)
        self._flip(self.unseen, self.bits ^ bits)
        self.bits = bits
        cells &= self.unseen
        self.unseen ^= cells
        return cells

    def close(self) -> None:
        """Mark the walls, and the cells still unseen, as unreached."""
        bits = _float_bits(UNREACHED)
        self._flip(self.unseen, self.bits ^ bits)
        self._flip(self.floor ^ ((1 << self.size) - 1), bits)

    def _flip(self, cells: int, bits: int) -> None:
        while bits:
            highest = bits.bit_length() - 1
            self.planes[highest] ^= cells
            bits ^= 1 << highest

    def write_job(self, floats: bytearray, first: int) -> Job[None]:
        """Turn the planes into floats, at every other place in `floats` from place `first`.

        Masking a plane to every eighth cell leaves each of them a byte to itself. Eight planes,
        so masked and shifted into place, make one byte of all those cells' floats at once.
        """
        ones = int.from_bytes(b"\1" * (self.size // 8 + 1))
        for byte in range(4):
            planes = [(n, plane) for n, plane in enumerate(self.planes[8 * byte :][:8]) if plane]
            for cell in range(8 if planes else 0):
                packed = 0
                for n, plane in planes:
                    packed |= (plane >> cell & ones) << n
                count = len(range(cell, self.size, 8))
                floats[4 * (first + 2 * cell) + byte :: 64] = packed.to_bytes(count, "little")
            yield 1.0


def _float_bits(weight: float) -> int:
    return int.from_bytes(pack(">f", weight))


def bitboard_job(grid: Grid, start: int, goal: int) -> Job[Spread | None]:
    """Flood a board with no costs or diagonals at least as far as `goal`. None if it gave up."""
    size, half = len(grid.costs), grid.stride // 2
    colours = []
    for first in (0, 1):
        yield 0.0
        colours.append(_Colour(grid.costs[first::2]))
    floor = sum(colour.floor.bit_count() for colour in colours)
    level = colours[start % 2].take(1 << start // 2, 0)
    weight = 0
    while level:
        # Stepping by 0 or stride - 1, then by 0 or stride + 1, then back by stride, gives the
        # four neighbours. In bits those steps are halved, and the last depends on the colour.
        level |= level << half
        level |= level << half + 1
        level >>= half + 1 - (start + weight) % 2
        weight += 1
        level = colours[(start + weight) % 2].take(level, weight)
        if level and not weight % _LEVELS_A_SLICE:
            if goal and not colours[goal % 2].unseen >> goal // 2 & 1:
                break
            reached = floor - sum(colour.unseen.bit_count() for colour in colours)
            if weight * (_LEVEL_CELLS + size // _BITS_A_CELL) > reached + size * _LAG:
                return None
            yield reached / floor
    floats = bytearray(4 * size)
    for first, colour in enumerate(colours):
        colour.close()
        yield from colour.write_job(floats, first)
    weights = array("f", floats)
    if byteorder == "big":
        weights.byteswap()
    reached = floor - sum(colour.unseen.bit_count() for colour in colours)
    return Spread(weights, reached, weight if level else weight - 1)
