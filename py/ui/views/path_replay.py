"""One search, step by step, with its queue."""

from boarmaze.searches import search_named
from boarmaze.service.protocol import STEP, STEP_TO, Step
from ui.browser import words
from ui.browser.words import number, tr
from ui.canvas.scene import Scene
from ui.solver.client import Questions
from ui.views.panel import Panel
from ui.views.replay import Replay, add_step, search_legend
from ui.views.view import DRAWING, Actions

_QUEUE_ROWS = 6


class PathReplay(Replay):
    parts = DRAWING + ("timeline", "sentence", "queue-part", "leave", "path-options", "search-row")
    awaited = (STEP,)
    editable = True
    _rows = _QUEUE_ROWS

    def questions(self) -> Questions:
        questions: Questions = [STEP({"at": self.at, "rows": self._rows})]
        if cell := self.pointed():
            questions.append(STEP_TO({"cell": cell, "at": self.at}))
        return questions

    def actions(self) -> Actions:
        actions = super().actions()
        actions["queue-more"] = self._show_rows
        return actions

    def _show_rows(self, rows: str) -> None:
        self._rows = int(rows)
        self.session.changed()

    def compose(self, scene: Scene, panel: Panel) -> None:
        reply = self.client.reply(STEP)
        step = scene.use(reply)
        self.compose_timeline(scene, panel, reply, step["steps"] if step else 0)
        panel.show("sentence", step)
        panel.show("queue-part", step)
        if not (reply and step):
            return
        self._compose_pointed(scene)
        add_step(scene, reply, step)
        search = search_named(self.session.options.algorithm)
        scene.legend = search_legend() + [("arrow", tr("Way back"))]
        scene.headline, scene.detail = words.say(search.title), words.say(search.idea)
        sentence = words.say(words.message_from(step["sentence"]))
        if step["step"] == step["steps"] and step["cheapest"] is not None:
            sentence += " " + tr("Not the cheapest: {cost} exists.", cost=number(step["cheapest"]))
        panel.text("sentence", sentence)
        self._compose_queue(panel, step)

    def _compose_pointed(self, scene: Scene) -> None:
        pointed = self.preview(scene, STEP_TO)
        if pointed and pointed["cost"] is not None:
            cost = number(pointed["cost"])
            if pointed["settled"]:
                scene.pointed = tr("Settled at cost {cost}", cost=cost)
            else:
                scene.pointed = tr("Waiting at cost {cost}", cost=cost)
        elif pointed:
            scene.pointed = tr("Not reached at this step")

    def _compose_queue(self, panel: Panel, step: Step) -> None:
        has_more = step["waiting"] > self._rows
        panel.show("queue-more", has_more or self._rows > _QUEUE_ROWS)
        panel.text("queue-more", tr("Show more") if has_more else tr("Show fewer"))
        panel.set("queue-more", "value", str(self._rows * 8 if has_more else _QUEUE_ROWS))
        panel.text("queue-caption", tr("Queue: {count} waiting", count=step["waiting"]))
        rows = [(words.position(cell), number(a), number(b)) for cell, a, b in step["queue"]]
        panel.rows("queue-rows", rows)


VIEW = PathReplay
