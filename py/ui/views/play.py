"""The user steers the boar. The page keeps the moves, and the solver says where they lead."""

from ui import dom, words
from ui.figures import HEADINGS
from ui.views.view import View
from ui.words import position, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from boarmaze.options import Options
    from ui.client import Client, Questions
    from ui.scene import Scene
    from ui.session import Session


class Play(View):
    awaited = ("play",)

    def __init__(self, session: "Session", client: "Client") -> None:
        super().__init__(session, client)
        self._moves = ""  # A letter of "UDLR" for each move, and "<" for each one taken back.
        self._hint_for: str | None = None
        self._game: object = None
        for letter, (dx, dy) in HEADINGS.items():
            dom.click(f"steer-{letter}", self.steer, dx, dy)
        dom.click("play-undo", self.take_back)
        dom.click("play-restart", self._set, "")
        dom.click("play-hint", self._give_hint)
        session.watch(self._forget_if_left)

    def steer(self, dx: float, dy: float) -> None:
        """Run along the longer part of a vector."""
        if dx or dy:
            across = "R" if dx > 0 else "L"
            self._set(self._moves + (across if abs(dx) > abs(dy) else "D" if dy > 0 else "U"))

    def steer_to(self, x: int, y: int) -> None:
        reply = self.client.replies.get("play")
        if reply and reply.value:
            self.steer(x - reply.value["cell"][0], y - reply.value["cell"][1])

    def take_back(self) -> None:
        self._set(self._moves + "<")

    def _has_moved(self) -> bool:
        reply = self.client.replies.get("play")
        if reply and reply.value.get("moves") == self._moves:
            return bool(reply.value["headings"])
        return bool(self._moves)

    def can_travel(self, by: int) -> bool:
        """In play, undo takes back moves, and may leave a puzzle, but never changes its walls."""
        if self.session.options.view != "play":
            return self.session.can_travel(by)
        return (by < 0 and self._has_moved()) or self.session.leaves_drawing(by)

    def travel(self, by: int) -> None:
        if by < 0 and self._has_moved():
            self.take_back()
        elif self.can_travel(by) or self.session.gesture:
            self.session.travel(by)

    def _set(self, moves: str) -> None:
        self._moves = moves
        self.session.changed()

    def _give_hint(self) -> None:
        self._hint_for = self._moves
        self.session.changed()

    def _forget_if_left(self) -> None:
        options = self.session.options
        game = options.view == "play" and (self.session.board, options.rule, options.must_stop)
        if game != self._game:
            self._game, self._moves, self._hint_for = game, "", None

    def questions(self) -> "Questions":
        return {"play": {"moves": self._moves}}

    def hint(self) -> str:
        return tr("Steer with the arrow keys, a click or a swipe. The boar stops only at walls.")

    def compose(self, scene: "Scene") -> None:
        reply = self.client.replies.get("play")
        run = scene.use(reply)
        scene.terrain = False
        scene.legend = [("turn", tr("Turn"))]
        self.show_refusal(scene, "play", tr("Nothing to play"))
        dom.show("score", run)
        dom.text("play-rules", _rules(self.session.options))
        if not (reply and run):
            dom.show("play-note", False)
            return
        hinted = self._hint_for == run["moves"]
        scene.add_route("route", reply, run["route"])
        scene.boar = run["cell"]
        scene.headings = run["hint"] if hinted and run["hint"] else run["allowed"]
        scene.headline, scene.detail = _summary(run, self.session.options.must_stop)
        dom.attribute("score", "data-won", "" if run["won"] else None)
        for name, text in zip(("turns", "distance"), run["best"] if run["won"] else ("", "")):
            dom.text(f"play-{name}", str(run[name]))
            dom.text(f"best-{name}", str(text))
        for letter in HEADINGS:
            dom.aria(f"steer-{letter}", "disabled", letter not in run["allowed"])
        tone, note = _note(run, hinted)
        dom.attribute("play-note", "class", f"note {tone}")
        dom.note("play-note", note)


def _rules(options: "Options") -> str:
    if options.rule == "shortest":
        return tr("The best run is the one of least distance.")
    return tr("The best run is the one of fewest turns.")


def _summary(run: "dict[str, Any]", must_stop: bool) -> tuple[str, str]:
    if run["won"]:
        score = tr(
            "You reached the food with {turns} in {cells}.",
            turns=words.turns(run["turns"]),
            cells=words.cells(run["distance"]),
        )
        return tr("A perfect run!") if run["perfect"] else tr("The boar is fed!"), score
    if run["best"] is None:
        return tr("No route"), tr("The boar cannot reach the food.")
    if run["trapped"]:
        return tr("Trapped"), tr("The food cannot be reached from here.")
    if must_stop:
        return tr("Reach the food"), tr("The boar must stop on it. Running over it does not count.")
    return tr("Reach the food"), tr("The boar eats it in passing, and need not stop there.")


def _note(run: "dict[str, Any]", hinted: bool) -> tuple[str, str]:
    if run["won"] and run["perfect"]:
        return "good", tr("No run is better.")
    if run["won"]:
        turns, distance = run["best"]
        return "", tr(
            "The best run has {turns} in {cells}. Try again?",
            turns=words.turns(turns),
            cells=words.cells(distance),
        )
    if run["trapped"] and run["best"]:
        return "warning", tr("That was a trap. Take back a move, or restart.")
    if hinted and run["hint"]:
        return "", tr("Hint: run {heading}.", heading=words.heading(*HEADINGS[run["hint"]]))
    ways = tr(" or ").join([words.heading(*HEADINGS[letter]) for letter in run["allowed"]])
    if not ways:
        return "", ""
    return "", tr(
        "The boar is at {cell}, and can run {ways}.", cell=position(run["cell"]), ways=ways
    )
