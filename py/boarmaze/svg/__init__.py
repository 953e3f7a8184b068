"""A board and its answer as a picture: title, board, caption and legend, from the top down."""

from collections.abc import Mapping

from boarmaze import messages
from boarmaze.arguments import check_board, check_route
from boarmaze.board import Board, Position
from boarmaze.messages import BoardError, Message
from boarmaze.results import BoarResult, PathResult
from boarmaze.svg import cells, marks, page, palette, rulers
from boarmaze.svg.text import label, wrapped

__all__ = ["to_svg"]

_Answer = PathResult | BoarResult | None
_End = tuple[str, Position, Message]  # Its letter, its position and its line in the legend.

_BOARD_PIXELS = 1024
_MAX_CELL = 96
_MIN_DIGIT_CELL = 12
_MIN_WIDTH = 480
_MARGIN = 32
_RULER_SIZE = 14


def to_svg(
    board: Board,
    answer: PathResult | BoarResult | None = None,
    title: str = "",
    translations: Mapping[str, str] | None = None,
    *,
    cheapest: float | None = None,
    may_miss: bool = False,
    numbers: bool = False,
) -> str:
    """A self-contained SVG document, with its size in pixels.

    Without an answer it shows the board and its ends alone, as for a worksheet. With the boar's,
    it shows that answer's own pair, and no costs, since the boar ignores them.
    For a path that is not the cheapest, give the cost of the `cheapest`, and the caption says so.
    `may_miss` has it say that the search which found a cheapest path might not have.
    `numbers` adds those of the rows and columns.
    """
    check_board(board)
    if not isinstance(answer, _Answer):
        raise BoardError("The answer to draw is a whole result, such as `shortest_path` gives.")
    check_route(board, answer.route if answer else None)
    words = translations or {}
    if isinstance(answer, BoarResult):
        board = _without_costs(board).with_ends(answer.start, answer.food)
    scale = min(_MAX_CELL, _BOARD_PIXELS // max(board.width, board.height))
    if board.thin:
        scale = max(scale, 2)  # Room for a line, and for floor beside it.
    beside, above = rulers.room(board, _RULER_SIZE) if numbers else (0, 0)
    width = max(_MIN_WIDTH, beside + board.width * scale)
    caption = _caption(answer).text(words) if answer else ""
    if isinstance(answer, PathResult) and cheapest is not None:
        missed = Message("Not the cheapest: {cost} exists.", cost=messages.number(cheapest))
        caption += " " + missed.text(words)
    elif isinstance(answer, PathResult) and answer.reachable and may_miss:
        lucky = Message("This search can miss the cheapest route, but found it here.")
        caption += " " + lucky.text(words)

    heading, y = _paragraph(title, 26, width, 0)
    y += above + (14 if heading else 0)
    left = (width + beside - board.width * scale) // 2
    edges = rulers.rulers(board, scale, _RULER_SIZE) if numbers else ""
    figure = f'<g transform="translate({left} {y})">{edges}\n{_figure(board, answer, scale)}\n</g>'
    summary, y = _paragraph(caption, 18, width, y + board.height * scale + 16)
    legend, y = page.legend(_keys(board, answer, scale), words, width, y)

    full_width, full_height = width + 2 * _MARGIN, y + 2 * _MARGIN - 8
    zoom = 2 if scale < 4 else 1  # So that a route stays visible between walls once rasterised.
    name = title.strip() or Message(
        "A board of {width}×{height} cells", width=board.width, height=board.height
    ).text(words)
    parts = f'<g transform="translate({_MARGIN} {_MARGIN})">', heading, figure, summary, legend
    return page.document(full_width, full_height, name, caption, (*parts, "</g>"), zoom)


def _without_costs(board: Board) -> Board:
    to_floor = str.maketrans("23456789", "11111111")
    return Board((row.translate(to_floor) for row in board.rows), thin=board.thin)


def _figure(board: Board, answer: _Answer, scale: int) -> str:
    route = answer.route if answer else None
    is_boar = isinstance(answer, BoarResult)
    radius = max(9, (0.3 if is_boar else 0.34 if board.thin else 0.4) * scale)
    layers, turns = [cells.ground(board, scale)], ""
    if route and is_boar:
        legs, turns = marks.boar_route(route, scale)
        layers.append(legs)
    elif route:
        layers.append(marks.path_route(route, scale))
    if board.has_costs and scale >= _MIN_DIGIT_CELL:
        layers.append(marks.beads([at for at in route or () if board.cost(at) > 1], scale))
        layers.append(cells.digits(board, scale))
    for letter, at, _ in _ends(board, answer):
        layers.append(marks.end(letter, marks.centre(at, scale), radius))
    return "\n".join([*layers, turns])


def _ends(board: Board, answer: _Answer) -> list[_End]:
    ends = []
    if at := board.start:
        ends.append(("S", at, Message("start x={x} y={y}", x=at[0], y=at[1])))
    if (at := board.goal) and isinstance(answer, BoarResult):
        ends.append(("F", at, Message("food x={x} y={y}", x=at[0], y=at[1])))
    elif at:
        ends.append(("G", at, Message("goal x={x} y={y}", x=at[0], y=at[1])))
    return ends


def _caption(answer: PathResult | BoarResult) -> Message:
    if isinstance(answer, PathResult):
        if answer.cost is None:
            return Message("There is no route from the start to the goal.")
        return Message(
            "Cost: {cost}. Steps: {steps}.", cost=messages.number(answer.cost), steps=answer.steps
        )
    if answer.reachable:
        return Message(
            "Turns: {turns}. Distance: {distance}.", turns=answer.turns, distance=answer.distance
        )
    if answer.start:
        return Message("The boar cannot reach the food.")
    return Message("The boar has no pair of cells to run between.")


def _keys(board: Board, answer: _Answer, scale: int) -> list[page.Key]:
    """The legend's entries: only what the picture shows."""
    keys = [(marks.end(mark, (9, 0), 9), 18.0, words) for mark, _, words in _ends(board, answer)]
    if answer and answer.route and len(answer.route) > 1:
        keys.append((marks.line([(2, 0), (22, 0)], 4), 24, Message("route")))
    if isinstance(answer, BoarResult) and answer.turns and scale >= marks.MIN_TURN_CELL:
        keys.append((marks.turn(1, (9, 0), 9), 18, Message("turn")))
    if board.floor_count < board.width * board.height:
        wall = f'<rect y="-8" width="16" height="16" rx="2" fill="{palette.WALL}"/>'
        keys.append((wall, 16, Message("wall")))
    if board.has_costs:
        shades = "".join(
            f'<rect x="{6 * cost - 6}" y="-8" width="6" height="16"'
            f' fill="{palette.cell_colour(cost)}"/>'
            for cost in range(1, 10)
        )
        frame = f'<rect y="-8" width="54" height="16" fill="none" stroke="{palette.MUTED}"/>'
        keys.append((shades + frame, 54, Message("cost 1 to 9")))
    return keys


def _paragraph(text: str, size: int, width: int, y: int) -> tuple[str, int]:
    """Bold lines from `y` down, and the `y` below them."""
    lines, pitch = wrapped(text, size, width, 3), round(1.4 * size)
    labels = [
        label(line, 0, y + (row + 0.5) * pitch, size, more=' font-weight="600"')
        for row, line in enumerate(lines)
    ]
    return "\n".join(labels), y + len(lines) * pitch
