"""The share dialog."""

import js

from boarmaze.payload import SAFE_LENGTH
from ui import address, dom, files, links
from ui.words import number, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from boarmaze.board import Board
    from ui.session import Session


class Share:
    def __init__(
        self, session: "Session", puzzle: "Callable[[], Board]", offer_file: "Callable[[], None]"
    ) -> None:
        """`puzzle()` is the board as a challenge poses it."""
        self._session, self._puzzle = session, puzzle
        self._link = ""
        self._asked = 0
        dom.click("share", self._open)
        dom.click("challenge", self._open)
        dom.listen("as-challenge", "change", lambda _: self._make_link())
        dom.listen("link", "focus", lambda event: event.target.select())
        dom.click(
            "copy-link", lambda: files.copy(files.blob(self._link, "text/plain"), "share-note")
        )
        dom.click("send-link", self._send)
        dom.click("share-file", offer_file)
        dom.click("share-file", lambda: dom.element("share-dialog").close())

    def _open(self) -> None:
        options = self._session.options
        dom.show("as-challenge-row", options.mode == "boar")
        dom.element("as-challenge").checked = options.view == "play"
        dom.show("send-link", hasattr(js.navigator, "share"))
        self._make_link()
        dom.open_dialog("share-dialog")

    def _make_link(self) -> None:
        board, options = self._session.board, self._session.options
        if options.mode == "boar" and dom.element("as-challenge").checked:
            board, options = self._puzzle(), options.replace(view="play", step=0, overlay="own")
        elif options.view == "play":
            options = options.replace(view="live")
        self._asked += 1
        asked = self._asked
        self._show("")
        links.encode(
            board,
            options,
            lambda link: self._show(address.link_to(link)) if asked == self._asked else None,
        )

    def _show(self, link: str) -> None:
        self._link = dom.element("link").value = link
        dom.enable("copy-link", link)
        dom.enable("send-link", link)
        dom.text("share-note", "")
        warning = tr(
            "This link has {length} characters, and chat apps may cut one of more than {limit}."
            " A file is safer.",
            length=number(len(link)),
            limit=number(SAFE_LENGTH),
        )
        dom.note("link-warning", warning if len(link) > SAFE_LENGTH else "")
        dom.show("share-file", len(link) > SAFE_LENGTH)

    def _send(self) -> None:
        # Closing the system's sheet rejects the promise, and needs no word.
        js.navigator.share(dom.record(title="Boar Maze", url=self._link)).catch(lambda _: None)
