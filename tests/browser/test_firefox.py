"""The main flow in Firefox."""

import pytest

import browsers
import firefox
from boarmaze.boar import hardest_pair
from boarmaze.board import Board
from boarmaze.link import from_fragment
from hosting import Host
from visitor import link

EMPTY = Board(Board.empty(5, 4).rows, (0, 1), (4, 1))
DRAWN = Board(["11011"] * 3 + ["11111"], (0, 1), (4, 1))
TURNS = hardest_pair(DRAWN).turns


@pytest.fixture
def window(tmp_path):
    assert browsers.firefox(), "Install Firefox, or set BOARMAZE_FIREFOX to its program."
    with firefox.launch(browsers.firefox(), tmp_path) as window:
        yield window


def expect_answer(window, name, value):
    window.wait_for(f"document.getElementById('result').dataset.{name} === '{value}'")


def draw(window, *cells):
    box = window.value("document.getElementById('board').getBoundingClientRect()")
    view = window.value("({...document.getElementById('board').dataset})")
    left, top, cell = (float(view[name]) for name in ("left", "top", "cell"))
    left, top = left + box["x"], top + box["y"]
    window.drag(*[(left + (x + 0.5) * cell, top + (y + 0.5) * cell) for x, y in cells])


def test_draw_see_both_answers_share_and_return_offline(window, site_dir):
    with Host(site_dir.parent) as host:
        url = f"{host.url}{site_dir.name}/"
        window.visit(url + link(EMPTY))
        expect_answer(window, "cost", 4)
        draw(window, (2, 0), (2, 2))
        expect_answer(window, "cost", 8)
        window.click("mode-boar")
        expect_answer(window, "turns", TURNS)
        window.click("share")
        window.wait_for("!document.getElementById('copy-link').disabled")
        shared = window.wait_for("document.getElementById('link').value")
        board, options = from_fragment(shared.partition("#")[2])
        assert (board, options.mode) == (DRAWN, "boar")
        window.wait_for("navigator.serviceWorker.controller !== null")

        window.visit(shared, as_stranger=True)
        expect_answer(window, "turns", TURNS)

        host.down = True
        window.visit(url + link(DRAWN))
        expect_answer(window, "cost", 8)
