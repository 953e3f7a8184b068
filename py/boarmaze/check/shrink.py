"""The boards that are one step simpler than a board."""

from collections.abc import Iterator

from boarmaze.board import Board


def simpler(board: Board) -> Iterator[Board]:
    """Without a row or a column, then without a wall or a cost, then with a cost lowered."""
    yield from _without_a_row(board)
    yield from map(transposed, _without_a_row(transposed(board)))
    yield from _plainer(board)


def simpler_square(board: Board) -> Iterator[Board]:
    """As `simpler`, but a row and a column go together."""
    for rest in _without_a_row(board):
        yield from map(transposed, _without_a_row(transposed(rest)))
    yield from _plainer(board)


def _plainer(board: Board) -> Iterator[Board]:
    cells = [(x, y) for y in range(board.height) for x in range(board.width)]
    yield from (board.with_costs({cell: 1}) for cell in cells if board.cost(cell) != 1)
    for cell in cells:
        yield from (board.with_costs({cell: cost}) for cost in range(2, board.cost(cell)))


def transposed(board: Board) -> Board:
    start, goal = (end and end[::-1] for end in (board.start, board.goal))
    return Board(map("".join, zip(*board.rows, strict=True)), start, goal)


def _without_a_row(board: Board) -> Iterator[Board]:
    """An end in that row moves to the next, if that is floor and not the other end."""
    for gone in range(board.height if board.height > 1 else 0):
        rest = Board(board.rows[:gone] + board.rows[gone + 1 :])
        start, goal = ends = [
            end and (end[0], min(end[1] - (end[1] > gone), rest.height - 1))
            for end in (board.start, board.goal)
        ]
        on_floor = all(rest.cost(end) for end in ends if end)
        if on_floor and rest.floor_count and (start == goal) == (board.start == board.goal):
            yield rest.with_ends(start, goal)
