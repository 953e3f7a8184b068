"""The views on the timeline: one search, all four side by side, and the boar's run."""

from boarmaze.options import ALGORITHMS
from ui import dom, words
from ui.scene import Scene, Shade
from ui.views.boar import shows_own
from ui.views.view import View
from ui.words import number, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.client import Client, Questions, Reply
    from ui.session import Session
    from ui.timeline import Timeline

_QUEUE_ROWS = 6
_LAST_STEP = 1 << 30  # A link may name any step, and the solver stops at its own last.


class Replay(View):
    question = ""

    def __init__(self, session: "Session", client: "Client", timeline: "Timeline") -> None:
        super().__init__(session, client)
        self._timeline = timeline
        self.awaited = (self.question,)

    @property
    def running(self) -> bool:
        return self._timeline.running

    def questions(self) -> "Questions":
        return {self.question: {"at": min(self.session.options.step, _LAST_STEP)}}

    def hint(self) -> str:
        return tr("Play, step or drag the slider. Drawing returns to the live answer.")

    def compose(self, scene: Scene) -> None:
        reply = self.client.replies.get(self.question)
        value = scene.use(reply)
        self._timeline.show(value.get("steps", 0))
        self.show_refusal(scene, self.question, tr("Nothing to replay"))
        for name in ("sentence", "queue", "race"):
            dom.show(name, value)
        if not value:
            dom.show("queue-more", False)
        if reply and value:
            self.compose_step(scene, reply, value)

    def compose_step(self, scene: Scene, reply: "Reply", value: "dict[str, Any]") -> None:
        raise NotImplementedError


class Search(Replay):
    question = "step"

    def __init__(self, session: "Session", client: "Client", timeline: "Timeline") -> None:
        super().__init__(session, client, timeline)
        self._rows = _QUEUE_ROWS
        dom.click("queue-more", self._lengthen_queue)

    def _lengthen_queue(self) -> None:
        reply = self.client.replies.get("step")
        has_more = reply and reply.value.get("waiting", 0) > self._rows
        self._rows = self._rows * 8 if has_more else _QUEUE_ROWS
        self.session.changed()

    def questions(self) -> "Questions":
        questions, cell = super().questions(), self.pointing()
        if cell:
            questions["step_to"] = dict(cell, at=questions["step"]["at"])
        questions["step"]["rows"] = self._rows
        return questions

    def compose_step(self, scene: Scene, reply: "Reply", value: "dict[str, Any]") -> None:
        pointed = self.preview(scene, "step_to")
        if pointed and pointed["cost"] is None:
            scene.pointed = tr("Not reached at this step")
        elif pointed and pointed["settled"]:
            scene.pointed = tr("Settled at cost {cost}", cost=number(pointed["cost"]))
        elif pointed:
            scene.pointed = tr("Waiting at cost {cost}", cost=number(pointed["cost"]))
        _add_frame(scene, reply, value)
        scene.legend = _search_legend() + [("arrow", tr("Way back"))]
        scene.headline = words.algorithm(self.session.options.algorithm)
        scene.detail = _IDEAS[self.session.options.algorithm]()
        sentence = words.say(words.message_from(value["sentence"]))
        if value["step"] == value["steps"] and value["cheapest"] is not None:
            sentence += " " + tr("Not the cheapest: {cost} exists.", cost=number(value["cheapest"]))
        dom.text("sentence", sentence)
        has_more = value["waiting"] > self._rows
        dom.show("queue-more", has_more or self._rows > _QUEUE_ROWS)
        dom.text("queue-more", tr("Show more") if has_more else tr("Show fewer"))
        dom.text("queue-caption", tr("Queue: {count} waiting", count=number(value["waiting"])))
        rows = [(words.position(cell), number(a), number(b)) for cell, a, b in value["queue"]]
        _show_rows("queue-rows", rows)


