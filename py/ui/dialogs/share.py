"""The share dialog."""

import js

from boarmaze.board import Board
from boarmaze.options import Options
from boarmaze.payload import SAFE_LENGTH
from boarmaze.service import protocol as wire
from ui.browser import dom, files
from ui.browser.words import number, tr
from ui.dialogs import Dialog
from ui.solver.client import Reply
from ui.store import address, links


class Share(Dialog):
    def listen(self) -> None:
        self._link = ""
        self._asked = 0
        dom.listen("as-challenge", "change", lambda _: self._make_link())
        dom.listen("link", "focus", lambda event: event.target.select())
        dom.click(
            "copy-link", lambda: files.copy(files.blob(self._link, "text/plain"), "share-note")
        )
        dom.click("share-hardest", self._make_link, True)
        dom.listen("share-dialog", "close", lambda _: self.client.drop(wire.CHALLENGE))
        dom.click("send-link", self._send)
        dom.click("share-file", self.dialogs.open, "export", "whole")
        dom.click("share-file", lambda: self.close())

    def open(self, purpose: str = "") -> None:
        options = self.session.options
        dom.show("as-challenge-row", options.mode == "boar")
        dom.element("as-challenge").checked = options.is_puzzle
        dom.show("send-link", hasattr(js.navigator, "share"))
        self._make_link()
        super().open()

    def _make_link(self, hardest: bool = False) -> None:
        session, options = self.session, self.session.options
        self._asked += 1
        self._show("")
        self.client.drop(wire.CHALLENGE)
        if options.mode == "boar" and dom.element("as-challenge").checked:
            own = not hardest and self.dialogs.views.current.shows_own
            dom.text("share-note", tr("Preparing…"))
            self.client.do(wire.CHALLENGE({"own": own}), self._pose)
            if hardest:
                dom.element("link").focus()
        else:
            view = "live" if options.is_puzzle else options.view
            self._encode(session.drawing.board, options.replace(view=view))

    def _pose(self, reply: Reply[wire.Challenge]) -> None:
        """A challenge gets a link only if it can be won."""
        found = reply.value
        if found and (ends := found["ends"]):
            options = self.session.options.replace(view="play", step=0, overlay="own")
            self._encode(self.session.board.with_ends(*ends), options)
            return
        if found and found["has_ends"]:
            warning = tr("The boar cannot reach this food, so nobody could win the challenge.")
        else:
            warning = tr("A challenge needs a start and a food that the boar can reach.")
        dom.text("share-note", "")
        dom.note("link-warning", warning)
        dom.show("share-hardest", found and found["has_hardest"])

    def _encode(self, board: Board, options: Options) -> None:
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


DIALOG = Share
