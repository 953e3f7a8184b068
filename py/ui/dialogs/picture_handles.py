"""The corners and the ends on a picture's preview: dragged, tapped, or moved by the arrow keys."""

from collections.abc import Callable
from typing import Any

import js

from boarmaze.service.protocol import Point
from ui.browser import dom

CORNERS = "corner-0", "corner-1", "corner-2", "corner-3"
ENDS = "start", "goal"
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_KEY_STEPS = 200  # Across the picture.
_SHIFT_STEPS = 10


class Handles:
    """Points are in the picture's pixels. `placed` has those that the user has set."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self.placed: dict[str, Point] = {}
        self._shown: dict[str, Point] = {}
        self._size: Point = 1, 1
        self._cell = 0.0
        self._held, self._moved = "", False
        self._grip: Point = 0, 0  # From the pointer to the handle that it holds.
        for name in CORNERS + ENDS:
            self._listen(name)
        for end in ENDS:
            dom.click("picture-tap-" + end, self._aim, end)
        dom.listen("picture-canvas", "click", self._tapped)

    def _listen(self, name: str) -> None:
        handle = "picture-" + name
        dom.listen(handle, "pointerdown", lambda event: self._press(name, event))
        dom.listen(handle, "pointermove", self._drag)
        dom.listen(handle, "lostpointercapture", self._release)
        dom.listen(handle, "keydown", lambda event: self._key(name, event))

    def reset(self, width: int, height: int) -> None:
        self._size, self.placed, self._held = (width, height), {}, ""
        dom.element("picture-frame").style.setProperty("--shape", f"{width} / {height}")
        self._aim("start")
        self.show([(0, 0), (width, 0), (width, height), (0, height)], None, None, 0)

    def show(
        self, corners: list[Point], start: Point | None, goal: Point | None, cell: float
    ) -> None:
        """Move to what was found. An end that was not found waits, faded, at the side."""
        self._cell = cell
        for index, name in enumerate(CORNERS):
            if name != self._held:
                self._put(name, self.placed.get(name) or corners[index])
        for name, end, across in (("start", start, 0), ("goal", goal, self._size[0])):
            dom.write("picture-" + name, "data-missing", None if end else "")
            if name != self._held:
                self._put(name, end or self.placed.get(name) or (across, self._size[1] / 2))

    def _put(self, name: str, point: Point) -> None:
        width, height = self._size
        x, y = self._shown[name] = min(max(point[0], 0), width), min(max(point[1], 0), height)
        style = dom.element("picture-" + name).style
        style.left, style.top = f"{100 * x / width}%", f"{100 * y / height}%"
        corners = [self._shown.get(corner, (0, 0)) for corner in CORNERS]
        outline = "M" + " ".join([f"{x / width} {y / height}" for x, y in corners]) + "Z"
        dom.write("picture-outline", "d", outline)
        dom.write("picture-shade", "d", "M0 0H1V1H0Z" + outline)

    def _place(self, name: str, point: Point) -> None:
        """To move one corner is to settle all four."""
        self._put(name, point)
        for each in CORNERS if name in CORNERS else (name,):
            self.placed[each] = self._shown[each]
        self._on_change()

    def _point(self, event: Any) -> Point:
        box = dom.element("picture-frame").getBoundingClientRect()
        scale = self._size[0] / box.width
        return (event.clientX - box.left) * scale, (event.clientY - box.top) * scale

    def _press(self, name: str, event: Any) -> None:
        if not event.button:
            (x, y), (at_x, at_y) = self._point(event), self._shown[name]
            self._held, self._grip, self._moved = name, (at_x - x, at_y - y), False
            js.bridge.attempt(event.currentTarget, "setPointerCapture", event.pointerId)

    def _drag(self, event: Any) -> None:
        if self._held:
            x, y = self._point(event)
            self._put(self._held, (x + self._grip[0], y + self._grip[1]))
            self._moved = True

    def _release(self, event: Any) -> None:
        name, self._held = self._held, ""
        if name and self._moved:
            self._place(name, self._shown[name])

    def _key(self, name: str, event: Any) -> None:
        """An end goes a cell at a time, and on from where it was put, so that it passes walls."""
        if event.key in _ARROWS:
            event.preventDefault()
            step = max(max(self._size) / _KEY_STEPS, self._cell if name in ENDS else 0)
            step *= _SHIFT_STEPS if event.shiftKey else 1
            (x, y), (dx, dy) = self.placed.get(name) or self._shown[name], _ARROWS[event.key]
            self._place(name, (x + dx * step, y + dy * step))

    def _aim(self, end: str) -> None:
        self._aimed = end
        for each in ENDS:
            dom.write("picture-tap-" + each, "aria-pressed", "true" if each == end else "false")

    def _tapped(self, event: Any) -> None:
        if dom.element("picture-corrections").open:
            self._place(self._aimed, self._point(event))
            self._aim("goal" if self._aimed == "start" else "start")
