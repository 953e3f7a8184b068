import math

from playwright.sync_api import expect

from boarmaze.board import Board
from boarmaze.generators import generate
from boarmaze.jobs import finish
from boarmaze.options import GENERATORS
from boarmaze.path.trace import trace_job
from visitor import link

MARSH = Board(["11111", "19991", "11111"], (0, 1), (4, 1))
FRONTIER_COLOUR = [0xFF, 0xD3, 0x5C]


def test_step_scrub_play_and_share_a_step(visit):
    board = Board.empty(7, 5).with_ends((3, 2), (6, 4))
    trace = finish(trace_job(board, diagonal=False, algorithm="dijkstra"))
    user = visit(link(board), reduced_motion="reduce")
    user["replay-path"].click()
    expect(user["step-count"]).to_have_text(f"0 / {trace.steps}")
    for name in ("step-forward", "step-forward", "step-back"):
        user[name].click()
    expect(user["sentence"]).to_have_text(str(trace.frame(1).sentence))
    cells = user["queue-rows"].locator("td:first-child")
    expect(cells).to_have_text(["x=3 y=1", "x=2 y=2", "x=4 y=2", "x=3 y=3"])
    assert user.colour((3.3, 0.7)) == FRONTIER_COLOUR

    user["scrub"].fill("17")
    friend = visit(user.shared_link())
    expect(friend["sentence"]).to_have_text(str(trace.frame(17).sentence))
    friend["speed"].select_option("Fast")
    friend["run"].click()
    friend.address(lambda _, options: options.step == trace.steps)
    friend.drag((0, 0))
    expect(friend["timeline"]).to_be_hidden()
    expect(friend["headline"]).to_have_text("5 steps")


def test_pointing_shows_a_cells_cost_and_route(visit):
    user = visit(link(MARSH))
    before = user.colour((1, 2))
    user.hover((2, 2))
    expect(user["inspect"]).to_have_text("Column x=2, row y=2 · Floor · Cost 3 from the start")
    assert user.colour((1, 2)) != before


def test_the_race_flags_routes_that_are_not_the_cheapest(visit):
    user = visit(link(MARSH))
    user["compare"].click()
    costs = user["race-rows"].locator("td:nth-child(2)")
    expect(costs).to_have_text(["6", "6", "28, not the cheapest", "28, not the cheapest"])
    expect(user["pane-note-3"]).to_contain_text("not the cheapest")


def test_options_change_the_answer_and_travel_in_the_link(visit):
    user = visit(link(MARSH))
    user.unfold("path-options")
    user["algorithm"].select_option("greedy")
    user.expect_answer("cost", 28)
    expect(user["detail"]).to_contain_text("missed the cheapest route, which costs 6")
    user["algorithm"].select_option("astar")
    user["diagonal"].check()
    user["straight"].check()
    friend = visit(user.shared_link())
    assert math.isclose(float(friend["result"].get_attribute("data-cost")), 2 + 2 * math.sqrt(2))
    for name in ("diagonal", "straight"):
        expect(friend[name]).to_be_visible()
        expect(friend[name]).to_be_checked()
    expect(friend["algorithm"]).to_have_value("astar")


def test_generators_give_the_same_boards_as_the_package(visit):
    user, seed = visit(), 2**40 + 7
    for kind in GENERATORS:
        user.menu("generate")
        user["kind"].select_option(kind)
        for name, value in (("width", 22), ("height", 15), ("seed", seed)):
            user[name].fill(str(value))
        user["size-apply"].click()
        board, options = user.address(lambda _, options, kind=kind: options.generator == kind)
        assert (board, options.seed) == (generate(kind, 22, 15, seed), seed)


def test_a_board_too_large_to_replay_says_so(visit):
    user = visit(link(Board.empty(1024, 600).with_ends((0, 0), (5, 0)), view="replay"))
    expect(user["headline"]).to_have_text("Nothing to replay")
    user["leave"].click()
    expect(user["headline"]).to_have_text("5 steps")


def test_a_replay_reports_its_own_search_at_its_own_step(visit):
    board = Board(["1991", "1111"], (0, 0), (3, 0))
    user = visit(link(board, algorithm="greedy", view="replay", step=2))
    for cell, fact in (
        ((1, 0), "Settled at cost 9"),
        ((1, 1), "Waiting at cost 10"),
        ((3, 1), "Not reached at this step"),
    ):
        user.hover(cell)
        expect(user["inspect"]).to_contain_text(fact)
    user["scrub"].fill("4")
    expect(user["sentence"]).to_contain_text("Not the cheapest: 5 exists")


def test_the_whole_queue_can_be_shown_and_a_dialog_pauses_the_replay(visit):
    board = Board.empty(41, 41).with_ends((20, 20), (0, 0))
    user = visit(link(board, view="replay", step=41))
    expect(user["queue-rows"].locator("tr")).to_have_count(6)
    user["queue-more"].click()
    expect(user["queue-rows"].locator("tr")).to_have_count(20)
    user["run"].click()
    user.menu("help")
    expect(user["run"]).to_have_attribute("aria-label", "Play the replay")


def test_compare_with_no_goal_still_shows_the_board(visit):
    user = visit(link(Board(["101"], (0, 0)), view="compare"))
    expect(user["detail"]).to_contain_text("no goal")
    expect(user["pane-name-3"]).to_have_text("Greedy best-first")
    user.page.wait_for_function(
        """() => {
            const pane = document.getElementById("pane-3");
            const pen = pane.getContext("2d");
            return pen.getImageData(pane.width / 2, pane.height / 2, 1, 1).data[3];
        }"""
    )
