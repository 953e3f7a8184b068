"""Depth-first search: the queue is a stack, so the search presses on until it meets a dead end.

It tries a cell's moves in the grid's order: without diagonals, up, left, right and down. A cell
that waits is offered again by each neighbour that settles, and the last offer holds. The route is
the trail that the search was on when it came upon the goal, however long that is.
"""

from boarmaze.path.events import Entry, Events
from boarmaze.path.grid import Grid


def depth_first(grid: Grid, start: int, goal: int) -> Events:
    unsettled = bytearray(grid.costs)  # A cell's cost, or 0 for a wall or a settled cell.
    stack: list[Entry] = [(0, 0, start, start, 0)]
    offers = 0
    while stack:
        entry = stack.pop()
        _, _, cell, _, cost = entry
        if not unsettled[cell]:
            continue
        unsettled[cell] = 0
        if cell == goal:
            yield entry, []
            break
        added: list[Entry] = []
        for offset, weight in reversed(grid.moves[grid.sides[cell]]):
            near = cell + offset
            if unsettled[near]:
                offers += 1  # There are no priorities, and the latest offer wins the tie.
                added.append((0, -offers, near, cell, cost + weight * unsettled[near]))
        stack += added
        yield entry, added
    return None
