"""The third step: find the ends, as marks, as numbers above the grid, or by its shape."""

import re

from boarmaze.arguments import check_board
from boarmaze.board import WALL, Board, Position
from boarmaze.messages import BoardError, Message
from boarmaze.reader.headers import EndLine
from boarmaze.reader.legend import Roles
from boarmaze.reader.shapes import Symbols, border

_GAP = re.compile(f"[^{WALL}]+")
_WIDEST_GAP = 3


def marked_ends(
    symbols: Symbols, roles: Roles, pairs: tuple[str, ...] = ()
) -> tuple[Position | None, Position | None]:
    """The start and goal that the grid's own symbols mark. A dialect allows only its `pairs`."""
    starts, goals = (_first_two(symbols, roles, role) for role in ("start", "goal"))
    if len(starts) > 1:
        raise two_starts(*map(symbols.place, starts))
    if len(goals) > 1:
        raise two_goals(*map(symbols.place, goals))
    if starts and goals and pairs:
        check_pair(symbols.cells[starts[0]], symbols.cells[goals[0]], pairs, symbols.place(*goals))
    start, goal = (symbols.position(*found) if found else None for found in (starts, goals))
    return start, goal


def two_starts(first: tuple[int, int], second: tuple[int, int]) -> BoardError:
    return BoardError(
        "There are two starts. The first is at line {first_line}, column {first_column}.",
        *second,
        first_line=first[0],
        first_column=first[1],
    )


def two_goals(first: tuple[int, int], second: tuple[int, int]) -> BoardError:
    return BoardError(
        "There are two goals. The first is at line {first_line}, column {first_column}.",
        *second,
        first_line=first[0],
        first_column=first[1],
    )


def check_pair(start: str, goal: str, pairs: tuple[str, ...], place: tuple[int, int]) -> None:
    if start + goal not in pairs:
        raise BoardError(
            "`{start}` and `{goal}` are not a pair of ends. Use one of: {pairs}.",
            *place,
            start=start,
            goal=goal,
            pairs=", ".join("/".join(pair) for pair in pairs),
        )


def _first_two(symbols: Symbols, roles: Roles, role: str) -> list[int]:
    firsts = {char: symbols.cells.index(char) for char in roles if roles[char] == role}
    seconds = (symbols.cells.find(char, at + 1) for char, at in firsts.items())
    return sorted(at for at in (*firsts.values(), *seconds) if at >= 0)[:2]


def numbered_ends(board: Board, lines: tuple[EndLine | None, ...]) -> tuple[Board, Message]:
    """The board with the ends that `row column` lines give, and how they were counted."""
    ends = [end for end in lines if end]
    on_floor = [base for base in (1, 0) if all(board.cost(end.position(base)) for end in ends)]
    if not on_floor:
        first_fits = any(board.cost(ends[0].position(base)) for base in (1, 0))
        raise BoardError(
            "Read as `row column`, the start and goal are not both on floor, "
            "whether counted from 1 or from 0.",
            *ends[-1 if first_fits else 0].line.place(),
        )
    readings = {base: [end.position(base) if end else None for end in lines] for base in on_floor}
    agreeing = [
        base
        for base, (start, goal) in readings.items()
        if board.start in (None, start) and board.goal in (None, goal)
    ]
    if not agreeing:
        raise BoardError(
            "These lines and the letters in the grid give different ends. Keep one or the other.",
            *ends[0].line.place(),
        )
    if len(agreeing) == 2:
        note = Message(
            "The ends were read as `row column` counted from 1. "
            "Counted from 0, they would be on floor too."
        )
    else:
        note = Message("The ends were read as `row column` counted from {base}.", base=agreeing[0])
    return board.with_ends(*readings[agreeing[0]]), note


def default_ends(board: Board) -> tuple[Board, tuple[Message, ...]]:
    """Give a board with no ends its top left and bottom right corners, if both are floor,
    or else the only two gaps in its border.

    The note says so. Any other board comes back as it is, with no note, and may still lack an end.
    """
    check_board(board)
    start, goal = (0, 0), (board.width - 1, board.height - 1)
    if board.start or board.goal:
        return board, ()
    if not (board.cost(start) and board.cost(goal)):
        return _between_gaps(board)
    note = Message(
        "No ends were given, so the route runs from the top left, x=0 y=0, "
        "to the bottom right, x={x} y={y}.",
        x=goal[0],
        y=goal[1],
    )
    return board.with_ends(start, goal), (note,)


def _between_gaps(board: Board) -> tuple[Board, tuple[Message, ...]]:
    ring = border(board.rows)
    turn = max(ring.find(WALL), 0)  # Begun at a wall, the ring has no gap across its seam.
    gaps = list(_GAP.finditer(ring[turn:] + ring[:turn]))
    if len(gaps) != 2 or any(len(gap[0]) > _WIDEST_GAP for gap in gaps):
        return board, ()
    middles = ((turn + (gap.start() + gap.end() - 1) // 2) % len(ring) for gap in gaps)
    start, goal = sorted((_on_border(board, at) for at in middles), key=lambda cell: cell[::-1])
    note = Message(
        "No ends were given, so the route runs between the two gaps in the border, "
        "from x={start_x} y={start_y} to x={x} y={y}.",
        start_x=start[0],
        start_y=start[1],
        x=goal[0],
        y=goal[1],
    )
    return board.with_ends(start, goal), (note,)


def _on_border(board: Board, steps: int) -> Position:
    """The cell that lies so many steps clockwise from the top left."""
    right, bottom = board.width - 1, board.height - 1
    is_back, steps = divmod(steps, right + bottom)
    x, y = min(steps, right), max(steps - right, 0)
    return (right - x, bottom - y) if is_back else (x, y)
