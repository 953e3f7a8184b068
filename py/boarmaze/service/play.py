"""The boar on the move: its route replayed, and a game."""

from functools import partial

from boarmaze.boar.play import game_job
from boarmaze.jobs import Job
from boarmaze.messages import BoardError
from boarmaze.results import corners
from boarmaze.service.boar import shown_pair
from boarmaze.service.request import Data, Request
from boarmaze.service.routes import boar_drawing


def run(request: Request, at: int, own: bool) -> Job[Data]:
    """The boar after `at` cells of its route."""
    result = yield from shown_pair(request, own)
    if result is None or result.route is None:
        raise BoardError("The boar has no route to run. Move the start or the food.")
    route = result.route
    at = min(at, len(route) - 1)
    (x, y), (next_x, next_y) = route[at], route[min(at + 1, len(route) - 1)]
    turns = len(corners(route[: at + 2])) - 2
    return {
        "step": at,
        "steps": len(route) - 1,
        "cell": (x, y),
        "food": result.food,
        "heading": (next_x - x, next_y - y),
        "turns": turns,
        "turning": turns > len(corners(route[: at + 1])) - 2,
        "total": result.turns,
        "route": boar_drawing(route[: at + 1], request.board.width),
    }


def challenge(request: Request, own: bool) -> Job[Data]:
    """The ends of the pair on show if it can be won, or else whether the hardest pair can."""
    pair = yield from shown_pair(request, own)
    if pair and pair.distance:
        return {"ends": (pair.start, pair.food)}
    hardest = yield from shown_pair(request, False)
    return {
        "has_ends": bool(own and pair and not pair.reachable),
        "has_hardest": bool(hardest and hardest.distance),
    }


def play(request: Request, moves: str) -> Job[Data]:
    """The game after these moves: headings as letters of "UDLR", and "<" to take one back."""
    board, rule, must_stop = request.board, request.options.rule, request.options.must_stop
    begin = partial(game_job, board, rule=rule, must_stop=must_stop)
    game = yield from request.memo.get("game", (board, rule, must_stop), begin)
    first, *resumed = moves.split("<")
    state, best = game.after(first), game.best
    for headings in resumed:
        state = game.after(state.headings[:-1] + headings)
    return state._asdict() | {
        "moves": moves,
        "cell": state.route[-1],
        "route": boar_drawing(state.route, board.width),
        "best": (best.turns, best.distance) if best.reachable else None,
        "perfect": (state.turns, state.distance) == (best.turns, best.distance),
    }
