"""The plain controls: modes, tools, undo and options."""

from boarmaze.options import ALGORITHMS, CHEAPEST, MODES
from ui import dom, words
from ui.reshape import cleared
from ui.session import TOOLS
from ui.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.session import Session
    from ui.views.play import Play

_MENUS = ("algorithm", "rule", "overlay")
_CHECKS = {"diagonal": "diagonal", "straight": "straight", "must-stop": "must_stop"}


class Controls:
    def __init__(self, session: "Session", play: "Play") -> None:
        self._session, self._play = session, play
        for mode in MODES:
            dom.click(f"mode-{mode}", self._set_mode, mode)
        for tool in TOOLS:
            dom.click(f"tool-{tool}", self._take_tool, tool)
        dom.listen("brush", "change", self._take_brush)
        dom.click("tools-button", lambda: self._unfold_tools(dom.element("tools").hidden))
        dom.click("undo", play.travel, -1)
        dom.click("redo", play.travel, 1)
        dom.click("clear", lambda: session.begin(cleared(session.board)))
        dom.click("leave", self._leave)
        dom.click("help", dom.open_dialog, "help-dialog")
        dom.element("menu").addEventListener(
            "click", lambda _: dom.element("menu").hidePopover(), True
        )
        dom.document.addEventListener("focusin", _close_menu_if_left)
        for name in _MENUS + tuple(_CHECKS):
            dom.listen(name, "change", self._choose)
        for name in ("explain", "directions"):
            dom.listen(name, "toggle", lambda _: session.changed())

    def _set_mode(self, mode: str) -> None:
        if mode != self._session.options.mode:
            self._session.choose(mode=mode, view="live", step=0)

    def _leave(self) -> None:
        self._session.choose(view="live", step=0)
        dom.element(f"replay-{self._session.options.mode}").focus()

    def _take_tool(self, tool: str) -> None:
        self._session.take(tool, self._session.brush)

    def _take_brush(self, event: "Any") -> None:
        self._session.take(self._session.tool, int(event.target.value))

    def _unfold_tools(self, unfolded: bool) -> None:
        dom.show("tools", unfolded)
        dom.aria("tools-button", "expanded", unfolded)
        if not unfolded:
            self._session.take("pen", 0)  # No tool stays in hand where it cannot be seen.

    def _choose(self, event: "Any") -> None:
        field = event.target
        if field.id in _CHECKS:
            self._session.choose(**{_CHECKS[field.id]: field.checked})
        else:
            self._session.choose(**{field.id: field.value})

    def draw(self) -> None:
        session, options = self._session, self._session.options
        dom.enable("undo", self._play.can_travel(-1))
        dom.enable("redo", self._play.can_travel(1))
        if not dom.is_news("body", "controls", (options, session.tool, session.brush)):
            return
        for mode in MODES:
            dom.aria(f"mode-{mode}", "pressed", mode == options.mode)
        for tool in TOOLS:
            dom.aria(f"tool-{tool}", "pressed", tool == session.tool)
        if session.brush:
            self._unfold_tools(True)
        costs = [(str(cost), tr("Cost {cost}", cost=cost)) for cost in range(1, 10)]
        dom.choices("brush", [("0", tr("Wall"))] + costs)
        dom.element("brush").value = str(session.brush)
        dom.choices("algorithm", [(name, words.algorithm(name)) for name in ALGORITHMS])
        for name in _MENUS:
            dom.element(name).value = getattr(options, name)
        for name, option in _CHECKS.items():
            dom.element(name).checked = getattr(options, option)
        dom.enable("straight", options.algorithm in CHEAPEST)
        self._unfold_changed()

    def _unfold_changed(self) -> None:
        """An option that bears on the answer is never in force out of sight."""
        options = self._session.options
        changed = {
            "path-options": options.diagonal or options.straight or options.algorithm != "dijkstra",
            "boar-options": options.must_stop or options.rule != "shortest",
            "explain": options.overlay not in ("route", "own"),
        }
        for name, is_changed in changed.items():
            if dom.is_news(name, "changed", is_changed) and is_changed:
                dom.element(name).open = True


def _close_menu_if_left(event: "Any") -> None:
    if not event.target.closest("#menu, #menu-button"):
        dom.element("menu").togglePopover(False)
