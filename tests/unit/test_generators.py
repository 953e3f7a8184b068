"""Generated boards have the size asked, joined ends, and the shape that their kind promises."""

from hashlib import sha256
from itertools import product

import pytest

from boarmaze.generators import generate, generate_job
from boarmaze.jobs import finish
from boarmaze.messages import BoardError
from boarmaze.options import GENERATORS
from plain_path import plain_dijkstra

PERFECT = ("backtracker", "prim", "kruskal", "wilson", "division")
SIZES = [*product(range(1, 9), repeat=2), (31, 20), (20, 31), (1024, 1), (2, 1024)]

# Taken on Pyodide's Python 3.14. A link holds a kind and a seed, so these must never change.
DIGESTS = {
    "backtracker": "edf678a7666ac60e",
    "prim": "8bfef812f9e20d40",
    "kruskal": "86c9a9fdd4de89cd",
    "wilson": "6a0a35db07dbfbff",
    "division": "3f644571efe4c9cb",
    "braid": "f93bbc97382a8028",
    "caves": "bc9a7b1ef00900fd",
    "scatter": "433ae9752d10ed23",
    "terrain": "e8fd33745272a58c",
}


def loops(board):
    """How many more passages a connected board has than a tree of its floor would."""
    cells = [(x, y) for x in range(board.width) for y in range(board.height) if board.cost((x, y))]
    passages = sum(bool(board.cost(near)) for x, y in cells for near in ((x + 1, y), (x, y + 1)))
    return passages - (len(cells) - 1)


@pytest.mark.parametrize("kind", GENERATORS)
def test_every_size_is_exact_and_its_ends_are_joined(kind):
    for seed, (width, height) in enumerate(SIZES):
        board = generate(kind, width, height, seed)
        reached, _ = plain_dijkstra(board)
        assert (board.width, board.height) == (width, height)
        assert board.goal in reached
        assert board.cost(board.start) == board.cost(board.goal) == 1
        assert board.start != board.goal or width == height == 1
        assert kind == "terrain" or not board.has_costs
        assert kind == "scatter" or len(reached) == board.floor_count
        assert kind not in PERFECT or loops(board) == 0


@pytest.mark.parametrize("kind", [*PERFECT, "braid"])
def test_an_even_size_leaves_the_outer_wall_one_cell_thick(kind):
    rows = generate(kind, 12, 10, 1).rows
    for lines in (rows, list(zip(*rows, strict=True))):
        assert ["1" in line for line in lines] == [False, *[True] * (len(lines) - 2), False]


@pytest.mark.parametrize("seed", range(10))
def test_a_braid_has_loops(seed):
    assert loops(generate("braid", 5, 5, seed)) >= 1
    assert loops(generate("braid", 41, 41, seed)) >= 10


def test_wilson_makes_every_maze_about_equally_often():
    mazes = [generate("wilson", 7, 5, seed).rows for seed in range(1500)]
    counts = [mazes.count(maze) for maze in set(mazes)]
    assert len(counts) == 15  # The spanning trees of 3×2 rooms.
    assert 70 < min(counts) <= max(counts) < 130


def test_terrain_uses_every_cost():
    assert set("".join(generate("terrain", 64, 64, 1).rows)) == set("123456789")


@pytest.mark.parametrize("kind", ["caves", "scatter"])
def test_open_kinds_mix_walls_and_floor(kind):
    assert 0.4 < generate(kind, 64, 64, 1).floor_count / 64**2 < 0.8


@pytest.mark.parametrize("kind", GENERATORS)
def test_a_seed_gives_the_same_board_on_every_python(kind):
    board = generate(kind, 48, 31, 2**40 + 7)
    text = repr((board.rows, board.start, board.goal))
    assert sha256(text.encode()).hexdigest()[:16] == DIGESTS[kind]
    assert generate(kind, 48, 31, 7) != board


@pytest.mark.parametrize("kind", GENERATORS)
def test_a_large_board_reports_its_progress(kind):
    shares = []
    finish(generate_job(kind, 200, 200, 1), shares.append)
    assert len(set(shares)) > 2
    assert all(0 <= share <= 1 for share in shares)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (("spiral", 5, 5, 1), "no generator spiral"),
        (("", 5, 5, 1), "no generator"),
        (("prim", 0, 5, 1), "1 to 1,024 cells a side"),
        (("caves", 5, 10**9, 1), "1 to 1,024 cells a side"),
        (("prim", 5, 5, -1), "seed cannot be -1"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(question, cause):
    with pytest.raises(BoardError, match=cause):
        generate(*question)
