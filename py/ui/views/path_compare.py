"""The searches side by side."""

from boarmaze.searches import SEARCHES
from boarmaze.service.protocol import RACE, Step
from ui.browser import words
from ui.browser.words import number, tr
from ui.canvas.scene import Scene
from ui.solver.client import Questions
from ui.views.panel import Node, Panel, node
from ui.views.replay import Replay, add_step, search_legend


class PathCompare(Replay):
    parts = "panes", "timeline", "race", "leave", "path-options"
    awaited = (RACE,)

    def questions(self) -> Questions:
        return [RACE({"at": self.at, "rows": 0})]

    def hint(self) -> str:
        return tr("The searches take one step each at a time.")

    def compose(self, scene: Scene, panel: Panel) -> None:
        reply = self.client.reply(RACE)
        steps = scene.use(reply) or []
        self.compose_timeline(scene, panel, reply, max([0] + [step["steps"] for step in steps]))
        titles = [words.say(search.title) for search in SEARCHES]
        scene.panes = [Scene() for _ in titles]
        panel.fill("panes", titles, lambda: [_pane(*each) for each in enumerate(titles)])
        panel.show("race", steps)
        for index in range(len(titles)):
            note, is_dearer = _status(steps[index]) if steps else ("", False)
            panel.text(f"pane-note-{index}", note)
            panel.set(f"pane-note-{index}", "class", "dearer" * is_dearer)
        if reply and steps:
            for pane, step in zip(scene.panes, steps):
                add_step(pane, reply, step)
            panel.rows("race-rows", [_row(title, step) for title, step in zip(titles, steps)])
            scene.legend = search_legend()
            scene.headline = tr("{count} searches", count=len(steps))
            scene.detail = tr("Settling fewer cells is less work, but may miss the cheapest route.")


def _pane(index: int, title: str) -> Node:
    name, note = node("b", title, id=f"pane-name-{index}"), node("span", id=f"pane-note-{index}")
    canvas = node("canvas", id=f"pane-{index}", aria_hidden="true")
    return node("figure", node("figcaption", name, note), node("div", canvas))


def _judged(cost: str, step: Step) -> str:
    return cost if step["cheapest"] is None else tr("{cost}, not the cheapest", cost=cost)


def _status(step: Step) -> tuple[str, bool]:
    """How far a search has come, and whether it has ended on a dearer route."""
    status = tr("{count} settled", count=step["step"])
    if step["step"] < step["steps"]:
        return status, False
    cost = tr("No route") if step["cost"] is None else tr("Cost {cost}", cost=number(step["cost"]))
    return status + " · " + _judged(cost, step), step["cheapest"] is not None


def _row(title: str, step: Step) -> tuple[str, str, str]:
    cost = "–" if step["cost"] is None else number(step["cost"])
    return title, _judged(cost, step), number(step["steps"])


VIEW = PathCompare
