"""Seeded boards to time, random and hard. Each runs between its first and its last floor cell."""

from random import Random

from boarmaze.board import FLOOR, WALL, Board
from boarmaze.generators import generate


def _cornered(rows: list[str]) -> Board:
    return Board(rows, (0, 0), (rows[-1].rindex(FLOOR), len(rows) - 1))


def scattered(side: int, walls: float = 0.2, costs: str = FLOOR, seed: int = 1) -> Board:
    """Random walls and costs, with a 3×3 clearing in two corners so that no end is shut in."""
    random = Random(seed).random
    rows = [
        "".join(
            [WALL if random() < walls else costs[int(random() * len(costs))] for _ in range(side)]
        )
        for _ in range(side)
    ]
    for y in range(3):
        rows[y] = FLOOR * 3 + rows[y][3:]
        rows[-1 - y] = rows[-1 - y][:-3] + FLOOR * 3
    return _cornered(rows)


def empty(side: int) -> Board:
    return _cornered([FLOOR * side] * side)


def perfect_maze(side: int) -> Board:
    return generate("backtracker", side, side, seed=1)


def zigzag(side: int) -> Board:
    """One corridor that sweeps the whole board: the longest route, and the narrowest flood."""
    turns = (FLOOR.rjust(side, WALL), FLOOR.ljust(side, WALL))
    return _cornered([turns[y // 2 % 2] if y % 2 else FLOOR * side for y in range(side)])
