"""What the page does while Pyodide, or the rest of the page itself, has not arrived."""

from playwright.sync_api import expect

from boarmaze.reader import read
from data import CASES
from visitor import link

FIELD = read((CASES / "boar-sample.txt").read_bytes()).board
WATCH = """() => {
    window.changes = [];
    new MutationObserver((found) => changes.push(...found.map((each) => each.attributeName)))
        .observe(result, {attributes: true, childList: true, subtree: true});
}"""


def test_small_boards_are_answered_and_played_and_the_worker_takes_over_unseen(visit, new_context):
    context, held = new_context(), []
    context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    user = visit(context=context)
    user.expect_answer("cost", 80)
    expect(user["loading"]).to_be_hidden()
    user.drag((2, 4))
    user.expect_answer("cost", "")

    user.menu("examples")
    expect(user.page.locator("#examples-dialog progress")).to_be_visible()
    user.page.keyboard.press("Escape")
    user["undo"].click()
    user["replay-path"].click()
    expect(user["headline"]).to_have_text("Loading the full solver…")
    expect(user["loading"]).to_be_visible()

    user.page.goto(user.page.url.partition("#")[0] + link(FIELD, mode="boar"))
    user.expect_answer("turns", 6)
    user["play"].click()
    expect(user["headline"]).to_have_text("Reach the food")
    user.next_frame()
    user.page.evaluate(WATCH)
    picture = user["board"].evaluate("board => board.toDataURL()")
    spent = user["result"].get_attribute("data-solve-ms")
    held.pop().continue_()
    expect(user["result"]).not_to_have_attribute("data-solve-ms", spent)
    assert set(user.page.evaluate("changes")) == {"data-solve-ms"}
    assert user["board"].evaluate("board => board.toDataURL()") == picture


def test_a_part_that_failed_to_download_says_so_and_can_be_tried_again(visit, new_context):
    context = new_context()
    context.route("**/later.json", lambda route: route.fulfill(body="{cut"))
    user = visit(context=context)
    user["compare"].click()
    expect(user["notices"]).to_contain_text("could not be downloaded")
    context.unroute("**/later.json")
    user.page.get_by_role("button", name="Try again").click()
    expect(user["race-rows"]).to_contain_text("Dijkstra")


def test_a_search_outside_the_first_download_waits_for_the_worker(visit, new_context):
    context, held = new_context(), []
    context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    user = visit(
        link(read("[[0,1],[1,0]]").board.with_ends((0, 0), (1, 1)), king=True), context=context
    )
    user.expect_answer("cost", 1)
    user["algorithm"].select_option("jump-point")
    expect(user["headline"]).to_have_text("Loading the full solver…")
    while not held:
        user.next_frame()
    held.pop().continue_()
    user.expect_answer("cost", 1)
