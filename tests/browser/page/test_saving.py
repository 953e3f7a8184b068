import json

from playwright.sync_api import expect

from boarmaze.board import Board
from boarmaze.link import from_fragment
from data import ROOT
from visitor import link

OPEN = Board.empty(9, 7).with_ends((1, 3), (7, 3))
PREFIX = "boarmaze.board /some/maze/ "


def with_walls(*cells):
    return OPEN.with_costs(dict.fromkeys(cells, 0))


def draw(user, cell, *walls):
    user.drag(cell)
    user.expect_board(with_walls(cell, *walls))


def saved_boards(user):
    texts = user.page.evaluate("({...localStorage})").values()
    return {from_fragment(json.loads(text)["link"])[0] for text in texts}


def test_work_survives_a_reload_and_a_closed_tab(visit):
    user = visit(link(OPEN))
    assert saved_boards(user) == set()
    draw(user, (4, 3))
    user.page.reload()
    user.wait_drawable()
    draw(user, (4, 2), (4, 3))
    assert saved_boards(user) == {with_walls((4, 2), (4, 3))}
    user.page.close()
    visit(context=user.page.context).expect_board(with_walls((4, 2), (4, 3)))


def test_a_large_board_is_saved_even_if_the_page_is_left_at_once(visit, site_url):
    user = visit(link(Board.empty(1024, 1024).with_ends((0, 0), (1, 0))))
    user.drag((300, 300), (600, 300))
    user.page.goto(site_url + "NOTICES.txt")
    (board,) = saved_boards(user)
    assert board.floor_count < 1024 * 1024 - 290


def test_links_examples_and_files_destroy_nothing(visit):
    user = visit(link(OPEN))
    draw(user, (4, 3))
    other = visit(user.page.url, context=user.page.context)
    draw(other, (0, 0), (4, 3))
    user.page.reload()
    user.expect_board(with_walls((4, 3)))
    user.menu("examples")
    user.page.get_by_text("The classic field").click()
    user.open_file("S.G")
    user.expect_board(Board(["111"], (0, 0), (2, 0)))
    assert saved_boards(user) > {with_walls((4, 3)), with_walls((0, 0), (4, 3))}


def test_two_tabs_on_one_board_both_keep_their_work(visit):
    first = visit(link(OPEN))
    draw(first, (4, 3))
    second = visit(context=first.page.context)
    draw(second, (0, 0), (4, 3))
    draw(first, (8, 6), (4, 3))
    draw(second, (0, 1), (0, 0), (4, 3))
    assert saved_boards(second) == {with_walls((8, 6), (4, 3)), with_walls((0, 1), (0, 0), (4, 3))}


def test_name_reopen_delete_and_undo(visit):
    name = '<img src=x onerror="alert(1)"> & co'
    user = visit(link(OPEN))
    draw(user, (4, 3))
    user.menu("saved")
    user["saved-list"].get_by_label("Name").fill(name)
    user.page.keyboard.press("Tab")
    user.page.keyboard.press("Escape")
    user.menu("new")
    user["size-apply"].click()
    user.menu("saved")
    items = user["saved-list"].locator("li")
    expect(items.locator("img")).to_have_js_property("naturalWidth", 9)
    items.get_by_role("button", name="Delete").click()
    expect(user["saved-note"]).to_contain_text(name)
    assert saved_boards(user) == set()
    user["saved-note"].get_by_role("button", name="Undo").click()
    expect(items.get_by_label("Name")).to_have_value(name)
    items.get_by_role("button", name="Open").click()
    user.expect_board(with_walls((4, 3)))


def test_frozen_records_open_and_damaged_ones_are_left_alone(visit, new_context, site_url):
    frozen = (ROOT / "tests/frozen/saved-board-v1.json").read_text(encoding="utf-8")
    record = json.loads(frozen)
    damaged = {
        PREFIX + "cut": frozen[:40],
        PREFIX + "newer": json.dumps(record | {"version": 2}),
        PREFIX + "deep": "[" * 100_000,
        PREFIX + "bad link": json.dumps(record | {"saved": "2999", "link": record["link"][:-6]}),
    }
    stored = [{"name": k, "value": v} for k, v in (damaged | {PREFIX + "a": frozen}).items()]
    origin = {"origin": site_url.removesuffix("/some/maze/"), "localStorage": stored}
    user = visit(context=new_context(storage_state={"cookies": [], "origins": [origin]}))
    expect(user["notices"]).to_contain_text("damaged, or from a newer version: 4")
    user.expect_board(with_walls((4, 3)))
    draw(user, (0, 0), (4, 3))
    user.menu("saved")
    expect(user["saved-list"].get_by_label("Name").last).to_have_value(record["name"])
    assert user.page.evaluate("({...localStorage})").items() > damaged.items()


def test_full_storage_gets_a_notice(visit):
    user = visit(link(OPEN))
    user.page.evaluate(
        """() => {
            for (let size = 1 << 23; size >= 1; size >>= 1)
                try { localStorage.setItem(size, "x".repeat(size)) } catch {}
        }"""
    )
    draw(user, (4, 3))
    expect(user["notices"]).to_contain_text("not saved")
    user.expect_answer("cost", 8)


def test_blocked_storage_gets_a_notice(visit, new_context):
    context = new_context()
    context.add_init_script(
        """for (const area of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, area, { get() { throw new DOMException("no") } })"""
    )
    user = visit(context=context)
    user.drag((1, 2))
    expect(user["notices"]).to_contain_text("not saved")
    user.menu("saved")
    expect(user["saved-note"]).to_contain_text("full or blocked")
