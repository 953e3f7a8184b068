"""The learner's search on a board, alone or in the race."""

from boarmaze.service.protocol import OWN_STEP, OwnStep
from ui.browser.words import number, tr
from ui.canvas.scene import Scene, Shade
from ui.solver.client import Reply
from ui.views.homework import homework_of
from ui.views.panel import Panel
from ui.views.view import View


def add_own_step(scene: Scene, reply: Reply[OwnStep], step: OwnStep) -> None:
    """Its queue and its costs are its own secret, so cells are shaded in the order of its calls."""
    scene.shade = Shade("flood", reply, step["order"], step["steps"], step["marks"])
    scene.current = step["current"]
    scene.add_route("route", reply, step["route"])


class OwnLane:
    """It races for as long as there is a recording of the board on screen."""

    def __init__(self, view: View, at: int) -> None:
        self.questions = homework_of(view.session, view.client).questions(at)
        self._reply = view.client.reply(OWN_STEP)
        self._step = self._reply.value if self._reply else None
        self.steps = self._step["steps"] if self._step else 0
        is_diagonal = view.session.options.diagonal
        title = tr("Your search, without diagonals") if is_diagonal else tr("Your search")
        self.titles = [title] if self.questions else []

    def compose(self, scene: Scene, panel: Panel) -> list[tuple[str, str, str]]:
        """Fill the last pane, and return its row of the table, if it has one."""
        if not (self._reply and self._step):
            return []
        step, note = self._step, f"pane-note-{len(scene.panes) - 1}"
        add_own_step(scene.panes[-1], self._reply, step)
        status, has_ended = tr("Step {step}", step=step["step"]), step["step"] == step["steps"]
        cost = "–" if step["cost"] is None else number(step["cost"])
        ending = tr("No route") if step["cost"] is None else tr("Cost {cost}", cost=cost)
        if not step["is_right"] and step["cost"] is None:
            cost = ending = tr("Wrong answer")
        elif not step["is_right"]:
            cost, ending = [tr("{cost}, not the cheapest", cost=text) for text in (cost, ending)]
        panel.text(note, status + " · " + ending if has_ended else status)
        panel.set(note, "class", "dearer" if has_ended and not step["is_right"] else "")
        return [(self.titles[0], cost, number(step["steps"]))]
