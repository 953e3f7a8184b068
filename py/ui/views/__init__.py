"""What the page asks of the solver, and what it shows. Knows no DOM."""

from boarmaze.service.protocol import BOAR, PATH
from ui.canvas.scene import Scene
from ui.editor.session import Session
from ui.solver.client import Client
from ui.views import controls, status
from ui.views.panel import Panel
from ui.views.puzzle_maker import PuzzleMaker
from ui.views.view import View


class Views:
    """Keeps the view that the options name, and keeps its questions asked."""

    def __init__(self, session: Session, client: Client) -> None:
        self._session, self._client = session, client
        self._place: object = None
        self._puzzle_maker = PuzzleMaker(session, client)  # Its search outlasts a drawing.
        self.current: View
        self._follow()
        session.watch(self._follow)

    def _follow(self) -> None:
        session, options = self._session, self._session.options
        module = f"ui.views.{options.mode}_{options.view}"
        if (module, session.drawing) != self._place:
            self._place = module, session.drawing
            self.current = __import__(module, None, None, ["VIEW"]).VIEW(session, self._client)
        own = PATH({}) if options.mode == "path" else BOAR({})
        self._client.want(session.board, options, self.current.questions() + [own])

    def compose(self) -> tuple[Scene, Panel]:
        scene, panel, view = Scene(), Panel(), self.current
        view.compose(scene, panel)
        status.compose(view, scene, panel)
        controls.compose(view, panel)
        if "workshop" in view.parts:
            self._puzzle_maker.compose(panel)
        return scene, panel

    def act(self, name: str, value: str = "") -> None:
        """Do what the button of this name does, if it is ours."""
        view = self.current
        for actions in (view.actions(), controls.actions(view), self._puzzle_maker.actions()):
            if name in actions:
                actions[name](value)
                break
        if name == "view":
            self.current.begin()
