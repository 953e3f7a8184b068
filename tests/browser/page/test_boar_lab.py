import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import plain_boar
from boar_fields import scattered
from boarmaze.boar import boar_route
from boarmaze.board import Board
from boarmaze.link import from_fragment
from boarmaze.results import corners
from plain_boar import field
from visitor import link

SAMPLE = field("OOXOO/XOOOO/OOOOO/OOOOO/XOXXO", (3, 0), (0, 2))
TWO_RULES = field("OOOO/XOXO/XOOO/OOOO")
FORK = field("OOO/OXO/OOO/OXX", (1, 0), (2, 2))


def arrow_keys(route):
    for (x0, y0), (x1, y1) in pairwise(corners(route)):
        yield "Arrow" + (
            ("Right" if x1 > x0 else "Left") if y0 == y1 else "Down" if y1 > y0 else "Up"
        )


def test_the_hardest_pair_beside_the_users_own(visit):
    user = visit(link(SAMPLE, mode="boar"))
    _, (x, y), (fx, fy) = plain_boar.hardest(SAMPLE)[:3]
    expect(user["hardest-text"]).to_have_text(
        re.compile(rf"6 turns .* x={x}\sy={y} to x={fx}\sy={fy}")
    )
    user.drag((0, 2), (4, 4))
    turns, distance = plain_boar.best_from(SAMPLE, (3, 0))[4, 4]
    expect(user["own-text"]).to_contain_text(f"{turns} turn in {distance} cells")
    expect(user["show-own"]).to_have_attribute("aria-pressed", "true")
    user.expect_answer("turns", 6)


def test_heat_maps_pairs_and_histogram(visit):
    user = visit(link(SAMPLE, mode="boar"))
    pairs = [
        turns
        for start in plain_boar.floor(SAMPLE)
        for food, (turns, _) in plain_boar.best_from(SAMPLE, start).items()
        if food != start
    ]
    user.unfold("explain")
    expect(user["histogram"].locator("i").nth(2)).to_have_attribute(
        "title", f"2 turns: {pairs.count(2)}"
    )
    user["overlay"].select_option("starts")
    user.hover((1, 4))
    most = max(turns for turns, _ in plain_boar.best_from(SAMPLE, (1, 4)).values())
    expect(user["inspect"]).to_contain_text(f"· {most} turn")
    expect(user["legend"]).to_contain_text("0 to 6 turns")
    user["overlay"].select_option("foods")
    user.hover((4, 4))
    expect(user["inspect"]).to_contain_text("1 turn in 5 cells")
    user["pairs"].get_by_role("button").first.click()
    expect(user["own-text"]).to_contain_text("6 turns")


def test_both_rules_and_must_stop(visit):
    user = visit(link(TWO_RULES, mode="boar"))
    user.expect_answer("turns", 3)
    expect(user["rules-text"]).to_contain_text(
        "3 turns if the boar takes the least distance, and 2"
    )
    expect(user["legend"]).to_contain_text("By fewest turns")
    user.unfold("boar-options")
    user["rule"].select_option("fewest-turns")
    user.expect_answer("turns", 2)
    user["show-rules"].click()
    expect(user["own-text"]).to_contain_text("The other rule gives 3 turns")
    user["must-stop"].check()
    user.expect_answer("turns", plain_boar.hardest(TWO_RULES, "fewest-turns", True)[0])


def test_the_boar_runs_its_route(visit):
    user = visit(link(SAMPLE, mode="boar"))
    user["replay-boar"].click()
    expect(user["headline"]).to_have_text("Turn 6 of 6")
    expect(user["sentence"]).to_contain_text("eats the food")
    user["scrub"].fill("0")
    expect(user["headline"]).to_have_text("Turn 0 of 6")


def test_traps_undo_hint_and_a_run_that_is_not_the_best(visit):
    user = visit(link(FORK, mode="boar", overlay="traps"))
    expect(user["legend"]).to_contain_text("Traps: 2")  # Both ends of the left column.
    user["play"].click()
    user.page.keyboard.press("ArrowLeft")
    user.drag((0, 3))  # A click on where to go.
    expect(user["play-note"]).to_contain_text("trap")
    for _ in range(2):
        user["play-undo"].click()
    expect(user["play-distance"]).to_have_text("0")
    user["play-hint"].click()
    expect(user["play-note"]).to_have_text("Hint: run right.")
    user["steer-R"].click()
    user["steer-D"].click()
    expect(user["headline"]).to_have_text("A perfect run!")

    user = visit(link(TWO_RULES.with_ends((2, 3), (0, 0)), mode="boar", view="play"))
    for key in ("Right", "Up", "Left"):
        user.page.keyboard.press("Arrow" + key)
    expect(user["play-note"]).to_contain_text("The best run has 3 turns in 5 cells")
    user["play-restart"].click()
    expect(user["play-turns"]).to_have_text("0")


def test_make_a_puzzle_share_it_and_win_it_in_a_fresh_browser(visit):
    user = visit(link(SAMPLE, mode="boar"))
    user.unfold("workshop")
    user["new-puzzle"].click()
    board, _ = user.address(lambda _, options: options.view == "play")
    user["challenge"].click()
    expect(user["copy-link"]).to_be_enabled()
    friend = visit(user["link"].input_value())
    expect(friend["headline"]).to_have_text("Reach the food")
    for name in ("hardest-text", "directions"):
        expect(friend[name]).to_be_hidden()
    best = boar_route(board)
    for key in arrow_keys(best.route):
        friend.page.keyboard.press(key)
    expect(friend["headline"]).to_have_text("A perfect run!")
    expect(friend["play-turns"]).to_have_text(str(best.turns))


