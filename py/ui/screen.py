"""Keeps the page true to the session: asks what the view needs, and shows what comes back."""

import js

from ui import dom, words
from ui.scene import Scene
from ui.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.client import Client, Reply
    from ui.session import Session
    from ui.stage import Stage
    from ui.views.view import View

# An answer that comes sooner than this replaces the last one without a blink.
_FADE_MILLISECONDS = 80
_MAKING = ("generate", "puzzle")
_ANSWER_ATTRIBUTES = ("data-cost", "data-turns", "data-solve-ms")


class Screen:
    """`views` has a view under each "mode-view" name."""

    def __init__(
        self, session: "Session", client: "Client", stage: "Stage", views: "dict[str, View]"
    ) -> None:
        self._session, self._client, self._stage, self._views = session, client, stage, views
        self._frame_asked = self._answered = self._faded = self._fading = False
        self._fade_timer: Any = None
        self._panels: list[Callable[[], None]] = []
        stage.redraw, stage.redraw_now = self.redraw, self.draw
        client.on_news = self.redraw
        session.watch(self.update)

    def add(self, panel: "Callable[[], None]") -> None:
        """Call `panel` whenever the screen is drawn."""
        self._panels.append(panel)

    @property
    def _view(self) -> "View":
        return self._views[f"{self._session.options.mode}-{self._session.options.view}"]

    @property
    def _answer(self) -> "Reply | None":
        """The answer to the mode's own question, if it is about the board on screen."""
        reply = self._client.replies.get(self._session.options.mode)
        return reply if reply and reply.current and not self._session.opening else None

    def update(self) -> None:
        """Runs at once on every change, so that no answer outlives its board as `done`."""
        session = self._session
        dom.attribute("body", "data-mode", session.options.mode)
        dom.attribute("body", "data-view", session.options.view)
        questions = self._view.questions()
        questions[session.options.mode] = {}
        self._client.want(session.board, session.options, questions)
        if self._answer is None:
            self._show_state()
        self.redraw()

    def redraw(self) -> None:
        if not self._frame_asked:
            self._frame_asked = True
            js.window.requestAnimationFrame(self._on_frame)

    def _on_frame(self, _: float) -> None:
        self._frame_asked = False
        self.draw()

    def draw(self) -> None:
        scene = Scene()
        self._view.compose(scene)
        self._time_fade(scene.stale)
        self._stage.paint(scene, self._faded)
        self._show_result(scene)
        self._show_legend(scene)
        self._show_pointed(scene)
        for panel in self._panels:
            panel()

    def _time_fade(self, stale: bool) -> None:
        if stale and not self._fading:
            self._fade_timer = dom.later(_FADE_MILLISECONDS, self._fade)
        elif self._fading and not stale:
            js.window.clearTimeout(self._fade_timer)
            self._faded = False
        self._fading = stale

    def _fade(self) -> None:
        self._faded = True
        self.redraw()

    def _show_state(self) -> None:
        answer = self._answer
        if self._client.failed:
            state = "error"
        elif not self._client.ready and answer is None:
            state = "loading"
        else:
            state = "solving" if answer is None else "error" if answer.error else "done"
        values = {}
        if answer and state == "done":
            value = answer.value
            values["data-solve-ms"] = f"{value['ms']:.2f}"
            if self._session.options.mode == "path":
                values["data-cost"] = "" if value["cost"] is None else value["exact"]
            else:
                values["data-turns"] = "" if value["turns"] is None else str(value["turns"])
        for name in _ANSWER_ATTRIBUTES:
            dom.attribute("result", name, values.get(name))
        dom.attribute("result", "data-state", state)
        # A screen reader waits for the answer to settle, and is spared each one during a stroke.
        busy = state == "solving" or self._session.gesture or self._view.running
        dom.aria("result", "busy", busy)

    def _show_result(self, scene: Scene) -> None:
        client, answer = self._client, self._answer
        headline, detail = scene.headline, scene.detail
        share = max([client.progress.get(name, -1) for name in self._view.awaited + _MAKING])
        if answer and answer.error:
            headline, detail = tr("No answer"), words.say(answer.error)
        elif client.failed:
            headline, detail = tr("The solver is not running"), tr("Your board is safe.")
        elif answer is None and not client.ready:
            headline, detail = tr("Starting the solver…"), tr("You can draw in the meantime.")
        elif self._session.opening:
            headline, detail = tr("Making the board…"), ""
        elif not headline or (answer is None and share >= 0):
            headline, detail = tr("Solving…"), tr("You can go on drawing.")
        dom.text("headline", headline)
        dom.text("detail", detail)
        dom.text("hint", self._view.hint())
        dom.show("progress", share >= 0)
        dom.attribute("progress", "value", str(max(share, 0)))
        self._show_state()
        if answer and not self._answered:
            self._answered = True
            js.performance.mark("first-answer")

    def _show_legend(self, scene: Scene) -> None:
        is_boar = self._session.options.mode == "boar"
        keys = [("wall", tr("Wall"))]
        if self._session.board.start:
            keys.append(("start", tr("Your start") if is_boar else tr("Start")))
        if self._session.board.goal:
            keys.append(("goal", tr("Your food") if is_boar else tr("Goal")))
        keys += scene.legend
        if dom.is_news("legend", "keys", keys):
            dom.fill("legend", [dom.make("li", _swatch(key), label) for key, label in keys])

    def _show_pointed(self, scene: Scene) -> None:
        session, cell = self._session, self._session.pointed
        parts = []
        if cell and session.editable:
            board, cost = session.board, session.board.cost(cell)
            parts.append(tr("Column x={x}, row y={y}", x=cell[0], y=cell[1]))
            if cell == board.start:
                parts.append(tr("Start"))
            if cell == board.goal:
                parts.append(tr("Food") if session.options.mode == "boar" else tr("Goal"))
            if cost > 1:
                parts.append(tr("Floor of cost {cost}", cost=cost))
            else:
                parts.append(tr("Floor") if cost else tr("Wall"))
            if scene.pointed:
                parts.append(scene.pointed)
        dom.text("inspect", " · ".join(parts))
        if self._stage.cursor_shown:
            dom.text("announce", ". ".join(parts))


def _swatch(key: str) -> "Any":
    return dom.make("i", className=f"key {key}", ariaHidden="true")
