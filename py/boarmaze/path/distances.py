"""The cost from the start to every cell."""

from boarmaze.arguments import check_board
from boarmaze.board import Board
from boarmaze.jobs import finish
from boarmaze.path.solve import flood_job


def distances(
    board: Board, *, diagonal: bool = False, cut_corners: bool = False, king: bool = False
) -> list[list[float | None]]:
    """Each cell's cheapest cost from the start, row by row, or None where no route leads.

    >>> distances(Board(["121", "101", "010"], start=(0, 0)))
    [[0, 2, 3], [1, None, 4], [None, None, None]]
    """
    check_board(board)
    endless = board.with_ends(board.start, None)
    flood = finish(flood_job(endless, diagonal=diagonal, cut_corners=cut_corners, king=king))
    return [[flood.cost_to((x, y)) for x in range(board.width)] for y in range(board.height)]
