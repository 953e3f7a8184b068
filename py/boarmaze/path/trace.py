"""A recording of `best_first.search` that can show the search as it stood after any step.

The recording is a log of the queue's entries, in flat arrays. Replaying a long log from its head
would make scrubbing slow, so a few dozen snapshots are kept along it, and a frame replays only from
the last snapshot before it.
"""

from array import array
from heapq import nsmallest
from typing import NamedTuple

from boarmaze.board import Board, Position
from boarmaze.jobs import Job, finish
from boarmaze.messages import BoardError, Message, number
from boarmaze.options import check_option
from boarmaze.path.best_first import CELL, PARENT, Entry, follow_job, search
from boarmaze.path.grid import NO_ROUTE, Grid, grid_job, result_job
from boarmaze.path.solve import goal_of, start_of
from boarmaze.results import PathResult, Route

MAX_TRACE_CELLS = 512 * 512
UNSEEN, FRONTIER, SETTLED = 0, 1, 2

_SNAPSHOTS = 32
_SLICE = 256


class Frame(NamedTuple):
    """The search after some number of steps. `costs` and `marks` run row by row.

    A cost is that of the best route found so far, or -1. A mark's low two bits are UNSEEN, FRONTIER
    or SETTLED. The next four are 0, or 1 + (dy + 1) * 3 + (dx + 1) for the step back to the cell's
    parent. `queue` is the head of the queue as (position, cost, priority), `waiting` its whole
    length, and `route` leads to `current`, the cell that has just settled.
    """

    costs: "array[float]"
    marks: bytes
    current: Position | None
    queue: list[tuple[Position, float, float]]
    waiting: int
    route: Route | None
    sentence: Message


class _Snapshot(NamedTuple):
    costs: "array[float]"
    marks: bytearray
    waiting: dict[int, int]  # Each waiting cell's best entry, by its number in the log.

    def copy(self) -> "_Snapshot":
        return _Snapshot(self.costs[:], self.marks[:], self.waiting.copy())


