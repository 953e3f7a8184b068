"""Pictures with one pixel for each cell. Scaled up, one call paints a board of any size."""

from typing import Any

import js

from boarmaze.board import Board
from ui.browser import dom
from ui.canvas.palette import Palette
from ui.canvas.scene import Shade
from ui.editor.reshape import changed_rows

_ROWS_AT_ONCE = 64


class Layer:
    """Painted again only when its source or the colours have changed."""

    def __init__(self) -> None:
        self.canvas = dom.make("canvas")
        self._size = 0, 0
        self._source: object = None

    def is_news(self, board: Board, source: object) -> bool:
        if self._size != (board.width, board.height):
            self._size = self.canvas.width, self.canvas.height = board.width, board.height
        elif source == self._source:
            return False
        self._source = source
        return True

    def shade(self, board: Board, shade: Shade, palette: Palette) -> Any:
        if self.is_news(board, (shade.source, palette)):
            if shade.ramp == "flood":
                colours = palette["flood-near"], palette["flood-far"], "transparent"
            else:
                colours = palette["heat-low"], palette["heat-high"], palette["unreachable"]
            low, high, none = colours
            values, edge = shade.values, palette["frontier"]
            js.pixels.shade(self.canvas, values, shade.top, low, high, none, shade.marks, edge)
        return self.canvas

    def dots(self, board: Board, source: object, cells: Any, colour: str) -> Any:
        if self.is_news(board, (source, colour)):
            js.pixels.dots(self.canvas, cells, colour)
        return self.canvas


class BoardLayer(Layer):
    """Walls and terrain. An edit repaints only the rows that it touched."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: tuple[str, ...] = ()

    def of(self, board: Board, palette: Palette) -> Any:
        painted = () if self.is_news(board, palette) else self._rows
        self._rows = board.rows
        changed = [y for y, _ in changed_rows(painted, board.rows)]
        if changed:
            end = changed[-1] + 1
            for y in range(changed[0], end, _ROWS_AT_ONCE):
                digits = "".join(board.rows[y : min(y + _ROWS_AT_ONCE, end)])
                js.pixels.rows(self.canvas, y, digits, palette["wall"], palette["terrain"])
        return self.canvas
