"""The replay controls. The step itself is an option, so that it travels in the link."""

import js

from ui import dom
from ui.words import number, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.session import Session


class Timeline:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self.running = False
        self._drawing = session.drawing
        self._steps = 0
        self._frame_asked = False
        self._last_time: float | None = None
        self._owed = 0.0  # The part of a step that has not yet been taken.
        dom.click("run", self._toggle)
        dom.click("step-back", lambda: self._go(self._step - 1))
        dom.click("step-forward", lambda: self._go(self._step + 1))
        dom.listen("scrub", "input", lambda event: self._go(int(event.target.value)))
        dom.click("replay-path", self._begin, "replay")
        dom.click("replay-boar", self._begin, "replay")
        dom.click("compare", self._begin, "compare")
        session.watch(self._stop_if_left)

    @property
    def _step(self) -> int:
        return min(self._session.options.step, self._steps)

    def show(self, steps: int) -> None:
        """Draw the controls for a replay of so many steps."""
        self._steps = steps
        dom.attribute("scrub", "max", str(steps))
        if dom.is_news("scrub", "value", (self._step, steps)):
            dom.element("scrub").value = self._step
        dom.text("step-count", f"{number(self._step)} / {number(steps)}")
        dom.attribute("run-icon", "href", "#i-pause" if self.running else "#i-play")
        dom.attribute("run", "aria-label", tr("Pause") if self.running else tr("Play the replay"))
        dom.aria("sentence", "busy", self.running)

    def _begin(self, view: str) -> None:
        self._steps = 0
        self._session.choose(view=view, step=0)
        dom.element("run").focus()
        dom.scroll_to_top()
        if not js.window.matchMedia("(prefers-reduced-motion: reduce)").matches:
            self._toggle()

    def _go(self, step: int) -> None:
        self.running = False
        self._session.choose(step=max(0, min(step, self._steps)))

    def _toggle(self) -> None:
        self.running, self._last_time, self._owed = not self.running, None, 0.0
        self._session.choose(step=0 if self.running and self._step == self._steps else self._step)
        self._ask_frame()

    def _stop_if_left(self) -> None:
        session = self._session
        if session.drawing is not self._drawing or session.options.view not in (
            "replay",
            "compare",
        ):
            self.running, self._drawing = False, session.drawing

    def _ask_frame(self) -> None:
        if self.running and not self._frame_asked:
            self._frame_asked = True
            js.window.requestAnimationFrame(self._tick)

    def _tick(self, time: float) -> None:
        self._frame_asked = False
        if self.running and dom.document.querySelector("dialog[open]"):
            self.running = False
            self._session.changed()
        if self.running and self._steps:
            seconds = min((time - (self._last_time or time)) / 1000, 0.25)
            self._last_time = time
            self._owed += seconds * float(dom.element("speed").value)
            if self._owed >= 1:
                step = min(self._step + int(self._owed), self._steps)
                self._owed %= 1
                self.running = step < self._steps
                self._session.choose(step=step)
        self._ask_frame()
