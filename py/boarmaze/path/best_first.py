"""Dijkstra, A*, breadth-first and greedy best-first: one search with four priorities.

Each keeps a queue of cells that it has seen, settles the one of lowest priority, and offers that
cell's neighbours to the queue. They differ only in what the priority is, given

- `cost`: what the route from the start to the cell has cost so far,
- `steps`: how many steps that route has taken,
- `length`: what that route would have cost if every cell cost 1, and
- `estimate`: what the rest would cost if no wall or dear cell lay before the goal.

All four are weights (see `grid`). A priority's second number breaks ties, and then reading order.
"""

from array import array
from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from boarmaze.jobs import Job
from boarmaze.path.grid import DIAGONAL, SIDEWAYS, Grid


def dijkstra(cost: int, steps: int, length: int, estimate: int) -> tuple[int, int]:
    """Cheapest so far first: it spreads evenly, and its route is a cheapest one."""
    return cost, 0


def astar(cost: int, steps: int, length: int, estimate: int) -> tuple[int, int]:
    """Cheapest whole trip first. The estimate is never too high, so the route is a cheapest one."""
    return cost + estimate, estimate


def bfs(cost: int, steps: int, length: int, estimate: int) -> tuple[int, int]:
    """Fewest steps first, whatever the cells cost. Length only keeps diagonals from wandering."""
    return steps, length


def greedy(cost: int, steps: int, length: int, estimate: int) -> tuple[int, int]:
    """Nearest the goal first, however it got there: quick, and often not the cheapest."""
    return estimate, 0


PRIORITIES = {"dijkstra": dijkstra, "astar": astar, "bfs": bfs, "greedy": greedy}

Entry = tuple[int, int, int, int, int, int, int]
"""A place in the queue: the priority's two numbers, cell, its parent, cost, steps and length."""

CELL, PARENT = 2, 3

_SLICE = 512


def search(
    grid: Grid, start: int, goal: int, algorithm: str
) -> Iterator[tuple[Entry, list[Entry]]]:
    """Yield each entry as it settles, with the entries that it adds to the queue.

    Ends once the goal has settled, or when the queue is empty.
    """
    priority, estimate = PRIORITIES[algorithm], estimator(grid, goal)
    unsettled = bytearray(grid.costs)  # A cell's cost, or 0 for a wall or a settled cell.
    waiting = {start: priority(0, 0, 0, estimate(start))}
    queue: list[Entry] = [(*waiting[start], start, start, 0, 0, 0)]
    while queue:
        entry = heappop(queue)
        _, _, cell, _, cost, steps, length = entry
        if not unsettled[cell]:
            continue  # A heap cannot change an entry, so a bettered one is left in and skipped.
        unsettled[cell] = 0
        del waiting[cell]
        if cell == goal:
            yield entry, []
            return
        added = []
        steps += grid.unit
        for offset, weight in grid.moves[grid.sides[cell]]:
            near = cell + offset
            if unsettled[near]:
                near_cost, near_length = cost + weight * unsettled[near], length + weight
                offer = priority(near_cost, steps, near_length, estimate(near))
                if near not in waiting or offer < waiting[near]:
                    waiting[near] = offer
                    added.append(offer + (near, cell, near_cost, steps, near_length))
                    heappush(queue, added[-1])
        yield entry, added


def estimator(grid: Grid, goal: int) -> Callable[[int], int]:
    """The weight from a cell to the goal over open floor of cost 1."""
    stride = grid.stride
    goal_row, goal_column = divmod(goal, stride)

    def manhattan(cell: int) -> int:
        return abs(cell % stride - goal_column) + abs(cell // stride - goal_row)

    def octile(cell: int) -> int:
        across, down = abs(cell % stride - goal_column), abs(cell // stride - goal_row)
        if across < down:
            return across * DIAGONAL + (down - across) * SIDEWAYS
        return down * DIAGONAL + (across - down) * SIDEWAYS

    return octile if grid.diagonal else manhattan


def search_job(grid: Grid, start: int, goal: int, algorithm: str) -> Job[list[int] | None]:
    """The cells of the route that the algorithm finds, or None if there is none."""
    parents = array("i", [0]) * len(grid.costs)
    for count, (entry, _) in enumerate(search(grid, start, goal, algorithm), 1):
        parents[entry[CELL]] = entry[PARENT]
        if count % _SLICE == 0:
            yield count / len(parents)
    if not parents[goal]:
        return None
    return (yield from follow_job(parents, goal))


def follow_job(parents: "array[int]", cell: int) -> Job[list[int]]:
    """The cells from the start, which is its own parent, to `cell`."""
    cells = [cell]
    while parents[cell] != cell:
        cell = parents[cell]
        cells.append(cell)
        if len(cells) % (64 * _SLICE) == 0:
            yield 1.0
    cells.reverse()
    return cells
