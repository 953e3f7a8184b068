"""The canvases: their size, their colours, the zoom, and how they go to paper."""

import js

from ui import dom
from ui.layers import BoardLayer
from ui.painter import Painter
from ui.palette import Palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.scene import Scene
    from ui.session import Session

ZOOM_STEP = 1.5
_PRINT_SIDE = 900


class Stage:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._walls = BoardLayer()
        self._palette = Palette()
        self._painter = Painter(dom.element("board"), self._walls)
        self._panes: list[Painter] = []
        self._printing = False
        self.camera = self._painter.camera
        self.cursor_shown = False  # The keyboard's cursor is bolder than the pointer's.
        self.redraw: Callable[[], None] = lambda: None
        self.redraw_now: Callable[[], None] = lambda: None

        self._observer = js.ResizeObserver.new(self._resized)
        self._observer.observe(dom.element("board"))
        self._measure()
        for query in ("(prefers-color-scheme: dark)", "(forced-colors: active)"):
            js.window.matchMedia(query).addEventListener("change", lambda _: self._restyle())
        js.window.addEventListener("resize", self._resized)
        js.window.addEventListener("beforeprint", lambda _: self._set_printing(True))
        js.window.addEventListener("afterprint", lambda _: self._set_printing(False))
        dom.click("zoom-in", self.zoom, ZOOM_STEP)
        dom.click("zoom-out", self.zoom, 1 / ZOOM_STEP)
        dom.click("zoom-fit", self.zoom, 0)

    def zoom(self, factor: float, about: "tuple[float, float] | None" = None) -> None:
        """A factor of 0 fits the board."""
        self.camera.zoom(factor, about)
        self.redraw()

    def pan(self, dx: float, dy: float) -> None:
        self.camera.pan(dx, dy)
        self.redraw()

    def paint(self, scene: "Scene", faded: bool) -> None:
        session, camera = self._session, self.camera
        letter = "F" if session.options.mode == "boar" else "G"
        camera.look_at(session.board.width, session.board.height)
        for name in ("left", "top", "cell"):
            dom.attribute("board", f"data-{name}", str(getattr(camera, name) / camera.density))
        if scene.panes:
            for index, pane in enumerate(scene.panes):
                self._pane(index).paint(session.board, pane, self._palette, letter, faded)
            return
        figures = self._painter.paint(session.board, scene, self._palette, letter, faded)
        if session.pointed and session.editable and not self._printing:
            bold = self.cursor_shown
            figures.ring(session.pointed, "focus" if bold else "ink", 3 if bold else 1)

    def _pane(self, index: int) -> Painter:
        if index == len(self._panes):
            self._panes.append(Painter(dom.element(f"pane-{index}"), self._walls))
            self._observer.observe(self._panes[index].canvas)
            self._measure()
        return self._panes[index]

    def _measure(self) -> None:
        for painter in [self._painter] + self._panes:
            box = painter.canvas.getBoundingClientRect()
            painter.measure(box.width, box.height, js.devicePixelRatio)
        self.camera.look_at(self._session.board.width, self._session.board.height)

    def _resized(self, *_: "Any") -> None:
        """A resized canvas is blank, so it cannot wait for the next frame."""
        if not self._printing:
            self._measure()
            self.redraw_now()

    def _restyle(self) -> None:
        self._palette = Palette()
        self.redraw_now()

    def _set_printing(self, printing: bool) -> None:
        """Paper gets the whole board, sharp and in light colours."""
        self._printing = printing
        dom.document.documentElement.toggleAttribute("data-print", printing)
        if printing:
            board = self._session.board
            scale = _PRINT_SIDE / max(board.width, board.height)
            scale = min(scale, 88)
            self._painter.measure(board.width * scale + 2, board.height * scale + 2, 2)
        else:
            self._measure()
        self.camera.fit()
        self._restyle()
