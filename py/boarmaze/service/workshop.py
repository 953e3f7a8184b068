"""Questions that make boar fields: a harder one, a stretch of search at a time, or a puzzle."""

from time import perf_counter

from boarmaze.boar.harden import Search
from boarmaze.boar.puzzles import puzzle_job
from boarmaze.jobs import Job
from boarmaze.service.request import Data, Request, board_data

STRETCH_SECONDS = 0.25

# The search outlives the boards that it finds, so it is kept here and not in the memo.
_searches: dict[int, Search] = {}


def harden(request: Request, seed: int) -> Job[Data]:
    """Carry on the search with this seed, or begin it from the board."""
    if seed not in _searches:
        options = request.options
        _searches.clear()
        _searches[seed] = Search(
            request.board, seed=seed, rule=options.rule, must_stop=options.must_stop
        )
    search = _searches[seed]
    deadline = perf_counter() + STRETCH_SECONDS
    while perf_counter() < deadline:
        search.advance(1)
        yield 0
    return {"board": board_data(search.best), "turns": search.turns, "steps": search.steps}


def puzzle(request: Request, difficulty: str, seed: int) -> Job[Data]:
    options = request.options
    board = yield from puzzle_job(difficulty, seed, rule=options.rule, must_stop=options.must_stop)
    return {"board": board_data(board)}
