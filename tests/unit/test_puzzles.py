"""Puzzles, judged by the plain search."""

import pytest

import plain_boar
from boarmaze.boar import boar_route
from boarmaze.boar.puzzles import DIFFICULTIES, puzzle_job
from boarmaze.jobs import finish
from boarmaze.messages import BoardError

PROMISED = {"easy": (6, 3, 4), "medium": (8, 6, 8), "hard": (10, 10, 13), "fiendish": (12, 18, 24)}


def forks(board, route):
    """The turns at which the cell on the other side is floor too."""
    return sum(
        board.cost((2 * x - bx, 2 * y - by)) > 0
        for (ax, ay), (x, y), (bx, by) in zip(route, route[1:], route[2:], strict=False)
        if ax != bx and ay != by
    )


@pytest.mark.parametrize("must_stop", [False, True])
@pytest.mark.parametrize("rule", ["shortest", "fewest-turns"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_puzzle_keeps_its_promises(difficulty, rule, must_stop):
    side, least, most = PROMISED[difficulty]
    for seed in range(6):
        board = finish(puzzle_job(difficulty, seed, rule=rule, must_stop=must_stop))
        assert (board.width, board.height) == (side, side)
        assert board.floor_count >= 0.7 * side * side
        turns, distance = plain_boar.best_from(board, board.start, rule, must_stop)[board.goal]
        fewest, _ = plain_boar.best_from(board, board.start, "fewest-turns", must_stop)[board.goal]
        assert least <= fewest == turns <= most
        assert distance >= 2 * (turns + 1)
        route = boar_route(board, rule=rule, must_stop=must_stop).route
        assert 2 * forks(board, route) >= turns


def test_difficulties_rise():
    assert list(DIFFICULTIES) == sorted(PROMISED, key=PROMISED.get)


def test_one_seed_one_puzzle():
    puzzles = [finish(puzzle_job("medium", seed)) for seed in range(10)]
    assert len(set(puzzles)) == 10
    assert puzzles == [finish(puzzle_job("medium", seed)) for seed in range(10)]


def test_the_job_yields_shares():
    shares = list(puzzle_job("fiendish", 1))
    assert shares
    assert all(0 <= share <= 1 for share in shares)


@pytest.mark.parametrize(("difficulty", "rule"), [("brutal", "shortest"), ("easy", "brutal")])
def test_an_unknown_choice_is_refused(difficulty, rule):
    with pytest.raises(BoardError, match="cannot be brutal"):
        finish(puzzle_job(difficulty, 0, rule=rule))
