"""Jump point search (Harabor and Grastien, 2011): A* that leaves most cells out of its queue.

Where all floor costs the same, many routes are the same steps in another order. This search tries
only the order that takes diagonal steps as early as it can; with no diagonals, vertical ones. Such
a route leaves a straight line only where a wall beside the line ends, and *forces* a bend. So the
search jumps along each line to the next cell that matters, and queues that alone.
"""

from collections.abc import Callable
from heapq import heappop, heappush

from boarmaze.path.estimates import estimator
from boarmaze.path.events import Entry, Events
from boarmaze.path.grid import Grid

_WALL_ENDS = b"\0\1"


def jump_point(grid: Grid, start: int, goal: int) -> Events:
    estimate, jumps = estimator(grid, goal), _Jumps(grid, goal)
    goal_row, goal_column = divmod(goal, grid.stride)

    def tie(cell: int, slanted: int) -> int:
        """A king must prefer fewer diagonals, or it could settle a cell by a route left untried."""
        if not grid.choices.king:
            return estimate(cell)
        row, column = divmod(cell, grid.stride)
        return slanted + min(abs(row - goal_row), abs(column - goal_column))

    queue: list[Entry] = [(estimate(start), tie(start, 0), start, start, 0, 0, 0)]
    best, settled = {start: queue[0]}, set()
    while queue:
        entry = heappop(queue)
        _, _, cell, _, cost, heading, slanted = entry
        if cell in settled:
            continue
        settled.add(cell)
        if cell == goal:
            yield entry, []
            break
        added: list[Entry] = []
        for step in jumps.onward(cell, heading):
            length = jumps.length(cell, step)
            near, is_diagonal = cell + length * step, all(grid.headings[step])
            if near not in settled:
                near_cost = cost + length * (grid.slant if is_diagonal else grid.unit)
                near_slanted = slanted + length * is_diagonal
                priority = near_cost + estimate(near), tie(near, near_slanted)
                if near not in best or priority < best[near][:2]:
                    best[near] = (*priority, near, cell, near_cost, step, near_slanted)
                    heappush(queue, best[near])
                    added.append(best[near])
        yield entry, added
    return None


class _Jumps:
    """Which ways to jump from a cell, and how far. A heading is the offset of one step."""

    def __init__(self, grid: Grid, goal: int) -> None:
        self._grid, self._goal, self._floor = grid, goal, grid.costs
        self._cuts = grid.choices.cut_corners
        stride, tall = grid.stride, grid.height + 2
        columns = b"".join([grid.costs[x::stride] for x in range(stride)])
        self._lines = _lines(1, grid.costs, stride, lambda cell: cell)
        if grid.diagonal:
            self._lines |= _lines(
                stride, columns, tall, lambda cell: cell % stride * tall + cell // stride
            )

    def onward(self, cell: int, heading: int) -> list[int]:
        """The headings worth taking from a cell that was entered on this one, or on none."""
        grid = self._grid
        if not heading:
            return [step for step, _ in grid.moves[grid.sides[cell]]]
        return [heading, *self._branches(heading), *self._forced(cell, heading)]

    def _branches(self, heading: int) -> tuple[int, ...]:
        """The straight lines that branch off at every step on this heading."""
        if heading in self._lines:
            return ()
        dx, dy = self._grid.headings[heading]
        return (dx, dy * self._grid.stride) if dx else (-1, 1)

    def _forced(self, cell: int, heading: int) -> list[int]:
        """The bends that a wall kept the route from making a step sooner."""
        floor, grid = self._floor, self._grid
        dx, dy = grid.headings[heading]
        if heading not in self._lines:
            parts = (dx, dy * grid.stride) if self._cuts else ()
            bends = [heading - 2 * part for part in parts if not floor[cell - part]]
            return [bend for bend in bends if floor[cell + bend]]
        sides = (-grid.stride, grid.stride) if dx else (-1, 1)
        if self._cuts:
            return [heading + side for side in sides if not floor[cell + side]]
        bends = [side for side in sides if floor[cell + side] and not floor[cell + side - heading]]
        return bends + [heading + side for side in bends if grid.diagonal]

    def length(self, cell: int, heading: int) -> int:
        """The steps to the goal or to a cell where a route may bend, or 0 if a wall comes first."""
        if heading in self._lines:
            return self._scan(cell, heading)
        grid, branches, length = self._grid, self._branches(heading), 0
        move = heading, grid.slant
        while self._floor[cell + heading] and move in grid.moves[grid.sides[cell]]:
            cell += heading
            length += 1
            if cell == self._goal or (self._cuts and self._forced(cell, heading)):
                return length
            if self._scan(cell, branches[0]) or self._scan(cell, branches[1]):
                return length
        return 0

    def _scan(self, cell: int, heading: int) -> int:
        """`length` along a straight line: a search of bytes, for a wall that ends beside it."""
        run, beside, place = self._lines[heading]
        here, goal = place(cell), place(self._goal)
        stop = wall = run.find(0, here + 1)
        if here < goal < wall:
            stop = goal
        # A route that cuts the corner bends beside the wall's last cell; any other, one further on.
        for side in (self._cuts - beside, self._cuts + beside):
            if (found := run.find(_WALL_ENDS, here + side, stop + side)) >= 0:
                stop = found - side + 1
        return stop - here if stop < wall else 0


def _lines(
    heading: int, run: bytes, beside: int, place: Callable[[int], int]
) -> dict[int, tuple[bytes, int, Callable[[int], int]]]:
    """For a heading and its reverse: the cells in that order, a line's length, a cell's place."""
    run = bytes(beside) + run + bytes(beside)
    last = len(run) - 1 - beside
    return {
        heading: (run, beside, lambda cell: beside + place(cell)),
        -heading: (run[::-1], beside, lambda cell: last - place(cell)),
    }
