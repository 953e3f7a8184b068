"""A board as the boar sees it, and the price of a route under each rule.

A *corridor* is a straight stretch of floor from wall to wall, along one of two axes. The boar
only ever chooses at a *stop*: the end of a corridor, taken together with the axis it came along.
From there it turns into the corridor that crosses that cell, and runs to either of its ends.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boarmaze.board import WALL, Board, Position
from boarmaze.interpreter import MICROPYTHON
from boarmaze.messages import BoardError
from boarmaze.options import check_option

ACROSS, DOWN = AXES = 0, 1
MAX_FLOOR = 128 * 128
"""The most floor cells of a board whose pairs are all searched."""

_WALL = WALL.encode()


class Field:
    """The cells in one flat string with a border of walls, numbered in reading order.

    A stop is the number `2 * cell + axis`. No table of corridors is kept: `bytes.find` meets the
    next wall at the speed of C, in the rows or in a copy of the columns.
    """

    def __init__(self, board: Board) -> None:
        self.width, self.height = board.width, board.height
        self.stride = stride = board.width + 1  # One wall serves to end a row and begin the next.
        border = WALL * board.width
        rows = (border,) + board.rows + (border,)
        self.cells = cells = WALL.join(rows + ("",)).encode()
        if MICROPYTHON:  # It cannot slice bytes with a step.
            self.columns = ["".join(column).encode() for column in zip(*rows, strict=True)]
        else:
            self.columns = [cells[x::stride] for x in range(board.width)]

    def cell(self, position: Position) -> int:
        return (position[1] + 1) * self.stride + position[0]

    def position(self, cell: int) -> Position:
        return cell % self.stride, cell // self.stride - 1

    def corridor(self, cell: int, axis: int) -> range:
        """The cells of the corridor through a floor cell, in reading order."""
        if axis == ACROSS:
            return range(self.cells.rfind(_WALL, 0, cell) + 1, self.cells.find(_WALL, cell))
        stride = self.stride
        y, x = divmod(cell, stride)
        column = self.columns[x]
        top, bottom = column.rfind(_WALL, 0, y) + 1, column.find(_WALL, y)
        return range(top * stride + x, bottom * stride + x, stride)

    def runs(self, cell: int, axis: int) -> Iterator[range]:
        """The boar's one or two runs from a cell along an axis, each with that cell first."""
        corridor = self.corridor(cell, axis)
        index = (cell - corridor.start) // corridor.step
        return (run for run in (corridor[index::-1], corridor[index:]) if len(run) > 1)

    def is_stop(self, cell: int, axis: int) -> bool:
        """Whether a run along the axis can end on this floor cell."""
        step = self.stride if axis == DOWN else 1
        return (self.cells[cell - step] == _WALL[0]) != (self.cells[cell + step] == _WALL[0])


class Prices(NamedTuple):
    """A route's distance and turns as one number, `distance * step + turns * turn`.

    What the rule compares first weighs more than any amount of the other, so that comparing two
    prices compares the routes, and the price of a whole route is the sum of its parts.
    """

    step: int
    turn: int

    @classmethod
    def of(cls, rule: str, field: Field) -> "Prices":
        check_option("rule", rule)
        heavy = 4 * len(field.cells)  # A best route enters no cell twice with the same heading.
        return cls(heavy, 1) if rule == "shortest" else cls(1, heavy)

    def never(self) -> int:
        """The price of what cannot be reached. It is no larger than it must be, since MicroPython
        is slow with numbers of more than 30 bits."""
        return max(self.step, self.turn) ** 2

    def turns(self, prices: Iterable[int]) -> list[int]:
        """The turns of each price, and -1 for `never`."""
        (step, turn), never = self, self.never()
        if turn == 1:
            return [price % step if price < never else -1 for price in prices]
        return [price // turn if price < never else -1 for price in prices]


def ends(board: Board) -> tuple[Position, Position]:
    """The board's start and food, or a BoardError that asks for the missing one."""
    if board.start is None:
        raise BoardError("The board has no start.")
    if board.goal is None:
        raise BoardError("The board has no food.")
    return board.start, board.goal
