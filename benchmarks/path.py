"""The shortest path beside PyPI's `pathfinding` and `networkx`, and how it grows with the board.

The peers search a grid or graph that was built beforehand. Our time includes laying out the board.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from math import dist, isclose
from random import Random

import networkx
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.dijkstra import DijkstraFinder

from benchmarks import boards
from benchmarks.measure import Row, duration, growth_row, median_seconds, peak_megabytes
from boarmaze.board import Board, Position
from boarmaze.doubled import doubled, halved
from boarmaze.generators import generate
from boarmaze.jobs import finish
from boarmaze.options import GENERATORS
from boarmaze.path import flood_job, shortest_path
from boarmaze.path.trace import trace_job

SIDE = 512
SMALL, LARGE = 324, 1024  # Ten times the cells.
COSTS = "123456789"

Search = Callable[[], list[Position]]


def pathfinding_dijkstra(board: Board, diagonal: bool = False) -> Search:
    grid = Grid(matrix=[[int(cost) for cost in row] for row in board.rows])
    movement = DiagonalMovement.only_when_no_obstacle if diagonal else DiagonalMovement.never
    finder = DijkstraFinder(diagonal_movement=movement)
    assert board.start and board.goal
    start, goal = grid.node(*board.start), grid.node(*board.goal)
    return lambda: [(node.x, node.y) for node in finder.find_path(start, goal, grid)[0]]


def networkx_searches(board: Board) -> tuple[Search, Search]:
    """Its Dijkstra, and its default for a graph with no weights: breadth-first from both ends."""
    graph = networkx.Graph(
        ((x, y), near)
        for y in range(board.height)
        for x in range(board.width)
        for near in ((x + 1, y), (x, y + 1))
        if board.cost((x, y)) and board.cost(near)
    )
    ends = board.start, board.goal
    dijkstra = partial(networkx.dijkstra_path, graph, *ends)
    return dijkstra, partial(networkx.shortest_path, graph, *ends)


def race(
    work: str, board: Board, name: str, peer: Search, target: int = 0, diagonal: bool = False
) -> Row:
    ours, result = median_seconds(lambda: shortest_path(board, diagonal=diagonal), 7)
    theirs, route = median_seconds(peer, 3)
    cost = sum(dist(before, cell) * board.cost(cell) for before, cell in pairwise(route))
    if result.cost is None or not isclose(result.cost, cost):
        raise AssertionError(f"{work}: our route costs {result.cost}, and {name}'s {cost}")
    return Row(
        f"Path, {SIDE}×{SIDE}, {work}",
        duration(ours),
        f"{name} {duration(theirs)}",
        f"{theirs / ours:.1f}× faster",
        f"≥ {target}×" if target else "",
        theirs / ours >= target if target else None,
    )


def races() -> Iterator[Row]:
    plain, costly = boards.scattered(SIDE), boards.scattered(SIDE, costs=COSTS)
    yield race("20% walls", plain, "pathfinding", pathfinding_dijkstra(plain), 10)
    dijkstra, two_way = networkx_searches(plain)
    yield race("20% walls", plain, "networkx Dijkstra", dijkstra, 10)
    yield race("20% walls", plain, "networkx two-way breadth-first", two_way, 10)
    del dijkstra, two_way  # A live graph would slow the garbage collector in the later races.
    for work, board, diagonal in (
        ("20% walls, costs", costly, False),
        ("20% walls, diagonals", plain, True),
        ("20% walls, costs and diagonals", costly, True),
    ):
        yield race(work, board, "pathfinding", pathfinding_dijkstra(board, diagonal), 3, diagonal)
    for shape in (boards.empty, boards.perfect_maze, boards.zigzag):
        board = shape(SIDE)
        work = shape.__name__.replace("_", " ")
        yield race(work, board, "pathfinding", pathfinding_dijkstra(board))


def flood(board: Board) -> object:
    """What the page asks for after each stroke."""
    return finish(flood_job(board)).costs()


def growth() -> Iterator[Row]:
    shapes: dict[str, Callable[[int], Board]] = {
        "20% walls": boards.scattered,
        "20% walls, costs": partial(boards.scattered, costs=COSTS),
        "zigzag": boards.zigzag,
    }
    for name, shape in shapes.items():
        floods = {side: partial(flood, shape(side)) for side in (SMALL, LARGE)}
        yield growth_row(f"Route and flood, {LARGE}×{LARGE}, {name}", floods, 200)


def thin_maze(kind: str, side: int) -> Board:
    """A generator's maze with thin walls, or an open room with a few long ones."""
    if kind == "room":
        random = Random(1)
        starts = [(random.randrange(side - 1), random.randrange(side - 1)) for _ in range(40)]
        lines = [(a, n) for a, b in starts for n in range(b, min(b + side // 8, side - 1))]
        beside = [((x, y), (x + 1, y)) for x, y in lines[: len(lines) // 2]]
        below = [((x, y), (x, y + 1)) for y, x in lines[len(lines) // 2 :]]
        board = Board.empty(side, side).with_thin_walls(beside + below)
    else:
        board = halved(generate(kind, 2 * side + 1, 2 * side + 1, seed=1).rows)
    return board.with_ends((0, 0), (side - 1, side - 1))


def thin_walls() -> Iterator[Row]:
    side = SIDE // 2
    for kind in ("backtracker", "prim", "braid", "room"):
        thin = thin_maze(kind, side)
        cells = Board(doubled(thin), (1, 1), (2 * side - 1, 2 * side - 1))
        ours, result = median_seconds(partial(shortest_path, thin), 7)
        theirs, twice = median_seconds(partial(shortest_path, cells), 7)
        if not result.steps or 2 * result.steps != twice.steps:
            raise AssertionError(f"{kind}: {result.steps} steps, and {twice.steps} in wall cells")
        yield Row(
            f"Path, {side}×{side}, thin walls, {kind}",
            duration(ours),
            f"itself in wall cells {duration(theirs)}",
            f"{ours / theirs:.2f}× the time",
            "≤ 1.5×",
            ours <= 1.5 * theirs,
        )


def thin_memory() -> Row:
    """Costs take the flood that needs the most memory."""
    cells = boards.scattered(LARGE, walls=0, costs=COSTS)
    thin = Board(cells.rows, cells.start, cells.goal, thin=thin_maze("room", LARGE).thin)
    ours, theirs = (peak_megabytes(partial(flood, board)) for board in (thin, cells))
    return Row(
        f"Route and flood, {LARGE}×{LARGE}, thin walls, costs",
        f"{ours:.0f} MB",
        f"itself without thin walls {theirs:.0f} MB",
        f"{ours / theirs:.2f}× the memory",
        "< 200 MB",
        ours < 200,
    )


def interactions() -> Iterator[Row]:
    for side in (64, SIDE):
        seconds, _ = median_seconds(partial(flood, boards.scattered(side)), 9)
        yield Row(f"Route and flood, {side}×{side}, 20% walls", duration(seconds))
    trace = finish(trace_job(boards.scattered(256)))
    steps = range(0, trace.steps, trace.steps // 50)
    slowest = max(median_seconds(partial(trace.frame, step), 3)[0] for step in steps)
    yield Row("Replay frame, 256×256, 20% walls, slowest of 50", duration(slowest))
    seconds, kind = max(
        (median_seconds(partial(generate, kind, SIDE, SIDE, 1), 3)[0], kind) for kind in GENERATORS
    )
    yield Row(f"Slowest generator ({kind}), {SIDE}×{SIDE}", duration(seconds))


def rows() -> Iterator[Row]:
    yield from races()
    yield from growth()
    yield from thin_walls()
    yield thin_memory()
    yield from interactions()
