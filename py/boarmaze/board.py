"""The immutable board. This module also runs on MicroPython."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from boarmaze.messages import BoardError, Message

Position: TypeAlias = tuple[int, int]
_End: TypeAlias = Sequence[int] | None

MAX_SIDE = 1024
WALL = "0"
FLOOR = "1"


def check_size(width: int, height: int) -> None:
    """Refuse a size outside the limits, before any memory is spent on it."""
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise BoardError(
            "A board is 1 to {limit} cells a side, and this one is {width}×{height}.",
            limit=MAX_SIDE,
            width=width,
            height=height,
        )


def _painted(
    rows: tuple[str, ...], spans: Iterable[tuple[int, int, int]], digit: int, spared: list[Position]
) -> tuple[str, ...]:
    """Room for a row is dear on MicroPython, so each span is worked in the same buffer."""
    width, height = len(rows[0]), len(rows)
    paint = "0123456789"[digit].encode()
    painted, cells = list(rows), bytearray()
    for y, first, last in spans:
        left, right = max(first, 0), min(last + 1, width)
        if 0 <= y < height and left < right:
            before = painted[y].encode()
            cells[:] = before
            cells[left:right] = paint * (right - left)
            for x, spared_y in spared:
                if spared_y == y:
                    cells[x] = before[x]
            if cells != before:
                painted[y] = cells.decode()
    return tuple(painted)


class Board:
    """A rectangle of cells with an optional start and goal (the boar's food).

    Each row is a string of digits: `0` is a wall, and `1` to `9` is floor of that cost.
    A position is `(x, y)`: column, then row, from 0 at the top left. Ends always lie on floor.

    >>> Board(["110", "019"], start=(0, 0), goal=(2, 1)).cost((2, 1))
    9
    """

    __slots__ = ("_goal", "_rows", "_start")

    def __init__(self, rows: Iterable[str], start: _End = None, goal: _End = None) -> None:
        self._rows = tuple(rows)
        width = len(self._rows[0]) if self._rows else 0
        check_size(width, len(self._rows))
        for y, row in enumerate(self._rows):
            if len(row) != width or row.strip("1023456789"):
                raise BoardError("Row y={y} is not {width} digits.", y=y, width=width)
        self._set_ends(start, goal)

    @classmethod
    def empty(cls, width: int, height: int) -> "Board":
        """All floor, with no ends."""
        check_size(width, height)
        return cls([FLOOR * width] * height)

    @property
    def rows(self) -> tuple[str, ...]:
        return self._rows

    @property
    def start(self) -> Position | None:
        return self._start

    @property
    def goal(self) -> Position | None:
        return self._goal

    @property
    def width(self) -> int:
        return len(self._rows[0])

    @property
    def height(self) -> int:
        return len(self._rows)

    @property
    def has_costs(self) -> bool:
        """Whether any cell costs more than 1."""
        return any(row.strip(FLOOR + WALL) for row in self._rows)

    @property
    def floor_count(self) -> int:
        return self.width * self.height - sum(row.count(WALL) for row in self._rows)

    def contains(self, position: Position) -> bool:
        return 0 <= position[0] < self.width and 0 <= position[1] < self.height

    def cost(self, position: Position) -> int:
        """What entering the cell costs, or 0 for a wall. All that lies outside is wall."""
        return int(self._rows[position[1]][position[0]]) if self.contains(position) else 0

    def with_ends(self, start: _End, goal: _End) -> "Board":
        return self._derive(self._rows, start, goal)

    def with_costs(self, costs: Mapping[Position, int]) -> "Board":
        """The board with these cells changed (0 is a wall).

        Untouched rows are shared, so a long undo list of large boards stays small.
        """
        touched: dict[int, bytearray] = {}
        for (x, y), cost in costs.items():
            if not (self.contains((x, y)) and 0 <= cost <= 9):
                raise BoardError("The cell x={x} y={y} cannot cost {cost}.", x=x, y=y, cost=cost)
            if y not in touched:
                touched[y] = bytearray(self._rows[y].encode())
            touched[y][x] = ord(WALL) + cost
        return self._with_rows({y: cells.decode() for y, cells in touched.items()})

    def painted(self, spans: Iterable[tuple[int, int, int]], cost: int) -> "Board":
        """The board with each span `(y, first x, last x)` at `cost`, sharing untouched rows.

        What lies outside the board is left out, and a wall never covers an end.
        """
        ends = [end for end in (self._start, self._goal) if end and not cost]
        return self._derive(_painted(self._rows, spans, cost, ends), self._start, self._goal)

    def _with_rows(self, touched: dict[int, str]) -> "Board":
        rows = list(self._rows)
        for y, row in touched.items():
            if row != rows[y]:
                rows[y] = row
        return self._derive(tuple(rows), self._start, self._goal)

    def _derive(self, rows: tuple[str, ...], start: _End, goal: _End) -> "Board":
        """A board from rows that are known to be sound, without reading every cell again."""
        board = object.__new__(Board)
        board._rows = rows
        board._set_ends(start, goal)
        return board

    def _set_ends(self, start: _End, goal: _End) -> None:
        self._start = self._checked_end(start, Message("start"))
        self._goal = self._checked_end(goal, Message("goal"))

    def _checked_end(self, position: _End, end: Message) -> Position | None:
        if position is None:
            return None
        x, y = position
        if not self.contains((x, y)):
            raise BoardError(
                "The {end} x={x} y={y} is outside the {width}×{height} board.",
                end=end,
                x=x,
                y=y,
                width=self.width,
                height=self.height,
            )
        if not self.cost((x, y)):
            raise BoardError("The {end} x={x} y={y} is on a wall.", end=end, x=x, y=y)
        return x, y

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        return self._start, self._goal, self._rows

    def __repr__(self) -> str:
        return f"Board({list(self._rows)}, start={self._start}, goal={self._goal})"
