"""What a view wants painted over the board, and said beside it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ui.client import Reply


class Shade:
    """A value from 0 to `top` for each cell, to be painted along the `flood` or `heat` ramp."""

    def __init__(self, ramp: str, reply: "Reply", values: str, top: float, marks: str = "") -> None:
        self.ramp, self.top = ramp, top
        self.source = reply, values
        self.values = reply.buffer(values)
        self.marks = reply.buffer(marks) if marks else None


class Scene:
    def __init__(self) -> None:
        self.headline = self.detail = ""
        self.legend: list[tuple[str, str]] = []
        self.pointed = ""  # What is known of the cell that the user points at.
        self.stale = False  # Some of it is about an earlier board.

        self.shade: Shade | None = None
        self.editable = False  # The ends must then stay in sight, to be dragged.
        self.numbers = False
        self.terrain = True  # Whether costs matter here.
        self.traps: Any = None
        self.routes: list[tuple[str, Reply, dict[str, Any]]] = []
        self.current: Sequence[int] | None = None
        self.boar: Sequence[int] | None = None
        self.food: Sequence[int] | None = None
        self.headings = ""  # Arrows beside the boar, as letters of "UDLR".
        self.panes: list[Scene] = []  # Shown side by side, in place of this one.

    def use(self, reply: "Reply | None") -> "dict[str, Any]":
        """The reply's value, or nothing if there is none. Notes whether it is out of date."""
        if reply is None:
            return {}
        self.stale = self.stale or not reply.current
        return reply.value

    def add_route(self, style: str, reply: "Reply", drawing: "dict[str, Any] | None") -> None:
        """`style` is "route", "second" (a rival) or "preview" (to the cell pointed at)."""
        if drawing:
            self.routes.append((style, reply, drawing))
