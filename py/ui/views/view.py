"""What every view has in common."""

from ui import words
from ui.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.client import Client, Questions
    from ui.scene import Scene
    from ui.session import Session


class View:
    awaited: tuple[str, ...] = ()
    """The questions whose progress the bar shows."""

    def __init__(self, session: "Session", client: "Client") -> None:
        self.session, self.client = session, client

    @property
    def running(self) -> bool:
        """Whether the view is changing by itself, too fast to be read aloud."""
        return False

    def questions(self) -> "Questions":
        """Those beside the mode's own, which is always asked."""
        raise NotImplementedError

    def compose(self, scene: "Scene") -> None:
        """Fill in the scene, and the view's own part of the panel."""
        raise NotImplementedError

    def hint(self) -> str:
        """The line above the board that says what to do."""
        raise NotImplementedError

    def show_refusal(self, scene: "Scene", question: str, headline: str) -> None:
        """If the solver refused the question, put its reason in the scene."""
        reply = self.client.replies.get(question)
        if reply and reply.error:
            scene.headline, scene.detail = headline, words.say(reply.error)

    def pointing(self) -> "dict[str, Any] | None":
        """The arguments for a question about the floor cell that is pointed at, if any is."""
        cell = self.session.pointed
        if cell is None or self.session.gesture or not self.session.board.cost(cell):
            return None
        return {"x": cell[0], "y": cell[1]}

    def preview(self, scene: "Scene", question: str) -> "dict[str, Any]":
        """Add the route to the cell that is pointed at, and return what came with it."""
        reply = self.client.replies.get(question)
        if not (reply and reply.current and reply.value):
            return {}
        scene.add_route("preview", reply, reply.value["route"])
        is_here = (reply.value["x"], reply.value["y"]) == self.session.pointed
        return reply.value if is_here else {}

    def ask_for_end(self, scene: "Scene") -> bool:
        """If the question lacks an end, say so in place of an answer."""
        end = self.session.missing_end
        if end == "start":
            scene.headline = tr("No start yet")
            scene.detail = tr("Choose a floor cell to place the start.")
        elif end and self.session.options.mode == "path":
            scene.headline = tr("No goal yet")
            scene.detail = tr("Choose a floor cell to place the goal.")
        elif end:
            scene.headline = tr("No food yet")
            scene.detail = tr("Choose a floor cell to place the food.")
        return bool(end)
