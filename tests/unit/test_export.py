import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import any_board
from any_board import seeded
from boarmaze import Board, BoardError, read, shortest_path, write
from boarmaze.export import FORMATS, exact_text, solved_text
from data import CASES, ROOT

FROZEN = [
    json.loads(line) for line in (ROOT / "tests/frozen/exports-v1.jsonl").read_text().splitlines()
]
thorough = settings(seeded, max_examples=400)


def notes_of(board, format, route=None):
    return " ".join(map(str, write(board, format, route).notes))


def test_the_samples_are_written_byte_for_byte():
    maze, solved, field = (
        (CASES / name).read_text()
        for name in ("maze-sample.txt", "maze-sample.solved.txt", "boar-sample.txt")
    )
    board = read(maze).board
    assert write(board, "classic") == (maze, ())
    assert write(board, "classic", shortest_path(board).route) == (solved, ())
    assert write(read(field).board, "boar") == (field, ())


@pytest.mark.parametrize("case", FROZEN, ids=lambda case: f"{case['name']}, {case['format']}")
def test_files_once_saved_keep_their_text_and_their_meaning(case):
    board = Board(case["rows"], case["start"], case["goal"])
    assert write(board, case["format"]) == (case["text"], ())
    assert read(case["text"]).board == board


@thorough
@given(any_board.boards(), st.sampled_from(FORMATS))
def test_an_export_has_notes_exactly_when_it_reads_back_as_another_board(board, format):
    text, notes = write(board, format)
    again = read(text).board
    assert (again == board) == (not notes)
    assert again.start == board.start
    assert [[cell == "0" for cell in row] for row in again.rows] == [
        [cell == "0" for cell in row] for row in board.rows
    ]


@seeded
@given(any_board.boards(any_board.PLAIN), st.booleans())
def test_classic_text_survives_its_route_and_trimmed_lines(board, solve):
    assume(board.start != board.goal or not board.start)
    route = shortest_path(board).route if solve and board.start and board.goal else None
    text = write(board, "classic", route).text
    assert read(text).board == board
    assert read("\n".join(line.rstrip() for line in text.splitlines())).board == board


@thorough
@given(any_board.boards())
def test_exact_text_keeps_costs_and_both_ends(board):
    assume(board.start and board.goal)
    assert read(exact_text(board)).board == board


def test_the_answer_keeps_digits_off_the_route():
    board = Board(["1921", "1110"], (0, 0), (3, 0))
    assert solved_text(board, shortest_path(board).route) == "S9$G\n$$$*\n"
    assert solved_text(board, None) == "S92G\n111*\n"


@pytest.mark.parametrize("format", ["classic", "boar"])
def test_formats_without_costs_say_so(format):
    assert "cannot hold costs" in notes_of(Board(["15"]), format)


def test_other_losses_are_named():
    assert "x=1 y=0 hides its cell's cost of 5" in notes_of(Board(["15"], goal=(1, 0)), "csv")
    assert "share a cell" in notes_of(Board(["11"], (0, 0), (0, 0)), "classic")
    assert "cannot hold the route" in notes_of(Board(["11"]), "csv", ((0, 0), (1, 0)))


def test_an_unknown_format_is_refused():
    with pytest.raises(BoardError, match="no export format pdf"):
        write(Board(["1"]), "pdf")
