"""Of the cheapest routes, one with the fewest bends."""

from array import array
from collections.abc import Iterator, Sequence

from boarmaze.jobs import Job
from boarmaze.path.grid import Grid, Move

_SLICE = 2048


def straight_job(grid: Grid, weights: Sequence[float], start: int, goal: int) -> Job[list[int]]:
    """The cells of such a route, given Dijkstra's weights up to a goal that was reached.

    A route is a cheapest one exactly when each of its steps makes up the difference between two
    cells' weights. This is a breadth-first search back from the goal whose move is a whole leg:
    a straight run of such steps. The fewest legs have the fewest bends.
    """
    legs = array("i", [0]) * len(weights)  # 1 at the goal, 2 one leg from it, and so on.
    onward = array("i", [0]) * len(weights)  # Where a cell's first leg ends.
    headings = array("h", [0]) * len(weights)  # The offset of each step of that leg.
    legs[goal] = 1
    level, count, work = [goal], 1, 0
    while not legs[start]:
        count += 1
        following = []
        for bend in level:
            for move in grid.moves[grid.sides[bend]]:
                for cell in _leg(grid, weights, bend, move):
                    work += 1
                    if not legs[cell]:
                        legs[cell], onward[cell], headings[cell] = count, bend, -move[0]
                        following.append(cell)
                    elif legs[cell] < count:
                        break  # That cell starts legs of its own, so none is run twice.
                work += 1
                if work > 4 * _SLICE:
                    work = 0
                    yield 1.0
        level = following
    cells = [start]
    while (cell := cells[-1]) != goal:
        heading = headings[cell]
        cells += range(cell + heading, onward[cell] + heading, heading)
        if not legs[cell] % _SLICE:
            yield 1.0
    return cells


def _leg(grid: Grid, weights: Sequence[float], cell: int, move: Move) -> Iterator[int]:
    """The cells from which a cheapest route runs straight into `cell`, nearest first."""
    offset, step = move
    while (
        weights[cell + offset] == weights[cell] - step * grid.costs[cell] >= 0
        and move in grid.moves[grid.sides[cell]]
    ):
        cell += offset
        yield cell
