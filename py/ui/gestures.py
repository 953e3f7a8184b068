"""What a press becomes. Each gesture turns the cells that the pointer visits into a board."""

from boarmaze.board import Board
from ui.shapes import SHAPES, line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from boarmaze.board import Position


class Stroke:
    """The pen: joins each cell to the one before, however far the pointer has jumped."""

    def __init__(self, board: Board, cell: "Position", cost: int) -> None:
        self._board, self._last, self._cost = board, cell, cost

    def reach(self, cell: "Position") -> Board:
        self._board = self._board.painted(line(self._last, cell), self._cost)
        self._last = cell
        return self._board


class Shape:
    """A line or a rectangle, stretched from where it began."""

    def __init__(self, board: Board, cell: "Position", cost: int, tool: str) -> None:
        self._board, self._anchor, self._cost, self._spans = board, cell, cost, SHAPES[tool]

    def reach(self, cell: "Position") -> Board:
        return self._board.painted(self._spans(self._anchor, cell), self._cost)


class Carry:
    """The start or the goal, on its way. It waits at the last floor cell that it touched."""

    def __init__(self, board: Board, end: str) -> None:
        self._board, self._end = board, end

    def reach(self, cell: "Position") -> Board:
        board = self._board
        if board.cost(cell):
            ends = (cell, board.goal) if self._end == "start" else (board.start, cell)
            self._board = board.with_ends(*ends)
        return self._board


def begin(board: Board, cell: "Position", tool: str, brush: int) -> "Stroke | Shape | Carry":
    """The gesture for a press on `cell`. One that begins on the brush's own paint erases."""
    if tool in ("start", "goal"):
        return Carry(board, tool)
    if cell in (board.start, board.goal):
        return Carry(board, "goal" if cell == board.goal else "start")
    cost = 1 if board.cost(cell) == brush else brush
    return Stroke(board, cell, cost) if tool == "pen" else Shape(board, cell, cost, tool)