class _Log:
    """Every entry that the queue took, and every step. Its indexes run row by row, borderless."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.indexes = array("i")
        self.weights = array("q")
        self.priorities = array("q")
        self.ties = array("q")
        self.marks = bytearray()
        self.settled = array("i")  # The index that each step settled.
        self.ends = array("i", [1])  # How many entries the log held after each step, from step 0.
        self._arrows = {
            dy * grid.stride + dx: FRONTIER | (1 + (dy + 1) * 3 + (dx + 1)) << 2
            for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (-1, 0), (1, 0), (0, 1))
        } | {0: FRONTIER}

    def index(self, cell: int) -> int:
        row, column = divmod(cell, self.grid.stride)
        return (row - 1) * self.grid.width + column

    def position(self, index: int) -> Position:
        return index % self.grid.width, index // self.grid.width

    def add(self, entry: Entry) -> None:
        priority, tie, cell, parent, weight, _, _ = entry
        self.indexes.append(self.index(cell))
        self.weights.append(weight)
        self.priorities.append(priority)
        self.ties.append(tie)
        self.marks.append(self._arrows[parent - cell])

    def add_step(self, entry: Entry, added: list[Entry]) -> None:
        if not self.settled:
            self.add(entry)
        self.settled.append(self.index(entry[CELL]))
        for offer in added:
            self.add(offer)
        self.ends.append(len(self.indexes))

    def opening(self) -> _Snapshot:
        """Step 0: only the start waits."""
        size, start = self.grid.width * self.grid.height, self.indexes[0]
        state = _Snapshot(array("f", [-1]) * size, bytearray(size), {start: 0})
        state.costs[start], state.marks[start] = 0, FRONTIER
        return state

    def replayed(self, snapshot: _Snapshot, first: int, last: int) -> _Snapshot:
        """The state after step `last`, from the state after step `first`."""
        costs, marks, waiting = state = snapshot.copy()
        unit = self.grid.unit
        # No cell is offered again once it has settled, so all the offers can go first.
        for offer in range(self.ends[first], self.ends[last]):
            index = self.indexes[offer]
            costs[index] = self.weights[offer] / unit
            marks[index] = self.marks[offer]
            waiting[index] = offer
        for index in self.settled[first:last]:
            marks[index] += SETTLED - FRONTIER
            del waiting[index]
        return state


class Trace:
    """One search, from before its first step to its end.

    `steps` counts the cells that it settled, and `top` is the greatest cost in any frame.
    """

    def __init__(self, log: _Log, parents: "array[int]", result: PathResult, top: float) -> None:
        self._log, self._parents = log, parents
        self.steps = len(log.settled)
        self.result = result
        self.top = top
        self._gap = max(_SLICE, self.steps // _SNAPSHOTS + 1)
        self._snapshots = [log.opening()]

    def _snapshots_job(self) -> Job[None]:
        for step in range(self._gap, self.steps + 1, self._gap):
            self._snapshots.append(self._log.replayed(self._snapshots[-1], step - self._gap, step))
            yield 1.0

    def frame(self, step: int, rows: int = 6) -> Frame:
        """The search once `step` cells have settled. Raises BoardError outside 0 to `steps`."""
        if not 0 <= step <= self.steps:
            raise BoardError(
                "This search has steps 0 to {steps}, and no step {step}.",
                steps=self.steps,
                step=step,
            )
        log, grid = self._log, self._log.grid
        if step:
            kept = (step - 1) // self._gap
            before = log.replayed(self._snapshots[kept], kept * self._gap, step - 1)
            state = log.replayed(before, step - 1, step)
            current = log.position(log.settled[step - 1])
            route = tuple(grid.positions(finish(follow_job(self._parents, grid.cell(current)))))
            sentence = self._sentence(step, before)
        else:
            state, current, route = self._snapshots[0].copy(), None, None
            x, y = log.position(log.indexes[0])
            sentence = Message("Only the start x={x} y={y} is in the queue, at cost 0.", x=x, y=y)
        queue = self._queue(state, rows)
        return Frame(
            state.costs, bytes(state.marks), current, queue, len(state.waiting), route, sentence
        )

    def known(self, step: int, position: Position) -> tuple[float | None, bool, Route | None]:
        """After `step` steps: a cell's best cost so far, whether it has settled, and its route."""
        log, kept = self._log, step // self._gap
        state = log.replayed(self._snapshots[kept], kept * self._gap, step)
        (x, y), width = position, log.grid.width
        mark = state.marks[y * width + x]
        if mark == UNSEEN:
            return None, False, None
        route = [position]
        while back := state.marks[y * width + x] >> 2:
            x, y = x + (back - 1) % 3 - 1, y + (back - 1) // 3 - 1
            route.append((x, y))
        result = finish(result_job(log.grid, [log.grid.cell(each) for each in reversed(route)]))
        return result.cost, mark & 3 == SETTLED, result.route

    def _queue(self, state: _Snapshot, rows: int) -> list[tuple[Position, float, float]]:
        log, cost = self._log, self._log.grid.cost
        priorities, ties = log.priorities, log.ties
        entries = [(priorities[n], ties[n], index, n) for index, n in state.waiting.items()]
        return [
            (log.position(index), cost(log.weights[number]), cost(priority))
            for priority, _, index, number in nsmallest(rows, entries)
        ]

    def _sentence(self, step: int, before: _Snapshot) -> Message:
        """What a step did, given the state before it."""
        log = self._log
        index = log.settled[step - 1]
        x, y = log.position(index)
        cost = number(log.grid.cost(log.weights[before.waiting[index]]))
        offered = log.indexes[log.ends[step - 1] : log.ends[step]]
        bettered = sum(near in before.waiting for near in offered)
        new = len(offered) - bettered
        at = {"x": x, "y": y, "cost": cost}
        if step == self.steps and self.result.reachable:
            return Message("Settled the goal x={x} y={y} at cost {cost}: the search is done.", **at)
        if step == self.steps:
            return Message(
                "Settled x={x} y={y} at cost {cost}. The queue is empty, so there is no route.",
                **at,
            )
        if bettered:
            return Message(
                "Settled x={x} y={y} at cost {cost}. Neighbours added to the queue: {new}. "
                "Neighbours given a better route: {bettered}.",
                new=new,
                bettered=bettered,
                **at,
            )
        if new:
            return Message(
                "Settled x={x} y={y} at cost {cost}. Neighbours added to the queue: {new}.",
                new=new,
                **at,
            )
        return Message("Settled x={x} y={y} at cost {cost}. It has no new neighbour.", **at)


def trace_job(board: Board, *, diagonal: bool = False, algorithm: str = "dijkstra") -> Job[Trace]:
    """Record a search. Raises BoardError if an end is missing, or past MAX_TRACE_CELLS."""
    check_option("algorithm", algorithm)
    size = board.width * board.height
    if size > MAX_TRACE_CELLS:
        raise BoardError(
            "A replay takes a board of up to {limit} cells, and this one has {cells}.",
            limit=MAX_TRACE_CELLS,
            cells=size,
        )
    ends = start_of(board), goal_of(board)
    grid = yield from grid_job(board, diagonal)
    start, goal = map(grid.cell, ends)
    log, parents = _Log(grid), array("i", [0]) * len(grid.costs)
    for entry, added in search(grid, start, goal, algorithm):
        log.add_step(entry, added)
        parents[entry[CELL]] = entry[PARENT]
        if not len(log.settled) % _SLICE:
            yield len(log.settled) / size
    result = NO_ROUTE
    if parents[goal]:
        result = yield from result_job(grid, (yield from follow_job(parents, goal)))
    top = 0
    for first in range(0, len(log.weights), _SLICE * _SLICE):
        top = max(top, max(log.weights[first : first + _SLICE * _SLICE]))
        yield 1.0
    trace = Trace(log, parents, result, top / grid.unit)
    yield from trace._snapshots_job()
    return trace
