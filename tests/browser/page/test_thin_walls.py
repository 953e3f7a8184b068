"""Thin walls under real input."""

from playwright.sync_api import expect

from boarmaze.board import Board
from visitor import PHONE, link

OPEN = Board.empty(6, 4).with_ends((0, 1), (5, 1))
FENCED = OPEN.with_thin_walls([((2, y), (3, y)) for y in range(3)])
INK = [31, 36, 48]


def test_thin_walls_are_drawn_solved_undone_saved_and_reopened(visit):
    user = visit(link(OPEN))
    user.wait_worker()
    user["thin-pen"].click()
    user.drag((2.55, -0.5), (2.3, 1), (2.7, 2.4))
    user.expect_board(FENCED)
    user.expect_answer("cost", 9)
    user.hover((2, 1))
    expect(user["inspect"]).to_contain_text("Thin walls: right")
    assert user.colour((2.5, 0)) == INK
    user["undo"].click()
    user.expect_answer("cost", 5)
    user["redo"].click()
    user.expect_answer("cost", 9)

    user["board"].focus()
    user.hover((2, 3))
    user.page.keyboard.press("Shift+ArrowRight")
    user.expect_answer("cost", "")
    user.page.keyboard.press("Space")
    user.expect_board(FENCED)
    user.expect_answer("cost", 9)
    user.page.goto(user.page.url.partition("#")[0])
    user.expect_answer("cost", 9)
    expect(user["thin-pen"]).to_have_attribute("aria-pressed", "true")


def test_a_finger_taps_a_thin_wall_away(visit):
    user = visit(link(FENCED), **PHONE)
    user.page.touchscreen.tap(*user.points((2.4, 1))[0])
    user.expect_answer("cost", 5)
