"""Boards as text. What `write` leaves out it names in notes; the rest reads back unchanged."""

from typing import NamedTuple

from boarmaze.board import Board
from boarmaze.messages import BoardError, Message
from boarmaze.results import Route

FORMATS = ("classic", "boar", "csv")

# What each format writes for a wall and for the costs 1 to 9.
_SPACES = b"*         "
_DOTS = b"*........."
_COSTS = b"*123456789"
_FIELD = b"XOOOOOOOOO"
_MATRIX = b"1000000000"


class Export(NamedTuple):
    """A board's text, and a note for each thing that the text could not hold."""

    text: str
    notes: tuple[Message, ...]


def write(board: Board, format: str, route: Route | None = None) -> Export:
    """The board in one of `FORMATS`, with `S` and `G` on its ends.

    - `classic`: `*` walls, spaces for floor, and `$` on the route. Where a whole row or side
      would be blank, which editors and chat apps trim away, the floor is dots.
    - `boar`: `X` walls and `O` floor, below a line `N`, or `H W` if the board is not square.
    - `csv`: `1` walls and `0` floor. With costs, `*` walls and the digits.

    >>> print(write(Board(["110", "011"], (0, 0), (2, 1)), "boar").text, end="")
    2 3
    SOX
    XOG
    """
    if format not in FORMATS:
        raise BoardError("There is no export format {name}.", name=format)
    if format == "classic":
        text = _classic(board, route)
    else:
        text = _field(board) if format == "boar" else _csv(board)
    return Export(text, _losses(board, format, route))


def solved_text(board: Board, route: Route | None) -> str:
    """The classic puzzle's answer, `$` on the route. A board with costs keeps its other digits."""
    return _joined(_lines(board, _COSTS if board.has_costs else _SPACES, route))


def exact_text(board: Board) -> str:
    """Text that keeps a board's costs and its ends, as close to classic text as it can be."""
    if _costly_ends(board) or (board.start and board.start == board.goal):
        # No letter can mark such an end, so lines of `row column`, from 1, give both.
        ends = [f"{end[1] + 1} {end[0] + 1}" if end else "- -" for end in (board.start, board.goal)]
        lines = _lines(board.with_ends(None, None), _COSTS if board.has_costs else _DOTS)
        return _joined([f"{board.height} {board.width}", *ends, *lines])
    if board.has_costs:
        # The top of a single column of digits could pass for a size header, so it gets a true one.
        header = [f"{board.height} 1"] if board.width == 1 else []
        return _joined(header + _lines(board, _COSTS))
    return _classic(board, None)


def _classic(board: Board, route: Route | None) -> str:
    lines = _lines(board, _SPACES, route)
    sides = ["".join(line[x] for line in lines) for x in (0, -1)]
    if any(line.isspace() for line in (*lines, *sides)):
        lines = [line.replace(" ", ".") for line in lines]
    return _joined(lines)


def _field(board: Board) -> str:
    header = f"{board.height}" if board.width == board.height else f"{board.height} {board.width}"
    return _joined([header, *_lines(board, _FIELD)])


def _csv(board: Board) -> str:
    # Once `S` and `G` cover the only costly cells, what is left must be written as a matrix.
    board = board.with_costs(dict.fromkeys(_costly_ends(board), 1))
    lines = _lines(board, _COSTS if board.has_costs else _MATRIX)
    if board.width == 1:  # With no comma to show that these are cells, `1` could pass for a size.
        return _joined([f'"{line}"' for line in lines])
    return _joined([",".join(line) for line in lines])


def _lines(board: Board, symbols: bytes, route: Route | None = None) -> list[str]:
    table = bytes.maketrans(b"0123456789", symbols)
    cells = [bytearray(row.encode().translate(table)) for row in board.rows]
    for x, y in route or ():
        cells[y][x] = ord("$")
    for end, letter in ((board.goal, "G"), (board.start, "S")):
        if end:
            cells[end[1]][end[0]] = ord(letter)
    return [row.decode() for row in cells]


def _joined(lines: list[str]) -> str:
    return "\n".join(lines) + "\n"


def _costly_ends(board: Board) -> list[tuple[int, int]]:
    return [end for end in dict.fromkeys((board.start, board.goal)) if end and board.cost(end) > 1]


def _losses(board: Board, format: str, route: Route | None) -> tuple[Message, ...]:
    notes = []
    if format == "csv":
        notes += [
            Message(
                "The end at x={x} y={y} hides its cell's cost of {cost}, which will read as 1.",
                x=x,
                y=y,
                cost=board.cost((x, y)),
            )
            for x, y in _costly_ends(board)
        ]
    elif _costly_ends(board):
        notes.append(Message("This format cannot hold costs. Links keep them."))
    elif board.has_costs:
        notes.append(Message("This format cannot hold costs. CSV and links keep them."))
    if board.start and board.start == board.goal:
        notes.append(Message("The start and the goal share a cell, so only the start is marked."))
    if route and format != "classic":
        notes.append(Message("This format cannot hold the route. Classic text and pictures do."))
    return tuple(notes)
