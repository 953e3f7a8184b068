"""The worker's side of the wire, without a browser."""

import json

import pytest
from boarmaze.service.memo import Memo

from boar_fields import scattered
from boarmaze.board import Board
from boarmaze.jobs import finish
from boarmaze.service import desk, path

OPEN = Board.empty(5, 3).with_ends((0, 1), (4, 1))


class Wire:
    def __init__(self):
        self.replies = []
        self.desk = desk.Desk(lambda text, _: self.replies.append(json.loads(text)))

    def ask(self, edition, board, questions, changed=None, **rest):
        rows = [[y, board.rows[y]] for y in changed or range(board.height)]
        change = {"height": board.height, "rows": rows, "start": board.start, "goal": board.goal}
        message = {"edition": edition, "board": change, "ask": questions, **rest}
        self.desk.receive(json.dumps(message))

    def answers(self):
        while self.desk.busy:
            self.desk.work()
        return [reply for reply in self.replies if "progress" not in reply]


@pytest.fixture
def wire(monkeypatch):
    """A desk that takes one step of a job at a time, whatever the machine's speed."""
    monkeypatch.setattr(desk, "SLICE_SECONDS", 0)
    return Wire()


def test_of_a_burst_of_edits_only_the_newest_is_solved(wire, monkeypatch):
    solved, flood_job = [], path.flood_job
    monkeypatch.setattr(
        path, "flood_job", lambda board, **how: solved.append(board) or flood_job(board, **how)
    )
    wire.ask(1, OPEN, {"path": {}})
    wire.ask(2, OPEN.with_costs({(2, 0): 0}), {"path": {}}, changed=[0])
    wire.ask(3, OPEN.with_costs({(2, 1): 0}), {"path": {}}, changed=[1])
    (answer,) = wire.answers()
    assert (answer["edition"], answer["value"]["cost"]) == (3, 6)
    assert solved == [OPEN.with_costs({(2, 0): 0, (2, 1): 0})]


def test_a_long_analysis_gives_way_to_an_edit(wire):
    wire.ask(1, scattered(64, 64, 0.25, seed=1), {"boar": {}})
    for _ in range(5):
        wire.desk.work()
    wire.ask(2, OPEN, {"boar": {}})
    assert [(each["edition"], each["value"]["turns"]) for each in wire.answers()] == [(2, 1)]


def test_urgent_questions_go_first_and_dropped_ones_are_not_answered(wire):
    wire.ask(1, OPEN, {"rules": {}, "survey": {}, "boar": {}, "own": {}})
    wire.desk.receive(json.dumps({"drop": ["survey"]}))
    assert [each["question"] for each in wire.answers()] == ["own", "boar", "rules"]


def test_a_refusal_is_a_reply_and_the_desk_goes_on(wire):
    wire.ask(1, OPEN, {"read": {"dialect": ""}, "path": {}})
    wire.desk.receive(
        json.dumps({"edition": -1, "ask": {"read": {"dialect": ""}}}), lambda _: b"S?G"
    )
    refusal, answer = wire.answers()
    assert "error" in refusal and refusal["edition"] == -1
    assert answer["value"]["cost"] == 4


def test_a_job_left_halfway_is_carried_on_until_its_inputs_change():
    steps = []

    def count():
        for step in range(3):
            steps.append(step)
            yield step / 3
        return len(steps)

    memo = Memo()
    next(memo.get("count", "a", count))
    assert [finish(memo.get("count", inputs, count)) for inputs in "aab"] == [3, 3, 6]
