"""Saved boards, on a dictionary in place of the browser's storage."""

import json
from itertools import count

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from boarmaze.board import Board
from boarmaze.link import from_fragment, to_fragment
from boarmaze.options import Options
from data import ROOT
from ui.editor.drawing import Drawing
from ui.editor.reshape import cleared
from ui.editor.session import Session
from ui.store.autosave import Autosave, is_due, saved_options
from ui.store.saved_boards import SavedBoards

FROZEN = json.loads((ROOT / "tests" / "frozen" / "saved-board-v1.json").read_bytes())
OPEN = Board.empty(4, 3).with_ends((0, 0), (3, 0))
TICKS = count()


class Storage(dict):
    set_fields, remove, names = dict.__setitem__, dict.pop, dict.keys

    def get_fields(self, key, names):
        return {name: self.get(key, {}).get(name) for name in names}


def tick():
    return f"{next(TICKS):09}"


class Tab:
    """The page's saving with no delays: a change is stored as soon as it is made."""

    def __init__(self, storage, link="", key=""):
        self.autosave = Autosave(SavedBoards(storage, "p "), from_fragment, tick, tick)
        drawing = self.autosave.resume(link, key) if link else self.autosave.latest()[0]
        self.session = Session(drawing or Drawing(OPEN, Options()))
        self.session.watch(self.save)

    def save(self):
        drawing = self.session.drawing
        if is_due(drawing):
            self.autosave.save(drawing, to_fragment(drawing.board, saved_options(drawing)), "")

    def address(self):
        session = self.session
        return to_fragment(session.board, session.options), self.autosave.key_of(session.drawing)

    def draw(self, cell):
        self.session.choose(view="live")
        self.session.press(cell)
        self.session.release()


def opened(data):
    return SavedBoards(Storage(key=data), "").get("key")


def test_a_record_of_version_1_opens_whole():
    record = opened(FROZEN)
    board, _ = from_fragment(record.link)
    assert record.name == '迷路 "one"' and record.picture
    assert (board.width, board.height, board.start, board.cost((4, 3))) == (9, 7, (1, 3), 0)


@pytest.mark.parametrize("data", [{}, FROZEN | {"version": 99}, FROZEN | {"link": 5}])
def test_unreadable_data_is_counted_and_never_overwritten(data):
    storage = Storage({"p old": FROZEN, "elsewhere": FROZEN})
    tab = Tab(storage)
    storage["p old"] = data
    tab.draw((0, 0))
    records, unreadable = tab.autosave.boards.records()
    assert (len(records), unreadable, storage["p old"]) == (1, 1, data)


def test_a_picture_is_never_an_address():
    assert opened(FROZEN | {"picture": "https://example.org/a.png"}).picture == ""


def test_a_deleted_board_is_saved_again_by_a_stroke_but_not_by_undo():
    storage = Storage()
    tab = Tab(storage)
    tab.draw((1, 1))
    tab.session.begin(OPEN)
    tab.autosave.delete(*storage, tab.session.drawings)
    tab.session.travel(-1)
    tab.session.travel(-1)
    assert storage == {}
    tab.draw((2, 2))
    assert len(storage) == 1


class Machine(RuleBasedStateMachine):
    """Two tabs on one storage. `expected` changes only where a rule edits, names or deletes."""

    cells = st.tuples(st.integers(0, 3), st.integers(1, 2))

    def __init__(self):
        super().__init__()
        self.storage = Storage()
        self.tabs = [Tab(self.storage), Tab(self.storage)]
        self.expected = {}

    @property
    def session(self):
        return self.tabs[0].session

    def stored(self):
        items = self.storage.items()
        return {key: (data["name"], from_fragment(data["link"])[0]) for key, data in items}

    def edited(self, before):
        """The board on screen is saved: over the board that it was, or as a new one."""
        key, board = self.session.drawing.key, self.session.drawing.board
        name, was = self.expected.get(key, (self.session.drawing.name, before))
        assert was == before
        self.expected[key] = name, board

    @rule(cell=cells)
    def draw(self, cell):
        before = self.session.drawing.board
        self.tabs[0].draw(cell)
        self.edited(before)

    @rule(by=st.sampled_from([-1, 1]))
    def undo_or_redo(self, by):
        drawing, before = self.session.drawing, self.session.drawing.board
        self.session.travel(by)
        if self.session.drawing is drawing and drawing.board != before and drawing.wanted:
            self.edited(before)

    @rule()
    def new(self):
        self.session.begin(OPEN)

    @rule()
    def clear(self):
        self.session.begin(cleared(self.session.board))

    @rule()
    def example(self):
        self.session.open(Drawing(OPEN.with_costs({(1, 1): 0}), Options(mode="boar"), "Example"))

    @rule()
    def link(self):
        self.session.open(self.tabs[0].autosave.resume(self.tabs[1].address()[0], ""))

    @rule(cell=cells)
    def harden(self, cell):
        self.session.begin(OPEN, "Harder", wanted=True)
        self.session.amend(OPEN.with_costs({cell: 0}))
        self.edited(None)

    @rule()
    def play(self):
        self.session.choose(mode="boar")
        self.session.play(self.session.drawing.board.with_ends((1, 0), (2, 0)))

    @rule(diagonal=st.booleans(), view=st.sampled_from(["live", "replay"]))
    def choose(self, diagonal, view):
        self.session.choose(diagonal=diagonal, view=view)

    @precondition(lambda self: self.expected)
    @rule(action=st.sampled_from(["rename", "delete", "undelete", "reopen"]), data=st.data())
    def in_my_boards(self, action, data):
        autosave, drawings = self.tabs[0].autosave, self.session.drawings
        key = sorted(self.expected)[data.draw(st.integers(0, len(self.expected) - 1))]
        if action == "rename":
            autosave.rename(key, "Named", drawings)
            self.expected[key] = "Named", self.expected[key][1]
        elif action == "delete":
            autosave.delete(key, drawings)
            del self.expected[key]
        elif action == "undelete":
            autosave.undelete(autosave.delete(key, drawings), drawings)
        else:
            self.session.open(autosave.reopen(autosave.boards.get(key)))

    @rule()
    def change_tabs(self):
        self.tabs.reverse()

    @rule()
    def open_a_tab(self):
        self.tabs = [Tab(self.storage), self.tabs[0]]

    @rule()
    def reload(self):
        self.tabs[0] = Tab(self.storage, *self.tabs[0].address())

    @invariant()
    def every_saved_board_is_as_its_last_edit_left_it(self):
        assert self.stored() == self.expected


TestNoSequenceLosesABoard = Machine.TestCase
TestNoSequenceLosesABoard.settings = settings(
    max_examples=150, stateful_step_count=40, derandomize=True, deadline=None, database=None
)
