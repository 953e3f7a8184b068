"""The boar's hardest pair beside a heap search from every start, and how the boar's work grows."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median

from benchmarks import boar_peer, boards
from benchmarks.measure import Row, duration, median_seconds, peak_megabytes
from boarmaze.boar import hardest_pair, reach_job
from boarmaze.boar.survey import survey_job
from boarmaze.board import Board
from boarmaze.jobs import finish


def drawn(width: int, height: int, is_floor: Callable[[int, int], object]) -> Board:
    return Board("".join("01"[bool(is_floor(x, y))] for x in range(width)) for y in range(height))


def scattered(width: int, height: int = 0, walls: float = 0.25, seed: int = 1) -> Board:
    random = Random(seed).random
    return drawn(width, height or width, lambda x, y: random() >= walls)


def spiral(side: int) -> Board:
    def is_floor(x: int, y: int) -> bool:
        ring = min(x, y, side - 1 - x, side - 1 - y)
        return (ring % 2 == 0) != (x == ring and y == ring + 1)

    return drawn(side, side, is_floor)


def lattice(side: int) -> Board:
    """Walls a knight's move apart. Every stop leads to every other: the slowest shape known."""
    return drawn(side, side, lambda x, y: (x + 2 * y) % 5)


SHAPES: dict[str, Callable[[int], Board]] = {
    "10% walls": partial(scattered, walls=0.1),
    "empty": boards.empty,
    "perfect maze": boards.perfect_maze,
    "zigzag": boards.zigzag,
    "spiral": spiral,
    "lattice": lattice,
}


def race(work: str, fields: list[Board], target: int = 0) -> Row:
    """The median times over some boards. The peer is slow, so it runs once on each."""
    ours, theirs = [], []
    for board in fields:
        seconds, result = median_seconds(partial(hardest_pair, board), 5)
        peer_seconds, answer = median_seconds(partial(boar_peer.hardest, board), 1)
        if answer != (result.turns, result.start, result.food):
            raise AssertionError(f"{work}: we found {result[:5]}, and the peer {answer}")
        ours.append(seconds)
        theirs.append(peer_seconds)
    ratio = median(theirs) / median(ours)
    return Row(
        f"Boar, all pairs, {work}",
        duration(median(ours)),
        f"heap search from every start {duration(median(theirs))}",
        f"{ratio:.0f}× faster",
        f"≥ {target}×" if target else "",
        ratio >= target if target else None,
    )


def races() -> Iterator[Row]:
    for side, count, target in ((20, 9, 0), (32, 5, 10), (64, 3, 25)):
        fields = [scattered(side, seed=seed) for seed in range(1, count + 1)]
        yield race(f"{side}×{side}, 25% walls, {count} boards", fields, target)
    for name, shape in SHAPES.items():
        yield race(f"32×32, {name}", [shape(32)] * 3)


def alone(work: str, solve: Callable[[], object], runs: int = 3) -> Row:
    return Row(work, duration(median_seconds(solve, runs)[0]), "", "", "", None)


def at_the_limit() -> Iterator[Row]:
    for name, shape in SHAPES.items():
        work = f"Boar, all pairs, 128×128, {name}"
        if shape is lattice:
            yield alone(f"{work}, one run", partial(hardest_pair, shape(128)), 1)
        else:
            yield alone(work, partial(hardest_pair, shape(128)))
    yield alone("Boar, all pairs, 1024×16, 25% walls", partial(hardest_pair, scattered(1024, 16)))
    board = scattered(128)
    work = "Boar, all pairs, 128×128, 25% walls"
    yield alone(f"{work}, fewest turns", partial(hardest_pair, board, rule="fewest-turns"))
    yield alone(f"{work}, must stop", partial(hardest_pair, board, must_stop=True))


def survey(board: Board) -> object:
    return finish(survey_job(board))


def reach(board: Board) -> object:
    centre = board.width // 2, board.height // 2
    return finish(reach_job(board.with_costs({centre: 1}), centre))


def growth(work: str, solve: Callable[[Board], object], small: int, large: int) -> Row:
    """Time and memory at two sides, the second with ten times the cells."""
    solves = [partial(solve, scattered(side)) for side in (small, large)]
    short, long = (median_seconds(each, 3)[0] for each in solves)
    least, most = map(peak_megabytes, solves)
    return Row(
        f"Boar, {work}, {large}×{large}, 25% walls",
        f"{duration(long)}, {most:.0f} MB",
        f"itself at {small}×{small}: {duration(short)}, {least:.1f} MB",
        f"{long / short:.0f}× the time, {most / least:.0f}× the memory",
        "",
        None,
    )


def rows() -> Iterator[Row]:
    yield from races()
    yield from at_the_limit()
    yield growth("all pairs", hardest_pair, 40, 128)
    yield growth("survey", survey, 20, 64)
    yield growth("one start to every food", reach, 324, 1024)
