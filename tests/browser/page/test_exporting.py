import xml.etree.ElementTree as ElementTree

from playwright.sync_api import expect

from boarmaze.board import Board
from boarmaze.reader import read
from data import CASES
from visitor import link


def download(user, form):
    user["export-format"].select_option(form)
    with user.page.expect_download() as caught:
        user["export-download"].click()
    return caught.value.suggested_filename, caught.value.path().read_bytes()


def test_the_result_is_copied_and_downloaded_in_every_format(visit):
    user = visit(permissions=["clipboard-read", "clipboard-write"])
    user.menu("export")
    for name in ("maze-sample.solved.txt", "maze-sample.txt"):
        user["export-copy"].click()
        expect(user["export-note"]).to_have_text("Copied.")
        assert user.page.evaluate("navigator.clipboard.readText()") == (CASES / name).read_text()
        user["export-route"].click()
    user.page.keyboard.press("Escape")

    text = (CASES / "dialects/classic.txt").read_bytes()
    user.open_file(text, "a&b.txt")
    user.expect_answer("cost", 12)
    user.menu("export")
    for form in ("boar", "csv", "exact", "classic"):
        assert read(download(user, form)[1]).board == read(text).board
    name, svg = download(user, "svg")
    picture = ElementTree.fromstring(svg)
    assert name == "a&b.svg"
    assert {"a&b.txt", "route"} <= set(picture.itertext())
    name, png = download(user, "png")
    assert name == "a&b.png"
    assert (png[1:4], int.from_bytes(png[16:20])) == (b"PNG", 2 * int(picture.get("width")))
    user.page.keyboard.press("Escape")

    user.go(link(Board(["1991", "1111"], (0, 0), (3, 0)), algorithm="greedy"))
    user.menu("saved")
    user["keep"].click()
    user.page.keyboard.type("Lesson 3.2 terrain")
    user.page.keyboard.press("Escape")
    user.menu("export")
    name, svg = download(user, "svg")
    assert name == "Lesson 3.2 terrain.svg" and b"Not the cheapest: 5 exists" in svg
    user.page.keyboard.press("Escape")

    user.go(link(Board(["191"], (0, 0), (2, 0))))
    user.menu("export")
    user["export-format"].select_option("classic")
    expect(user["export-warning"]).to_contain_text("cannot hold costs")
    user["export-format"].select_option("csv")
    expect(user["export-text"]).to_have_value("S,9,G\n")
    expect(user["export-warning"]).to_be_hidden()


def test_printing_gives_the_board_or_else_the_preview(visit):
    user = visit(color_scheme="dark")
    user.page.emulate_media(media="print")
    for name in ("board", "headline", "legend"):
        expect(user[name]).to_be_visible()
    assert user.page.locator("button:visible, summary:visible, #hint:visible").count() == 0
    assert user.page.pdf().count(b"/Type /Page\n") == 1
    user.page.emulate_media(media="screen")

    user.menu("export")
    user["export-route"].uncheck()
    user.page.emulate_media(media="print")
    expect(user["sheet"].locator("pre")).to_have_text((CASES / "maze-sample.txt").read_text())
    for name in ("board", "headline", "export-dialog"):
        expect(user[name]).to_be_hidden()
    user.page.emulate_media(media="screen")
    user["export-format"].select_option("svg")
    user.page.emulate_media(media="print")
    expect(user["sheet"].locator("img")).to_be_visible()
    assert user.page.pdf().count(b"/Type /Page\n") == 1
