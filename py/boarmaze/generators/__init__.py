"""Seeded boards: the same kind, size and seed give the same board everywhere.

Python promises only that `Random(seed).random()` stays the same from version to version, so every
choice here is made from that one function, never by `shuffle`, `choice` or `randrange`.
"""

from random import Random

from boarmaze.board import Board, check_size
from boarmaze.generators.landscapes import LANDSCAPES
from boarmaze.generators.lattice import Lattice
from boarmaze.generators.mazes import maze_job
from boarmaze.jobs import Job, finish
from boarmaze.messages import BoardError
from boarmaze.options import GENERATORS, MAZES, check_option

__all__ = ["generate", "generate_job"]


def generate(
    kind: str,
    width: int,
    height: int,
    seed: int,
    *,
    thin: bool = False,
    difficulty: str | None = None,
) -> Board:
    """A board of exactly this size, whose start and goal are connected and cost 1.

    The ends differ unless the board is 1×1. Raises BoardError for a kind that is not in
    `options.GENERATORS`, or a size or seed out of range. Only the kinds in `options.MAZES` take
    `thin` walls, or a `difficulty` from `options.DIFFICULTIES`.
    """
    return finish(generate_job(kind, width, height, seed, thin=thin, difficulty=difficulty))


def generate_job(
    kind: str,
    width: int,
    height: int,
    seed: int,
    *,
    thin: bool = False,
    difficulty: str | None = None,
) -> Job[Board]:
    """`generate` as a job."""
    if kind not in GENERATORS:
        raise BoardError(
            "There is no generator {kind}. Choose from {kinds}.",
            kind=kind,
            kinds=", ".join(GENERATORS),
        )
    check_size(width, height)
    check_option("seed", seed)
    check_option("difficulty", difficulty or "")
    if (thin or difficulty) and kind not in MAZES:
        raise BoardError(
            "Only a maze has thin walls or a difficulty, and {kind} is not one."
            " Choose from {kinds}.",
            kind=kind,
            kinds=", ".join(MAZES),
        )
    random = Random(seed).random
    if kind in LANDSCAPES:
        return (yield from LANDSCAPES[kind](width, height, random))
    return (yield from maze_job(kind, Lattice(width, height, thin), difficulty, random))
