"""The shortest path, live."""

from ui import words
from ui.scene import Shade
from ui.views import directions
from ui.views.view import View
from ui.words import number, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.client import Questions
    from ui.scene import Scene


class Path(View):
    awaited = ("path",)

    def questions(self) -> "Questions":
        questions = directions.questions(own=True)
        cell = self.pointing()
        if cell and self.session.board.start:
            questions["path_to"] = cell
        return questions

    def hint(self) -> str:
        if self.session.brush:
            return tr("Drag to paint cells that cost {cost} to enter.", cost=self.session.brush)
        return tr("Drag to draw walls, and move S and G to change the route.")

    def compose(self, scene: "Scene") -> None:
        directions.show(self.client.replies.get("directions"))
        pointed = self.preview(scene, "path_to")
        if pointed and pointed["cost"] is None:
            scene.pointed = tr("Cannot be reached from the start")
        elif pointed:
            scene.pointed = tr("Cost {cost} from the start", cost=number(pointed["cost"]))
        scene.legend = [("route", tr("Route")), ("flood", tr("Near to far"))]
        reply = self.client.replies.get("path")
        answer = scene.use(reply)
        if reply and answer:
            if answer["costs"]:
                scene.shade = Shade("flood", reply, answer["costs"], answer["top"])
            scene.add_route("route", reply, answer["route"])
            if answer["has_costs"]:
                scene.legend.append(("terrain", tr("Costs 1 to 9")))
            scene.headline, scene.detail = self._summary(answer)
        self.ask_for_end(scene)

    def _summary(self, answer: "dict[str, Any]") -> tuple[str, str]:
        cost = answer["cost"]
        if answer["costs"] is None:
            return "", ""
        if cost is None:
            return tr("No route"), tr(
                "Walls cut the goal off. The shading shows what the start can reach: {cells}.",
                cells=words.cells(answer["reached"]),
            )
        steps, bends = words.steps(answer["steps"]), words.bends(answer["route"]["bends"])
        is_plain = cost == answer["steps"] and not answer["has_costs"]
        headline = steps if is_plain else tr("Cost {cost}", cost=number(cost))
        if answer["cheapest"] is not None:
            return headline, tr(
                "{algorithm} missed the cheapest route, which costs {cost}.",
                algorithm=words.algorithm(self.session.options.algorithm),
                cost=number(answer["cheapest"]),
            )
        if is_plain:
            return headline, tr("The shortest route from S to G, with {bends}.", bends=bends)
        return headline, tr(
            "The cheapest route from S to G, with {steps} and {bends}.", steps=steps, bends=bends
        )
