"""Saved boards, on a dictionary in place of the browser's storage."""

import json

import pytest

from boarmaze.link import from_fragment
from data import ROOT
from ui.history import Work
from ui.shelf import Shelf

FROZEN = json.loads((ROOT / "tests" / "frozen" / "saved-board-v1.json").read_bytes())


class Storage(dict):
    set_fields, remove, names = dict.__setitem__, dict.pop, dict.keys

    def get_fields(self, key, names):
        return {name: self.get(key, {}).get(name) for name in names}


def opened(data):
    return Shelf(Storage(key=data), "").get("key")


def test_a_record_of_version_1_opens_whole():
    record = opened(FROZEN)
    board, _ = from_fragment(record.link)
    assert record.name == '迷路 "one"' and record.picture
    assert (board.width, board.height, board.start, board.cost((4, 3))) == (9, 7, (1, 3), 0)


@pytest.mark.parametrize("data", [{}, FROZEN | {"version": 2}, FROZEN | {"link": 5}])
def test_unreadable_data_is_counted_and_never_overwritten(data):
    storage = Storage({"p old": data})
    shelf, work = Shelf(storage, "p "), Work()
    work.key = "p old"
    shelf.save(work, "v1.a", "", "2026", "new")
    records, unreadable = shelf.records()
    assert ([record.key for record in records], unreadable) == (["p new"], 1)
    assert storage["p old"] == data


def test_a_picture_is_never_an_address():
    assert opened(FROZEN | {"picture": "https://example.org/a.png"}).picture == ""


def test_two_tabs_on_one_record_each_keep_their_drawing():
    shelf, one, other = Shelf(Storage({"elsewhere": FROZEN}), "p "), Work("Maze"), Work("Maze")
    shelf.save(one, "v1.a", "", "1", "first")
    other.key, other.stored = one.key, one.stored
    shelf.save(one, "v1.b", "", "2", "unused")
    shelf.save(other, "v1.c", "", "3", "second")
    records, _ = shelf.records()
    assert [(each.key, each.link) for each in records] == [
        ("p second", "v1.c"),
        ("p first", "v1.b"),
    ]
