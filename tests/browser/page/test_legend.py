"""The question about a text's symbols, and changing the answer later."""

from playwright.sync_api import expect

from boarmaze.board import Board

UNKNOWN = "Skkw\nwwkw\nwwkG\n"
RIGHT = Board(["1110", "0010", "0011"], (0, 0), (3, 2))


def role(user, symbol):
    return (
        user["legend-symbols"]
        .locator("li", has=user.page.get_by_text(symbol, exact=True))
        .locator("select")
    )


def test_an_unknown_alphabet_is_settled_and_can_be_changed_without_a_copy(visit):
    user = visit()
    user.open_file(UNKNOWN)
    expect(user["legend-question"]).to_be_visible()
    user.page.keyboard.press("Escape")
    user.expect_answer("cost", 80)

    user.open_file(UNKNOWN)
    expect(user["legend-symbols"]).to_contain_text("× 6")
    role(user, "w").select_option("wall")
    role(user, "k").select_option("floor")
    user["legend-apply"].click()
    user.expect_board(RIGHT)
    user.expect_answer("cost", 5)

    user["origin"].click()
    expect(user["legend-question"]).to_be_hidden()
    user["legend-swap"].click()
    expect(role(user, "k")).to_have_value("wall")
    user["legend-apply"].click()
    user.expect_board(Board(["1001", "1101", "1101"], (0, 0), (3, 2)))
    user.menu("saved")
    expect(user["saved-list"].locator("li")).to_have_count(1)
