"""The charging boar, live: the hardest pair, the user's own, and the maps that explain them."""

from ui import dom, words
from ui.scene import Shade
from ui.views import directions
from ui.views.survey import Survey
from ui.views.view import View
from ui.words import number, position, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.client import Client, Questions
    from ui.scene import Scene
    from ui.session import Session


def shows_own(session: "Session") -> bool:
    """Whether the pair on show is the user's own rather than the hardest."""
    return session.options.overlay not in ("route", "starts")


class Boar(View):
    awaited = ("boar",)

    def __init__(self, session: "Session", client: "Client") -> None:
        super().__init__(session, client)
        self._survey = Survey(self._pick)
        dom.click("show-hardest", lambda: session.choose(overlay="route"))
        dom.click("show-own", lambda: session.choose(overlay="own"))
        dom.click("show-rules", self._pick_contested)
        dom.click("play", self._play)

    def _value(self, question: str) -> "dict[str, Any]":
        reply = self.client.replies.get(question)
        return reply.value if reply and reply.current else {}

    def _play(self) -> None:
        """Play the pair that is on show."""
        board, hardest = self.session.board, self._value("boar")
        if hardest.get("route") and not shows_own(self.session):
            board = board.with_ends(hardest["start"], hardest["food"])
        self.session.play(board)
        dom.element("board").focus()
        dom.scroll_to_top()

    def _pick(self, start: "Any", food: "Any") -> None:
        self.session.edit(self.session.board.with_ends(start, food), overlay="own")

    def _pick_contested(self) -> None:
        rival = self._value("rules").get("rival")
        if rival:
            self._pick(rival["start"], rival["food"])

    def questions(self) -> "Questions":
        overlay = self.session.options.overlay
        questions = directions.questions(shows_own(self.session))
        questions["own"] = {}
        if self.session.gesture is None:
            questions["rules"] = {}
        if overlay == "starts" or dom.element("explain").open:
            questions["survey"] = {}
        if overlay in ("foods", "traps"):
            questions[overlay] = {}
        cell = self.pointing()
        if cell and overlay in ("starts", "foods") and not self.session.missing_end:
            cell["as_start"] = overlay == "starts"
            questions["boar_to"] = cell
        return questions

    def hint(self) -> str:
        if self.session.missing_end == "start":
            return tr("Choose a floor cell to place the start.")
        if self.session.missing_end:
            return tr("Choose a floor cell to place the food.")
        if self.session.options.overlay in ("starts", "foods"):
            return tr("Point at or touch a cell to see its route.")
        return tr("The boar turns only at walls. Draw some to make it turn more.")

    def compose(self, scene: "Scene") -> None:
        replies, overlay = self.client.replies, self.session.options.overlay
        scene.terrain, scene.editable = False, True
        hardest = scene.use(replies.get("boar")) if overlay == "route" else {}
        if overlay == "starts":
            self._add_heat(scene, "survey", "starts", tr("Reaches nothing"))
        elif overlay == "foods":
            self._add_heat(scene, "foods", "turns", tr("Unreachable"))
        elif overlay == "route" and "limit" not in hardest:
            self._add_hardest(scene, hardest)
        else:
            self._add_own(scene)
        if "boar" in replies and replies["boar"].value:
            scene.headline, scene.detail = _summary(replies["boar"].value)
        self.ask_for_end(scene)
        self._show_cards()
        self._survey.show(replies.get("survey"), self.client.progress.get("survey"), self.session)
        directions.show(replies.get("directions"))

    def _add_hardest(self, scene: "Scene", hardest: "dict[str, Any]") -> None:
        scene.legend = [("boar", tr("Hardest start")), ("acorn", tr("Its food")), _turn_key()]
        if not hardest.get("route"):
            return
        rival = self._value("rules").get("rival")
        if rival and self.session.options.rule == "shortest":
            scene.add_route("second", self.client.replies["rules"], rival["route"])
            scene.legend.append(("second", tr("By fewest turns")))
        scene.add_route("route", self.client.replies["boar"], hardest["route"])
        scene.boar, scene.food = hardest["start"], hardest["food"]

    def _add_own(self, scene: "Scene") -> None:
        reply, options = self.client.replies.get("own"), self.session.options
        own = scene.use(reply)
        scene.legend = [_turn_key()]
        if reply and own.get("other"):
            scene.add_route("second", reply, own["other"]["route"])
            is_shortest = options.rule == "shortest"
            label = tr("By fewest turns") if is_shortest else tr("By least distance")
            scene.legend.append(("second", label))
        if reply and own:
            scene.add_route("route", reply, own["route"])
        reply = self.client.replies.get("traps")
        traps = scene.use(reply)
        if reply and traps.get("marks"):
            scene.traps = reply.buffer(traps["marks"])
            scene.legend.append(("trap", tr("Traps: {count}", count=number(traps["count"]))))

    def _add_heat(self, scene: "Scene", question: str, values: str, blank: str) -> None:
        reply = self.client.replies.get(question)
        found = scene.use(reply)
        if reply and found.get(values):
            top = max(found["top"], 0)
            scene.shade, scene.numbers = Shade("heat", reply, found[values], top), True
            scene.legend = [("heat", tr("0 to {turns}", turns=words.turns(top)))]
            scene.legend.append(("unreachable", blank))
        pair = self.preview(scene, "boar_to")
        if pair:
            scene.pointed = _describe(pair) if pair["reachable"] else blank

    def _show_cards(self) -> None:
        replies, overlay = self.client.replies, self.session.options.overlay
        hardest = replies["boar"].value if "boar" in replies else {}
        dom.aria("show-hardest", "pressed", overlay == "route")
        dom.aria("show-own", "pressed", overlay == "own")
        dom.show("show-hardest", "limit" not in hardest)
        dom.text("hardest-text", _describe(hardest) if hardest.get("route") else "–")
        dom.text("own-text", self._own_text(replies["own"].value) if "own" in replies else "–")
        playable = self._value("own") if shows_own(self.session) or "limit" in hardest else hardest
        dom.enable("replay-boar", playable.get("route") or not playable)
        is_known = shows_own(self.session) or self._value("boar")
        dom.enable("play", is_known and (playable.get("route") or not playable))
        rules = self._value("rules")
        dom.show("show-rules", rules.get("differ"))
        if rules.get("differ"):
            text = tr(
                "{shortest} if the boar takes the least distance, and {fewest} if it takes the"
                " fewest turns. Show both routes.",
                shortest=words.turns(rules["shortest"]),
                fewest=rules["fewest"],
            )
            dom.text("rules-text", text)

    def _own_text(self, own: "dict[str, Any]") -> str:
        if own.get("turns") is None:
            return tr("Place a start and a food to try a pair of your own.")
        if not own["reachable"]:
            return tr("The boar cannot reach F from S. Drag them elsewhere.")
        if own["other"]:
            return tr(
                "{pair}. The other rule gives {turns}.",
                pair=_describe(own),
                turns=words.turns(own["other"]["turns"]),
            )
        return _describe(own)


def _turn_key() -> tuple[str, str]:
    return "turn", tr("Turn")


def _describe(pair: "dict[str, Any]") -> str:
    return tr(
        "{turns} in {cells}, from {start} to {food}",
        turns=words.turns(pair["turns"]),
        cells=words.cells(pair["distance"]),
        start=position(pair["start"]),
        food=position(pair["food"]),
    )


def _summary(hardest: "dict[str, Any]") -> tuple[str, str]:
    if "limit" in hardest:
        return tr("Too large for all pairs"), tr(
            "The limit is {limit} floor cells, and this board has {floor}. Your own pair still"
            " works.",
            limit=number(hardest["limit"]),
            floor=number(hardest["floor"]),
        )
    if not hardest["reachable"]:
        return words.turns(0), tr("The boar has no pair of cells to run between.")
    return words.turns(hardest["turns"]), tr(
        "The most that any start and food can force on this board."
    )