def test_harden_improves_is_one_undo_step_and_gives_way_to_drawing(visit):
    empty = Board.empty(8, 8).with_ends((0, 0), (7, 7))
    user = visit(link(empty, mode="boar"))
    user.unfold("workshop")
    user["harden"].click()
    expect(user["harden-note"]).to_have_text(re.compile(r"Best so far: [23]\d turns"))
    user["harden"].click()
    expect(user["harden"]).to_have_text("Make it harder")
    user.wait_done()
    turns = int(user["result"].get_attribute("data-turns"))
    assert turns >= 20
    user.address(lambda board, _: plain_boar.hardest(board)[0] == turns)
    user["undo"].click()
    user.expect_board(empty)

    user["harden"].click()
    expect(user["harden-note"]).to_contain_text("Best so far")
    user.drag((3, 3))
    expect(user["harden"]).to_have_text("Make it harder")


def test_a_long_analysis_shows_progress_and_gives_way_to_an_edit(visit):
    user = visit(link(scattered(128, 128, 0.1, seed=1), mode="boar"), wait=False)
    expect(user["progress"]).to_be_visible()
    expect(user["result"]).to_have_attribute("data-state", "solving")
    assert user["result"].get_attribute("data-turns") is None
    user["open-file"].set_input_files({"name": "f", "mimeType": "", "buffer": b"2\nOO\nOX"})
    user.expect_answer("turns", 1)
    expect(user["progress"]).to_be_hidden()


def test_past_the_limit_it_says_so_and_one_pair_still_works(visit):
    user = visit(link(Board.empty(129, 128).with_ends((0, 0), (128, 127)), mode="boar"))
    user.expect_answer("turns", "")
    expect(user["detail"]).to_contain_text("16,384")
    expect(user["own-text"]).to_contain_text("1 turn in 255 cells")


def test_done_never_stands_beside_another_boards_answer(visit):
    user = visit(link(Board.empty(9, 7).with_ends((1, 3), (7, 3))))
    # These listeners come after the page's own, so they see what each event has left behind.
    user.page.evaluate(
        """() => {
            window.states = [];
            for (const type of ["pointerdown", "click"])
                addEventListener(type, () => states.push(result.dataset.state));
        }"""
    )
    user.drag((4, 3))
    user.expect_answer("cost", 8)
    user["undo"].click()
    states = user.page.evaluate("states")
    assert (states[0], states[-1]) == ("solving", "solving")


def test_playing_the_hardest_pair_keeps_your_own_even_over_a_reload(visit):
    user = visit(link(SAMPLE, mode="boar"))
    user.drag((0, 2), (4, 4))
    user["show-hardest"].click()
    user["play"].click()
    hardest = SAMPLE.with_ends(*plain_boar.hardest(SAMPLE)[1:3])
    user.expect_board(hardest)
    user.page.reload()
    expect(user["headline"]).to_have_text("Reach the food")
    user["leave"].click()
    user.expect_board(SAMPLE.with_ends((3, 0), (4, 4)))


def test_a_challenge_hides_the_best_until_a_win_and_states_its_rules(visit):
    user = visit(link(FORK, mode="boar", view="play", must_stop=True, rule="fewest-turns"))
    expect(user["detail"]).to_contain_text("must stop on it")
    expect(user["play-rules"]).to_contain_text("fewest turns")
    assert "Best" not in user["score"].inner_text()
    user["steer-R"].click()
    user["steer-D"].click()
    expect(user["best-turns"]).to_be_visible()
    expect(user["best-distance"]).to_have_text("3")


@pytest.mark.parametrize(
    ("ends", "cause"), [(((0, 0), (1, 1)), "cannot reach"), ((None, None), "needs a start")]
)
def test_a_challenge_that_cannot_be_won_gets_no_link(visit, ends, cause):
    board = Board.empty(3, 3)
    user = visit(link(board.with_ends(*ends), mode="boar", overlay="own"))
    user["share"].click()
    user["as-challenge"].check()
    expect(user["link-warning"]).to_contain_text(cause)
    expect(user["copy-link"]).to_be_disabled()
    user["share-hardest"].click()
    expect(user["copy-link"]).to_be_enabled()
    assert boar_route(from_fragment(user["link"].input_value())[0]).turns == 1


@pytest.mark.parametrize("overlay", ["traps", "foods"])
def test_a_map_that_needs_the_ends_asks_for_them(visit, overlay):
    user = visit(link(FORK.with_ends(None, None), mode="boar", overlay=overlay))
    user.hover((0, 0))
    expect(user["headline"]).to_have_text("No start yet")
    expect(user["inspect"]).to_have_text("Column x=0, row y=0 · Floor")
    expect(user["legend"]).not_to_contain_text("Traps")
    user.drag((1, 0))
    user.expect_board(FORK.with_ends((1, 0), None))


@pytest.mark.parametrize("title", ["Ice floor", "The pocket"])
def test_undo_leaves_an_example_that_opens_in_another_view(visit, title):
    user = visit(link(SAMPLE))
    for undo in (user["undo"].click, lambda: user.page.keyboard.press("Control+z")):
        user.menu("examples")
        user.page.get_by_text(title).click()
        user.address(lambda _, options: options.view != "live")
        undo()
        user.address(lambda board, options: (board, options.mode) == (SAMPLE, "path"))
