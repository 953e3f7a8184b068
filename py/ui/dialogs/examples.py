"""The gallery of examples. Each is a text file in `static/examples`."""

from typing import Any

import js

from boarmaze.board import Board
from boarmaze.options import Options
from boarmaze.service import protocol as wire
from boarmaze.service.request import board_from
from ui.browser import dom
from ui.browser.words import tr
from ui.canvas.thumbnail import thumbnail
from ui.dialogs import Dialog
from ui.editor.drawing import Drawing
from ui.solver.client import Reply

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


class Examples(Dialog):
    def listen(self) -> None:
        self._boards: list[Board] = []

    def open(self, purpose: str = "") -> None:
        super().open()
        if self._boards:
            self._list()
            return
        dom.fill("example-list", [tr("Preparing…")])
        downloads = [
            js.boarmaze.startup.download(f"{js.boarmaze.assets}examples/{entry[0]}.txt")
            for entry in catalogue()
        ]
        js.Promise.all(js.Array.of(*downloads)).then(
            lambda texts: self.client.do(wire.EXAMPLES({"texts": list(texts)}), self._arrived),
            lambda _: dom.fill("example-list", [tr("The examples could not be downloaded.")]),
        )

    def _arrived(self, reply: Reply[list[wire.BoardData]]) -> None:
        self._boards = [board_from(data) for data in reply.value or []]
        self._list()

    def _list(self) -> None:
        pairs = zip(self._boards, catalogue())
        dom.fill("example-list", [self._card(board, *entry[1:]) for board, entry in pairs])

    def _card(self, board: Board, title: str, subtitle: str, options: Options) -> Any:
        def choose() -> None:
            self.session.open(Drawing(board, options, title))
            self.close()

        card = dom.button("", choose, className="card")
        picture = dom.make("img", src=thumbnail(board), alt="", className="thumbnail")
        card.append(picture, dom.make("b", title), dom.make("span", subtitle))
        return card


DIALOG = Examples
