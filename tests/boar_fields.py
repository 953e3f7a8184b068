"""Boards of telling shapes, and seeded random ones, for the boar's tests."""

import random

from boarmaze.board import Board
from boarmaze.options import RULES

OPTIONS = [{"rule": rule, "must_stop": stop} for rule in RULES for stop in (False, True)]


def name(options):
    return options["rule"] + ("-must-stop" if options["must_stop"] else "")


def drawn(width, height, is_floor):
    return Board("".join("01"[bool(is_floor(x, y))] for x in range(width)) for y in range(height))


def scattered(width, height, walls, seed):
    rng = random.Random(seed)
    return drawn(width, height, lambda x, y: rng.random() >= walls)


def random_boards(count, side, seed):
    """Boards of 1 to `side` cells a side, from nearly empty to half wall."""
    rng = random.Random(seed)
    for _ in range(count):
        size = rng.randint(1, side), rng.randint(1, side)
        yield scattered(*size, rng.choice([0.05, 0.15, 0.25, 0.25, 0.35, 0.5]), rng.random())


def zigzag(width, height):
    """One corridor, there and back along every other row."""
    return drawn(width, height, lambda x, y: y % 2 == 0 or x == (width - 1 if y % 4 == 1 else 0))


def spiral(side):
    def is_floor(x, y):
        ring = min(x, y, side - 1 - x, side - 1 - y)
        return (ring % 2 == 0) != (x == ring and y == ring + 1)

    return drawn(side, side, is_floor)


SHAPES = {
    "one-wall": Board(["0"]),
    "one-cell": Board(["1"]),
    "islands": Board(["101", "010"]),
    "row": Board.empty(9, 1),
    "column": Board.empty(1, 9),
    "empty": Board.empty(7, 5),
    "costs": Board(["1920", "3045", "6781"]),
    "zigzag": zigzag(6, 11),
    "spiral": spiral(11),
    "pillars": drawn(9, 9, lambda x, y: x % 2 == 0 or y % 2 == 0),
    "lattice": drawn(11, 10, lambda x, y: (x + 2 * y) % 5),
    "comb": drawn(15, 3, lambda x, y: y == 1 or x % 2 == y // 2),
}
