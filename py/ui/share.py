"""The share dialog."""

import js

from boarmaze.payload import SAFE_LENGTH
from ui import address, dom, files, links
from ui.views.boar import shows_own
from ui.words import number, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from boarmaze.board import Board
    from boarmaze.options import Options
    from ui.client import Client, Reply
    from ui.session import Session


class Share:
    def __init__(
        self, session: "Session", client: "Client", offer_file: "Callable[[], None]"
    ) -> None:
        self._session, self._client = session, client
        self._link = ""
        self._asked = 0
        dom.click("share", self._open)
        dom.click("challenge", self._open)
        dom.listen("as-challenge", "change", lambda _: self._make_link())
        dom.listen("link", "focus", lambda event: event.target.select())
        dom.click(
            "copy-link", lambda: files.copy(files.blob(self._link, "text/plain"), "share-note")
        )
        dom.click("share-hardest", self._make_link, True)
        dom.listen("share-dialog", "close", lambda _: client.drop("challenge"))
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

    def _make_link(self, hardest: bool = False) -> None:
        session, options = self._session, self._session.options
        self._asked += 1
        self._show("")
        self._client.drop("challenge")
        if options.mode == "boar" and dom.element("as-challenge").checked:
            own = not hardest and (shows_own(session) or options.view == "play")
            dom.text("share-note", tr("Preparing…"))
            self._client.do("challenge", self._pose, own=own)
            if hardest:
                dom.element("link").focus()
        else:
            view = "live" if options.view == "play" else options.view
            self._encode(session.drawing.board, options.replace(view=view))

    def _pose(self, reply: "Reply") -> None:
        """A challenge gets a link only if it can be won."""
        ends = reply.value.get("ends")
        if ends:
            options = self._session.options.replace(view="play", step=0, overlay="own")
            self._encode(self._session.board.with_ends(*ends), options)
            return
        if reply.value.get("has_ends"):
            warning = tr("The boar cannot reach this food, so nobody could win the challenge.")
        else:
            warning = tr("A challenge needs a start and a food that the boar can reach.")
        dom.text("share-note", "")
        dom.note("link-warning", warning)
        dom.show("share-hardest", reply.value.get("has_hardest"))

    def _encode(self, board: "Board", options: "Options") -> None:
        asked = self._asked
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
        dom.show("share-hardest", False)
        dom.show("share-file", len(link) > SAFE_LENGTH)

    def _send(self) -> None:
        # Closing the system's sheet rejects the promise, and needs no word.
        js.navigator.share(dom.record(title="Boar Maze", url=self._link)).catch(lambda _: None)
