"""The dialog that asks for a size: for a new board, a generated one, or a resize."""

from boarmaze.options import GENERATORS
from ui import dom
from ui.making import make_board
from ui.reshape import blank, resized
from ui.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from boarmaze.board import Board
    from ui.client import Client
    from ui.session import Session


def _kinds() -> dict[str, str]:
    return {
        "backtracker": tr("Backtracker: long, winding corridors"),
        "prim": tr("Prim: many short dead ends"),
        "kruskal": tr("Kruskal: evenly branching"),
        "wilson": tr("Wilson: every maze equally likely"),
        "division": tr("Division: rooms within rooms"),
        "braid": tr("Braid: a maze with loops"),
        "caves": tr("Caves"),
        "scatter": tr("Scattered walls"),
        "terrain": tr("Terrain with costs"),
    }


def _whole(name: str) -> int:
    """The field has been validated, but may be written as 1e2 or 10.0."""
    text = dom.element(name).value
    return int(text) if text.isdigit() else int(float(text))


class Sizing:
    def __init__(self, session: "Session", client: "Client") -> None:
        self._session, self._client = session, client
        self._purpose = "new"
        for purpose in ("new", "generate", "resize"):
            dom.click(purpose, self._ask, purpose)
        dom.listen("size-form", "submit", lambda _: self._apply())

    def _ask(self, purpose: str) -> None:
        self._purpose = purpose
        board, options = self._session.board, self._session.options
        title, action = {
            "new": (tr("New board"), tr("Create")),
            "generate": (tr("Generate a board"), tr("Generate")),
            "resize": (tr("Resize, keeping the drawing"), tr("Resize")),
        }[purpose]
        dom.text("size-title", title)
        dom.text("size-apply", action)
        dom.show("kind-row", purpose == "generate")
        dom.show("seed-row", purpose == "generate")
        kinds = _kinds()
        dom.choices("kind", [(kind, kinds[kind]) for kind in GENERATORS])
        if options.generator:
            dom.element("kind").value = options.generator
        dom.element("seed").value = str(options.seed if options.generator else dom.random_seed())
        dom.element("width").value, dom.element("height").value = board.width, board.height
        dom.open_dialog("size-dialog")

    def _apply(self) -> None:
        session, width, height = self._session, _whole("width"), _whole("height")
        if self._purpose == "resize":
            session.edit(resized(session.board, width, height))
        elif self._purpose == "new":
            session.begin(blank(width, height))
        else:
            self._generate(dom.element("kind").value, width, height, _whole("seed"))

    def _generate(self, kind: str, width: int, height: int, seed: int) -> None:
        session = self._session

        def show(board: "Board") -> None:
            session.begin(board, generator=kind, seed=seed)

        make_board(
            session,
            self._client,
            "generate",
            show,
            kind=kind,
            width=width,
            height=height,
            seed=seed,
        )
