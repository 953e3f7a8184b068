"""A small picture of a board, for lists."""

import js

from boarmaze.board import Board
from ui.browser import dom

_SIDE = 72


def thumbnail(board: Board) -> str:
    """A PNG data URL. It is stored, so its colours follow no theme."""
    stride = (max(board.width, board.height) + _SIDE - 1) // _SIDE
    stride |= 1  # An even stride would see only the walls of a maze, or only its rooms.
    rows = [board.rows[y] for y in range(0, board.height, stride)]
    if stride > 1:
        columns = range(0, board.width, stride)
        rows = [bytes([cells[x] for x in columns]).decode() for cells in map(str.encode, rows)]
    canvas = dom.make("canvas", width=len(rows[0]), height=len(rows))
    js.pixels.rows(canvas, 0, "".join(rows), "#2b3040", "#6b4a1e")
    pen = canvas.getContext("2d")
    pen.globalCompositeOperation, pen.fillStyle = "destination-over", "#fffdf8"
    pen.fillRect(0, 0, _SIDE, _SIDE)
    url: str = canvas.toDataURL()
    return url