class Race(Replay):
    question = "race"

    def hint(self) -> str:
        return tr("Four searches, one step each at a time.")

    def compose(self, scene: Scene) -> None:
        super().compose(scene)
        if not scene.panes:
            for index, algorithm in enumerate(ALGORITHMS):
                scene.panes.append(Scene())
                dom.text(f"pane-name-{index}", words.algorithm(algorithm))
                dom.text(f"pane-note-{index}", "")

    def compose_step(self, scene: Scene, reply: "Reply", value: "dict[str, Any]") -> None:
        rows = []
        for index, frame in enumerate(value["frames"]):
            name = words.algorithm(ALGORITHMS[index])
            scene.panes.append(Scene())
            _add_frame(scene.panes[-1], reply, frame)
            finished = frame["step"] == frame["steps"]
            status = tr("{count} settled", count=number(frame["step"]))
            dom.text(f"pane-name-{index}", name)
            dom.text(f"pane-note-{index}", f"{status} · {_outcome(frame)}" if finished else status)
            dom.attribute(f"pane-note-{index}", "class", "dearer" * (finished and frame["dearer"]))
            cost = "–" if frame["cost"] is None else number(frame["cost"])
            if frame["dearer"]:
                cost = tr("{cost}, not the cheapest", cost=cost)
            rows.append((name, cost, number(frame["steps"])))
        _show_rows("race-rows", rows)
        scene.legend = _search_legend()
        scene.headline = tr("Four searches")
        scene.detail = tr("Settling fewer cells is less work, but may miss the cheapest route.")


class Run(Replay):
    question = "run"

    def questions(self) -> "Questions":
        questions = super().questions()
        questions["run"]["own"] = shows_own(self.session)
        return questions

    def compose_step(self, scene: Scene, reply: "Reply", value: "dict[str, Any]") -> None:
        scene.terrain = False
        scene.add_route("route", reply, value["route"])
        scene.boar, scene.food = value["cell"], value["food"]
        scene.legend = [("boar", tr("Boar")), ("acorn", tr("Its food")), ("turn", tr("Turn"))]
        scene.headline = tr("Turn {turn} of {total}", turn=value["turns"], total=value["total"])
        scene.detail = tr(
            "Distance so far: {step} of {steps}.", step=value["step"], steps=value["steps"]
        )
        cell, heading = words.position(value["cell"]), words.heading(*value["heading"])
        if value["step"] == value["steps"]:
            sentence = tr("The boar eats the food at {cell}.", cell=cell)
        elif value["step"] == 0:
            sentence = tr("The boar sets off from {cell}, heading {to}.", cell=cell, to=heading)
        elif value["turning"]:
            sentence = tr(
                "A wall stops it at {cell}, and it turns to run {to}.", cell=cell, to=heading
            )
        else:
            sentence = tr("Nothing stops it at {cell}, so it runs on.", cell=cell)
        dom.text("sentence", sentence)


_IDEAS = {
    "dijkstra": lambda: tr("Always settles the waiting cell that is cheapest to reach."),
    "astar": lambda: tr("Settles by the cost so far plus an estimate of the rest."),
    "bfs": lambda: tr("Settles by the number of steps, and ignores costs."),
    "greedy": lambda: tr("Settles the waiting cell that looks nearest to the goal."),
}


def _add_frame(scene: Scene, reply: "Reply", frame: "dict[str, Any]") -> None:
    scene.shade = Shade("flood", reply, frame["costs"], frame["top"], frame["marks"])
    scene.numbers, scene.current = True, frame["current"]
    if frame["step"] < frame["steps"] or frame["cost"] is not None:
        scene.add_route("route", reply, frame["route"])


def _search_legend() -> list[tuple[str, str]]:
    return [("flood", tr("Settled")), ("frontier", tr("Frontier")), ("current", tr("Current"))]


def _outcome(frame: "dict[str, Any]") -> str:
    if frame["cost"] is None:
        return tr("No route")
    cost = tr("Cost {cost}", cost=number(frame["cost"]))
    return tr("{cost}, not the cheapest", cost=cost) if frame["dearer"] else cost


def _show_rows(name: str, rows: list[tuple[str, str, str]]) -> None:
    if dom.is_news(name, "rows", rows):
        dom.fill(name, [dom.make("tr", *[dom.make("td", text) for text in row]) for row in rows])
