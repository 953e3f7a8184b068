"""The heuristics: four guesses at the rest of a route, from how far across and down the goal is."""

from collections.abc import Callable
from math import sqrt
from typing import cast

from boarmaze.path.grid import DIAGONAL, SIDEWAYS, Grid


def estimator(grid: Grid, goal: int) -> Callable[[int], int]:
    """A cell's estimate, as a weight: the chosen heuristic, times the chosen factor.

    The default is a whole number, so its ties are exact. Another may be a float, which is only
    added to a cost and compared. It is rounded by far less than any two costs differ.
    """
    stride, unit, choices = grid.stride, grid.unit, grid.choices
    slant = DIAGONAL if unit == SIDEWAYS else sqrt(2)
    goal_row, goal_column = divmod(goal, stride)

    def manhattan(cell: int) -> float:
        return (abs(cell % stride - goal_column) + abs(cell // stride - goal_row)) * unit

    def euclidean(cell: int) -> float:
        return sqrt((cell % stride - goal_column) ** 2 + (cell // stride - goal_row) ** 2) * unit

    def chebyshev(cell: int) -> float:
        return max(abs(cell % stride - goal_column), abs(cell // stride - goal_row)) * unit

    def octile(cell: int) -> float:
        across, down = abs(cell % stride - goal_column), abs(cell // stride - goal_row)
        if across < down:
            return across * slant + (down - across) * unit
        return down * slant + (across - down) * unit

    heuristic = {
        "manhattan": manhattan,
        "euclidean": euclidean,
        "chebyshev": chebyshev,
        "octile": octile,
    }[choices.heuristic]
    thousandths = round(1000 * choices.weight)

    def weighted(cell: int) -> float:
        return heuristic(cell) * thousandths / 1000

    return cast("Callable[[int], int]", heuristic if choices.weight == 1 else weighted)
