"""Traps and play, against the plain search."""

import random

import pytest

import boar_fields as fields
import plain_boar as plain
from boarmaze.boar import boar_route
from boarmaze.boar.play import game_job, traps_job
from boarmaze.jobs import finish
from boarmaze.messages import BoardError


def puzzles(count, seed):
    rng = random.Random(seed)
    for board in *fields.random_boards(count, 9, seed), *fields.thin_boards(count // 2, 8, seed):
        if cells := plain.floor(board):
            yield board.with_ends(rng.choice(cells), rng.choice(cells))


def plain_traps(board, must_stop):
    traps = bytearray(board.width * board.height)
    if board.start == board.goal:
        return traps
    everywhere = plain.HEADINGS.values()
    ways = plain.explore(board, board.start, everywhere, must_stop=must_stop, end_at=board.goal)
    for cell, heading, *_ in ways:
        if plain.is_blocked(board, cell, heading):
            onward = plain.best_from(board, cell, "shortest", must_stop, plain.sides(heading))
            traps[cell[1] * board.width + cell[0]] |= board.goal not in onward
    return traps


@pytest.mark.parametrize("must_stop", [False, True])
def test_traps_on_random_boards(must_stop):
    found = 0
    for board in puzzles(200, seed=1):
        traps = finish(traps_job(board, must_stop=must_stop))
        assert traps == plain_traps(board, must_stop), board
        found += sum(traps)
    assert found > 100


def test_a_stop_beyond_the_food_is_a_trap_only_if_the_boar_overshoots():
    board = plain.field("OOOO", (1, 0), (2, 0))
    assert list(finish(traps_job(board))) == [1, 0, 0, 0]
    assert list(finish(traps_job(board, must_stop=True))) == [1, 0, 0, 1]


def check_position(board, game, run, options):
    cell, won = run.route[-1], run.route[-1] == board.goal
    choices = plain.HEADINGS.values()
    if run.headings:
        choices = plain.sides(plain.HEADINGS[run.headings[-1]])
    allowed = {
        letter
        for letter, heading in plain.HEADINGS.items()
        if heading in choices and not plain.is_blocked(board, cell, heading) and not won
    }
    left = plain.best_from(board, cell, headings=choices, **options).get(board.goal)
    assert (run.won, run.trapped, set(run.allowed)) == (won, left is None, allowed)
    assert bool(run.hint) == (not won and left is not None)
    if run.hint:
        end = run
        while end.hint:
            end = game.after(end.headings + end.hint)
        turning = bool(run.headings)
        assert end.won
        assert (end.turns - run.turns - turning, end.distance - run.distance) == left
        assert plain.replay(board, end.route, options["must_stop"]) == (end.turns, end.distance)


@pytest.mark.parametrize("options", fields.OPTIONS, ids=fields.name)
def test_random_play_and_hints(options):
    rng = random.Random(2)
    for board in puzzles(120, seed=2):
        game = finish(game_job(board, **options))
        assert game.best == boar_route(board, **options)
        run = game.after("")
        for _ in range(8):
            check_position(board, game, run, options)
            if not run.allowed:
                break
            headings = run.headings + rng.choice(run.allowed)
            run = game.after(headings)
            assert run.headings == headings


def test_headings_that_are_not_allowed_are_skipped():
    game = finish(game_job(plain.field("OOO / XXO / OOO", (0, 0), (1, 2))))
    run = game.after("DUR?LRUDLU")
    assert (run.headings, run.turns, run.distance, run.won) == ("RDL", 2, 5, True)
    assert run.route == game.best.route


@pytest.mark.parametrize("job", [game_job, traps_job])
def test_play_needs_both_ends(job):
    with pytest.raises(BoardError, match="no food"):
        finish(job(plain.field("OO", (0, 0))))
