"""What the shortest path's views show, and what their buttons do."""

import math

from boarmaze.board import Board
from boarmaze.jobs import finish
from boarmaze.path.trace import trace_job
from fake_page import Page

MARSH = Board(["11111", "19991", "11111"], (0, 1), (4, 1))


def test_step_scrub_play_and_draw():
    board = Board.empty(7, 5).with_ends((3, 2), (6, 4))
    trace = finish(trace_job(board, diagonal=False, algorithm="dijkstra"))
    page = Page(board)
    page.click("replay-path")
    assert page["step-count"].text == f"0 / {trace.steps}"
    page.click("step-forward", "step-forward", "step-back")
    assert page["sentence"].text == str(trace.frame(1).sentence).replace("\u00a0", " ")
    assert page["queue-rows"].column(0) == ["x=3 y=1", "x=2 y=2", "x=4 y=2", "x=3 y=3"]
    page.act("scrub", "17")
    page.choose("speed", "10")
    page.click("run")
    page.wait(0.6)  # The first frame only starts the clock.
    assert (page.session.options.step, page["run"]["aria-label"]) == (22, "Pause")
    page.wait(3)
    assert (page.session.options.step, page.views.current.running) == (trace.steps, False)
    page.drag((0, 0))
    assert (page.shows("timeline"), page["headline"].text) == (False, "5 steps")


def test_pointing_shows_a_cells_cost_and_route():
    page = Page(MARSH)
    page.hover((2, 2))
    assert page["inspect"].text == "Column x=2, row y=2 · Floor · Cost 3 from the start"
    assert [style for style, *_ in page.scene.routes] == ["preview", "route"]


def test_the_race_flags_routes_that_are_not_the_cheapest():
    page = Page(MARSH)
    page.click("compare")
    assert page["race-rows"].column(1)[:4] == ["6", "6", *["28, not the cheapest"] * 2]
    assert page["headline"].text == "4 searches"
    page.wait(3)
    assert "not the cheapest" in page["pane-note-3"].text


def test_racers_are_chosen_and_one_that_refuses_spoils_no_other():
    page = Page(MARSH, view="compare", algorithm="jump-point")
    for name in ("astar", "bfs", "greedy"):
        page.choose("racer-" + name, "")
    assert page["racer-dijkstra"]["disabled"] == "" and not page.shows("heuristic")
    page.choose("racer-jump-point")
    page.choose("racer-bidirectional")
    assert page["race-rows"].column(1) == ["6", "6", "Cannot run"]
    assert "cannot run on costs" in page["pane-note-2"].text
    assert (page["headline"].text, page.session.options.racers) == ("3 searches", 0b1100001)
    page.click("leave")
    assert "cannot run on costs" in page["detail"].text


def test_only_the_options_that_apply_show():
    page, names = Page(MARSH), ("heuristic", "weight", "king", "straight")
    assert [name for name in names if page.shows(name)] == ["straight"]
    page.choose("algorithm", "astar")
    page.choose("weight", "1.2")
    assert [name for name in names if page.shows(name)] == ["heuristic", "weight"]
    assert "can miss the cheapest route, but found it" in page["detail"].text
    page.choose("diagonal")
    page.choose("king")
    assert (page.answer, page["cut-corners"][".checked"]) == ("4", True)
    page.choose("diagonal", "")
    assert (page.answer, page.shows("king")) == ("6", False)


def test_options_change_the_answer():
    page = Page(MARSH)
    page.choose("algorithm", "greedy")
    assert (page.answer, page["straight"]["disabled"]) == ("28", "")
    assert "missed the cheapest route, which costs 6" in page["detail"].text
    page.choose("algorithm", "astar")
    page.choose("diagonal")
    assert math.isclose(float(page.answer), 2 + 2 * math.sqrt(2))


def test_an_option_is_never_in_force_out_of_sight():
    assert not Page(MARSH)["path-options"][".open"]
    page = Page(MARSH, straight=True)
    assert page["path-options"][".open"] and page["straight"][".checked"]


def test_a_board_too_large_to_replay_says_so():
    page = Page(Board.empty(1024, 600).with_ends((0, 0), (5, 0)), view="replay")
    assert page["headline"].text == "Nothing to replay"
    page.click("leave")
    assert page["headline"].text == "5 steps"


def test_a_replay_reports_its_own_search_at_its_own_step():
    page = Page(Board(["1991", "1111"], (0, 0), (3, 0)), algorithm="greedy", view="replay", step=2)
    for cell, fact in (
        ((1, 0), "Settled at cost 9"),
        ((1, 1), "Waiting at cost 10"),
        ((3, 1), "Not reached at this step"),
    ):
        page.hover(cell)
        assert fact in page["inspect"].text
    page.act("scrub", "4")
    assert "Not the cheapest: 5 exists" in page["sentence"].text


def test_the_whole_queue_can_be_shown():
    page = Page(Board.empty(41, 41).with_ends((20, 20), (0, 0)), view="replay", step=41)
    for rows in (6, 20, 6):
        assert len(page["queue-rows"].children) == rows
        page.click("queue-more")


def test_missing_ends_are_asked_for():
    page = Page(Board.empty(4, 2))
    assert (page.answer, page["headline"].text) == ("", "No start yet")
    page.drag((0, 0))
    assert page["headline"].text == "No goal yet"
    page.drag((3, 1))
    assert page.answer == "4"


def test_directions_follow_the_route():
    page = Page(Board(["111", "001"], (0, 0), (2, 1)))
    page.choose("directions")
    legs = [leg.text for leg in page["directions-list"].children]
    assert legs == ["Go right 2 cells, to x=2 y=0", "Go down 1 cell, to x=2 y=1"]
    page.drag((1, 0))
    assert page["directions-note"].text == "There is no route to follow."
