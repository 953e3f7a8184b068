"""Find the start and the goal: as letters in the grid, as numbers above it, or in its corners."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from boarmaze.board import Board, Position
from boarmaze.messages import BoardError, Message
from boarmaze.reader.grid import TextGrid
from boarmaze.reader.headers import EndLine


class _Letter(NamedTuple):
    y: int
    x: int
    char: str


def lettered_ends(grid: TextGrid) -> tuple[Position | None, Position | None]:
    """The start and goal that the grid's own characters mark."""
    pairs = grid.dialect.ends
    starts = _first_two(grid, {pair[0] for pair in pairs})
    goals = _first_two(grid, {pair[1] for pair in pairs})
    if len(goals) > 1 and grid.dialect.lone_goal:
        goals = []
    if len(starts) > 1:
        raise two_starts(_place(grid, starts[0]), _place(grid, starts[1]))
    if len(goals) > 1:
        raise two_goals(_place(grid, goals[0]), _place(grid, goals[1]))
    if starts and goals:
        check_pair(starts[0].char, goals[0].char, pairs, _place(grid, goals[0]))
    start, goal = ((found[0].x, found[0].y) if found else None for found in (starts, goals))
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


def _first_two(grid: TextGrid, chars: set[str]) -> list[_Letter]:
    return sorted(each for char in chars for each in islice(_letters(grid, char), 2))[:2]


def _letters(grid: TextGrid, char: str) -> Iterator[_Letter]:
    for y, row in enumerate(grid.rows):
        x = -1
        while (x := row.cells.find(char, x + 1)) >= 0:
            yield _Letter(y, x, char)


def _place(grid: TextGrid, letter: _Letter) -> tuple[int, int]:
    return grid.rows[letter.y].place(letter.x)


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
    """Give a board with no ends its top left and bottom right corners, if both are floor.

    The note says so. Any other board comes back as it is, with no note, and may still lack an end.
    """
    start, goal = (0, 0), (board.width - 1, board.height - 1)
    if board.start or board.goal or not (board.cost(start) and board.cost(goal)):
        return board, ()
    note = Message(
        "No ends were given, so the route runs from the top left, x=0 y=0, "
        "to the bottom right, x={x} y={y}.",
        x=goal[0],
        y=goal[1],
    )
    return board.with_ends(start, goal), (note,)
