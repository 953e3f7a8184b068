"""Grids that fit a dialect but may mean something else. Naming the dialect settles each doubt."""

import re

from boarmaze.messages import BoardError
from boarmaze.reader.dialects import DIGITS
from boarmaze.reader.grid import TextGrid
from boarmaze.reader.shapes import Symbols

_OVER_ONE = re.compile("[2-9]")


def check(symbols: Symbols) -> None:
    """Raise the doubt about a grid whose dialect would be a guess that changes the answer."""
    grid, cells = symbols.grid, symbols.cells
    if grid.dialect.costs and "0" in cells:
        _check_matrix(grid, cells)
        _check_frame(symbols)
    if "*" in grid.dialect.other_floor and "*" in cells:
        _check_stars(symbols)
    for ghost in grid.dialect.ghosts:
        _check_ghost(grid, cells, ghost)


def _place(grid: TextGrid, index: int) -> tuple[int, int]:
    y, x = divmod(index, grid.width)
    return grid.rows[y].place(x)


def _check_matrix(grid: TextGrid, cells: str) -> None:
    """A matrix has 0 for floor and costs have it for wall, so one odd cell would swap the two."""
    costly = sum(map(cells.count, DIGITS[2:]))
    signs = [cells.index(sign) for sign in "#*" if sign in cells]
    if signs and not costly:
        raise BoardError(
            "`{character}` in a matrix of 0 and 1 leaves it open which of them is the wall. "
            "Remove it, or choose the costs dialect.",
            *_place(grid, min(signs)),
            character=cells[min(signs)],
        )
    first = _OVER_ONE.search(cells)
    if signs or not first:
        return
    if costly <= 2:
        raise BoardError(
            "The `{digit}` in this matrix of 0 and 1 may be a cost or a marked end. "
            "Write the ends as `S` and `G`, or choose the costs dialect.",
            *_place(grid, first.start()),
            digit=first[0],
        )
    if is_numbered_matrix([row.cells for row in grid.rows]):
        raise BoardError(
            "These digits may be costs, or may number the rows or columns of a matrix. "
            "Remove them, or choose the costs dialect.",
            *_place(grid, first.start()),
        )


def _check_frame(symbols: Symbols) -> None:
    """Among costs 0 is the wall, but a digit that runs all round the board is a likelier one."""
    digit = symbols.closed_frame()
    if digit and digit in DIGITS[1:]:
        raise BoardError(
            "`{digit}` makes the whole border, so it may be the wall. "
            "If it is a cost, choose the costs dialect.",
            digit=digit,
        )


def is_numbered_matrix(rows: list[str]) -> bool:
    """Whether only a top row or left column that counts up keeps this from being 0 and 1."""
    inner = rows[1:] if _counts_up(rows[0]) else rows
    if _counts_up("".join(row[0] for row in inner)):
        inner = [row[1:] for row in inner]
    rest = "".join(inner)
    return inner is not rows and "0" in rest and not _OVER_ONE.search(rest)


def _counts_up(cells: str) -> bool:
    return len(cells) > 2 and (DIGITS.startswith(cells) or DIGITS[1:].startswith(cells))


def _check_ghost(grid: TextGrid, cells: str, ghost: str) -> None:
    """A numbered ghost stands once, between walls. Any other digit may be a cost."""
    if ghost not in cells:
        return
    index = cells.index(ghost)
    before, _, after = grid.rows[index // grid.width].cells.partition(ghost)
    wall = grid.dialect.walls
    if cells.count(ghost) > 1 or wall not in before or wall not in after:
        raise BoardError(
            "The `{digit}` in this grid with `%` may be a cost or a ghost. "
            "Write the walls as `#` for costs, or choose the pacman dialect.",
            *_place(grid, index),
            digit=ghost,
        )


def _check_stars(symbols: Symbols) -> None:
    """Stars are walls in classic text, and a drawn route in some courses' grids."""
    grid, cells = symbols.grid, symbols.cells
    for start, goal in map(tuple, grid.dialect.ends):
        if start in cells and goal in cells and symbols.joins("*", start, goal):
            return
    # Point at the rarer of the two, which is the likelier slip.
    present = [char for char in "*" + grid.dialect.walls if char in cells]
    raise BoardError(
        "`*` stands among other walls, and the stars do not form one route between the ends. "
        "Use one kind of wall, or choose the contest dialect to read `*` as floor.",
        *_place(grid, cells.index(min(present, key=cells.count))),
    )
