"""The board, and the small shared pieces around it: messages, jobs and results."""

import pytest

from boarmaze.board import MAX_SIDE, Board
from boarmaze.jobs import finish, part
from boarmaze.messages import BoardError, Message
from boarmaze.results import corners


def test_a_position_is_column_then_row():
    board = Board(["110", "019"], start=(1, 0), goal=(2, 1))
    assert (board.width, board.height, board.floor_count) == (3, 2, 4)
    assert (board.start, board.goal) == ((1, 0), (2, 1))
    assert [board.cost(cell) for cell in ((2, 1), (2, 0), (1, 0))] == [9, 0, 1]


@pytest.mark.parametrize("outside", [(-1, 0), (0, -1), (3, 0), (0, 2)])
def test_all_outside_is_wall(outside):
    board = Board.empty(3, 2)
    assert not board.contains(outside)
    assert board.cost(outside) == 0


@pytest.mark.parametrize(("row", "has"), [("010", False), ("121", True), ("900", True)])
def test_has_costs(row, has):
    assert Board(["111", row]).has_costs == has


@pytest.mark.parametrize("size", [(0, 1), (1, 0), (-1, 1), (MAX_SIDE + 1, 1), (1, 10**12)])
def test_a_size_past_the_limits_is_refused(size):
    with pytest.raises(BoardError, match="1 to 1,024 cells a side"):
        Board.empty(*size)


def test_the_largest_size_is_allowed():
    assert Board.empty(MAX_SIDE, MAX_SIDE).floor_count == 1024 * 1024


@pytest.mark.parametrize("row", ["11", "1111", "1x1", " 11", "1１1", "1\n1"])
def test_a_row_of_the_wrong_length_or_signs_is_refused(row):
    with pytest.raises(BoardError, match="Row y=1 is not 3 digits"):
        Board(["111", row])


@pytest.mark.parametrize(
    ("ends", "cause"),
    [
        (((1, 0), None), "start x=1 y=0 is on a wall"),
        ((None, (1, 0)), "goal x=1 y=0 is on a wall"),
        (((0, 1), None), "start x=0 y=1 is outside the 2×1 board"),
        ((None, (-2, 0)), "goal x=-2 y=0 is outside the 2×1 board"),
    ],
)
def test_ends_lie_on_floor(ends, cause):
    with pytest.raises(BoardError, match=cause):
        Board(["10"], *ends)
    with pytest.raises(BoardError, match=cause):
        Board(["10"]).with_ends(*ends)


def test_an_edit_makes_a_new_board_that_shares_its_unchanged_rows():
    board = Board(["111", "121", "131"], (0, 0), (2, 2))
    for edited in (
        board.with_costs({(1, 0): 0, (1, 1): 2}),
        board.painted([(0, 1, 1)], 0).painted([(1, 1, 1)], 2),
    ):
        assert edited == Board(["101", "121", "131"], (0, 0), (2, 2))
        assert edited.rows[1] is board.rows[1] and edited.rows[2] is board.rows[2]
    assert board.rows[0] == "111"


@pytest.mark.parametrize("costs", [{(2, 0): 1}, {(-1, 0): 1}, {(1, 0): 10}, {(0, 0): 0}])
def test_with_costs_refuses_a_bad_cell_or_cost(costs):
    with pytest.raises(BoardError):
        Board(["11"], (0, 0)).with_costs(costs)


def test_painting_is_clipped_and_spares_the_ends():
    board = Board(["311", "111"], (0, 0), (2, 0))
    assert board.painted([(0, -5, 9), (-1, 0, 2), (2, 0, 2), (1, 3, 4)], 0).rows == ("301", "111")
    assert board.painted([(0, 0, 2)], 7).rows == ("777", "111")


def test_boards_are_values():
    board = Board(["11"], (0, 0))
    assert len({board, Board(("11",), (0, 0)), Board(["11"]), Board(["12"], (0, 0))}) == 3
    assert repr(board) == "Board(['11'], start=(0, 0), goal=None)"
    with pytest.raises(AttributeError):
        board.start = (1, 0)


def test_a_message_is_translated_with_its_parts_and_leaves_values_as_text():
    message = Message("The {end} is {text}.", end=Message("goal"), text="{end}")
    assert str(message) == "The goal is {end}."
    assert message.text({"The {end} is {text}.": "{text}: {end}", "goal": "Ziel"}) == "{end}: Ziel"


def test_an_error_names_its_line_and_column():
    assert str(BoardError("Bad {what}.", line=2, column=5, what="x")) == "Line 2, column 5: Bad x."


def test_a_part_of_a_job_reports_its_stretch():
    def job():
        yield 0.0
        yield 0.5
        return "done"

    shares = []
    assert finish(part(job(), 0.5, 1.0), shares.append) == "done"
    assert shares == [0.5, 0.75]


def test_corners_are_the_ends_and_the_bends():
    route = ((0, 0), (1, 0), (2, 0), (3, 1), (4, 2), (4, 3))
    assert corners(route) == [(0, 0), (2, 0), (4, 2), (4, 3)]
