"""Thin walls as wall cells. Cell (x, y) is (2x + 1, 2y + 1) of a board twice the size, and framed.

>>> board = halved(["00000",
...                 "01010",
...                 "01000",
...                 "01190",
...                 "00000"])
>>> board.rows, board.thin
(('11', '19'), ('12', '00'))
>>> doubled(board)[1]
'01010'
"""

from collections.abc import Sequence

from boarmaze.board import BELOW, RIGHT, WALL, Board

_DIGITS = b"0123456789"
_AS_RIGHT = bytes.maketrans(_DIGITS, bytes([ord("0") + RIGHT]) + b"0" * 9)
_AS_BELOW = bytes.maketrans(_DIGITS, bytes([BELOW]) + bytes(9))
_RIGHT_SIDE = bytes.maketrans(b"0123", b"1010")
_LOWER_SIDE = bytes.maketrans(b"0123", b"1100")


def halved(rows: Sequence[str]) -> Board:
    """The board, with no ends, of 2h + 1 rows of 2w + 1 digits. Posts and frame play no part."""
    width = len(rows[0]) // 2
    thin = []
    for y in range(1, len(rows), 2):
        right = (rows[y][2:-1:2] + "1").encode().translate(_AS_RIGHT)
        below = rows[y + 1][1::2].encode().translate(_AS_BELOW) if y + 2 < len(rows) else b""
        thin.append((int.from_bytes(right) + int.from_bytes(below)).to_bytes(width).decode())
    return Board([row[1::2] for row in rows[1::2]], thin=thin)


def doubled(board: Board) -> list[str]:
    """The reverse of `halved`. Every post is wall, and the frame is closed."""
    rows = [WALL * (2 * board.width + 1)]
    for cells, thin in zip(
        board.rows, board.thin or ["0" * board.width] * board.height, strict=True
    ):
        row, under = bytearray(rows[0].encode()), bytearray(rows[0].encode())
        row[1::2] = cells.encode()
        row[2:-1:2] = thin[:-1].encode().translate(_RIGHT_SIDE)
        under[1::2] = thin.encode().translate(_LOWER_SIDE)
        rows += [row.decode(), under.decode()]
    return [*rows[:-1], rows[0]]
