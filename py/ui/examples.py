"""The gallery of examples. Each is a text file in `static/examples`."""

import js

from boarmaze.options import Options
from ui import dom
from ui.client import board_from
from ui.drawing import Drawing
from ui.thumbnail import thumbnail
from ui.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from boarmaze.board import Board
    from ui.client import Client, Reply
    from ui.session import Session

RECORD_SIDES = (5, 6, 8, 10, 12, 16)


def catalogue() -> list[tuple[str, str, str, Options]]:
    """Each example's file, title, subtitle and options."""
    path, boar, race = Options(), Options(mode="boar"), Options(view="compare")
    ice = Options(mode="boar", rule="fewest-turns", must_stop=True, view="play", overlay="own")
    entries = [
        ("maze", tr("The classic maze"), tr("The puzzle's own sample"), path),
        ("marsh", tr("The marsh"), tr("The way round is cheaper"), path),
        ("pocket", tr("The pocket"), tr("Where a greedy search goes wrong"), race),
        ("boar", tr("The classic field"), tr("The puzzle's own sample"), boar),
        ("rules", tr("Two rules"), tr("Least distance, or fewest turns?"), boar),
        ("ice", tr("Ice floor"), tr("Come to rest on the food"), ice),
    ]
    for side in RECORD_SIDES:
        title = tr("Record {side}×{side}", side=side)
        entries.append((f"record-{side}", title, tr("The hardest field known"), boar))
    return entries


class Examples:
    def __init__(self, session: "Session", client: "Client") -> None:
        self._session, self._client = session, client
        self._boards: list[Board] = []
        dom.click("examples", self._open)

    def _open(self) -> None:
        dom.open_dialog("examples-dialog")
        if self._boards:
            self._list()
            return
        dom.fill("example-list", [tr("Preparing…")])
        downloads = [
            js.boarmaze.startup.download(f"{js.boarmaze.assets}examples/{entry[0]}.txt")
            for entry in catalogue()
        ]
        js.Promise.all(js.Array.of(*downloads)).then(
            lambda texts: self._client.do("examples", self._arrived, texts=list(texts)),
            lambda _: dom.fill("example-list", [tr("The examples could not be downloaded.")]),
        )

    def _arrived(self, reply: "Reply") -> None:
        self._boards = [board_from(data) for data in reply.value.get("boards", [])]
        self._list()

    def _list(self) -> None:
        pairs = zip(self._boards, catalogue())
        dom.fill("example-list", [self._card(board, *entry[1:]) for board, entry in pairs])

    def _card(self, board: "Board", title: str, subtitle: str, options: Options) -> "Any":
        def choose() -> None:
            self._session.open(Drawing(board, options, title))
            dom.element("examples-dialog").close()

        card = dom.button("", choose, className="card")
        picture = dom.make("img", src=thumbnail(board), alt="", className="thumbnail")
        card.append(picture, dom.make("b", title), dom.make("span", subtitle))
        return card
