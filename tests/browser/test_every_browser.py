"""The main flows, from the built site, in each engine."""

import base64
import re
import struct
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import pytest

from boarmaze.board import Board, Position
from boarmaze.reader import read
from data import CASES
from hosting import Host
from visitor import link
from webdriven import ENGINES, Window

MAZE, FIELD = (read((CASES / f"{name}-sample.txt").read_bytes()).board for name in ("maze", "boar"))
IOS_CANVAS_PIXELS = 4096 * 4096

# WebDriver has no way to a download, so the link that starts one hands over its file instead.
CATCH_DOWNLOAD = """void (window.download = new Promise((done) => {
    HTMLAnchorElement.prototype.click = async function () {
        const reader = new FileReader();
        reader.onload = () => done(reader.result.split(",")[1]);
        reader.readAsDataURL(await (await fetch(this.href)).blob());
    };
}))"""
COUNT_COLOURS = """download.then(async (text) => {
    const picture = Object.assign(new Image(), {src: `data:image/png;base64,${text}`});
    await picture.decode();
    const pen = document.createElement("canvas").getContext("2d");
    pen.drawImage(picture, 0, 0, 300, 150);
    return new Set(new Uint32Array(pen.getImageData(0, 0, 300, 150).data.buffer)).size;
})"""


@pytest.fixture(scope="module", params=ENGINES)
def window(request: pytest.FixtureRequest) -> Iterator[Window]:
    with ENGINES[request.param]() as driver:
        yield Window(driver)


@pytest.fixture
def host(site_dir: Path) -> Iterator[Host]:
    """On a port of its own, so that each test starts with empty storage."""
    with Host(site_dir.parent) as host:
        yield host


def walls(board: Board) -> list[tuple[Position, Position]]:
    return [
        ((run.start(), y), (run.end() - 1, y))
        for y, row in enumerate(board.rows)
        for run in re.finditer("0+", row)
    ]


def begin_board(window: Window, width: int, height: int) -> None:
    window.click("menu-button", "new")
    window.type("width", width)
    window.type("height", height)
    window.click("size-apply")
    window.expect_rows(Board.empty(width, height).rows)


@pytest.mark.parametrize(
    ("mode", "sample", "answer"),
    [("path", MAZE, ("cost", 80)), ("boar", FIELD.with_ends((0, 0), (4, 0)), ("turns", 6))],
    ids=["maze", "field"],
)
def test_a_sample_is_drawn_solved_undone_saved_linked_and_reopened(
    window: Window, host: Host, mode: str, sample: Board, answer: tuple[str, int]
) -> None:
    url = host.url + "maze/"

    def expect_sample() -> None:
        window.wait(lambda: window.board() == sample)
        window.expect(*answer)

    window.visit(url)
    begin_board(window, sample.width, sample.height)
    window.click("tools-button")
    for tool, cell in (("tool-start", sample.start), ("tool-goal", sample.goal)):
        window.click(tool)
        window.drag((cell, cell))
    window.click("tool-pen", f"mode-{mode}")
    window.drag(*walls(sample))
    expect_sample()

    (x0, y), (x1, _) = walls(sample)[-1]
    window.click("undo")
    window.expect_rows(sample.painted([(y, x0, x1)], 1).rows)
    window.click("redo")
    expect_sample()

    window.click("share")
    window.wait(window["copy-link"].is_enabled)
    shared = window["link"].get_property("value")

    window.visit(url)
    expect_sample()
    begin_board(window, 3, 2)
    window.click("menu-button", "saved")
    oldest = "(//*[@id='saved-list']//button[normalize-space()='Open'])[last()]"
    window.driver.find_element("xpath", oldest).click()
    expect_sample()

    window.wait(lambda: window.value("navigator.serviceWorker.controller !== null"))
    window.visit(shared.replace("127.0.0.1", "localhost"))  # which shares no storage
    expect_sample()
    host.down = True
    window.visit(shared)
    expect_sample()


def export(window: Window, form: str) -> bytes:
    window.choose("export-format", form)
    window.value(CATCH_DOWNLOAD)
    window.click("export-download")
    return base64.b64decode(window.value("download"))


@pytest.mark.parametrize(
    "board", [MAZE, Board(Board.empty(1024, 1024).rows, (0, 0), (1023, 1023))], ids=["maze", "huge"]
)
def test_a_png_is_twice_its_svg_or_as_large_as_ios_allows(
    window: Window, host: Host, board: Board
) -> None:
    window.visit(f"{host.url}maze/{link(board)}")
    window.click("menu-button", "export")
    svg = ElementTree.fromstring(export(window, "svg"))
    full = [2 * float(svg.attrib[side]) for side in ("width", "height")]
    scale = min(1, (IOS_CANVAS_PIXELS / (full[0] * full[1])) ** 0.5)
    width, height = struct.unpack(">II", export(window, "png")[16:24])
    assert width * height <= IOS_CANVAS_PIXELS
    expected = [side * scale for side in full]
    assert [width, height] == pytest.approx(expected, rel=0 if scale == 1 else 0.05)
    assert window.value(COUNT_COLOURS) > 2


def test_the_compare_panes_lie_inside_the_stage(window: Window, host: Host) -> None:
    window.visit(host.url + "maze/")
    window.click("compare")
    window.wait(lambda: window["race-rows"].text)
    for size in ((800, 600), (1280, 900)):
        window.driver.set_window_size(*size)
        window.settle()
        stage, *panes = window.value(
            "[...document.querySelectorAll('#stage, #panes canvas')]"
            ".map((part) => part.getBoundingClientRect().toJSON())"
        )
        assert len(panes) == 4
        for pane in panes:
            assert stage["left"] - 1 <= pane["left"] < pane["right"] <= stage["right"] + 1
            assert stage["top"] - 1 <= pane["top"] < pane["bottom"] <= stage["bottom"] + 1
