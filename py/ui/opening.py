"""Text on its way to the reader: opened, dropped or pasted."""

import js

from ui import dom, notices, words
from ui.history import Work
from ui.keyboard import is_typing
from ui.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.client import Client, Reply
    from ui.session import Session

_MAX_EDITABLE_BYTES = 1_200_000  # A text field crawls under more than the largest plain board.


class Opening:
    def __init__(self, session: "Session", client: "Client") -> None:
        self._session, self._client = session, client
        dom.click("open", lambda: dom.element("open-file").click())
        dom.listen("open-file", "change", lambda _: self._read_chosen())
        dom.click("paste", dom.open_dialog, "paste-dialog")
        dom.click("paste-read", self._read_field)
        dom.document.addEventListener("paste", self._pasted)
        dom.document.addEventListener("dragover", lambda e: is_typing(e) or e.preventDefault())
        dom.document.addEventListener("drop", self._dropped)
        session.watch(self._drop_old_report)
        self._read_chosen()  # An embedder may have set a file while the page was starting.

    def _drop_old_report(self) -> None:
        if dom.is_news("notices", "work", self._session.history.work):
            notices.clear("read")

    def _read_chosen(self) -> None:
        field = dom.element("open-file")
        if field.files.length:
            file = field.files.item(0)
            self._read(file, file.name)
            field.value = ""

    def _pasted(self, event: "Any") -> None:
        if not is_typing(event):
            self._take(event, event.clipboardData)

    def _dropped(self, event: "Any") -> None:
        if event.dataTransfer.files.length or not is_typing(event):
            self._take(event, event.dataTransfer)

    def _take(self, event: "Any", transfer: "Any") -> None:
        event.preventDefault()
        # A spreadsheet's cells come both as text and as a picture, so text goes first.
        file = transfer.files.item(0) if transfer.files.length else None
        text = js.bridge.textOf(transfer)
        if text.size and not (file and event.type == "drop"):
            self._read(text, "")
        elif file:
            self._read(file, file.name)

    def _read_field(self) -> None:
        self._read(js.bridge.textOf(dom.element("paste-text")), "", dom.element("dialect").value)

    def _read(self, file: "Any", name: str, dialect: str = "") -> None:
        def arrived(reply: "Reply") -> None:
            if reply.error:
                self._refuse(words.say(reply.error), reply.place, file, name)
            else:
                self._accept(reply, file, name)

        dom.show("paste-error", False)
        self._session.await_board(True)
        self._client.do("read", arrived, file, dialect=dialect)

    def _accept(self, reply: "Reply", file: "Any", name: str) -> None:
        options = self._session.fresh_options()
        options = options.replace(mode="boar") if reply.value["boar"] else options
        self._session.open(reply.board(), options, Work(name, wanted=True))
        dom.element("paste-dialog").close()
        report = " ".join([words.say(words.message_from(note)) for note in reply.value["notes"]])
        action = tr("Read as…"), lambda: self._edit(file, "", [])
        notices.show("read", report, action if file.size <= _MAX_EDITABLE_BYTES else None)

    def _refuse(self, cause: str, place: "list[Any]", file: "Any", name: str) -> None:
        self._session.await_board(False)
        editable = file.size <= _MAX_EDITABLE_BYTES
        if dom.element("paste-dialog").open:
            _point_out(cause, place)
        elif editable and not name:
            self._edit(file, cause, place)
        else:
            action = tr("Correct it"), lambda: self._edit(file, cause, place)
            text = f"{name}: {cause}" if name else cause
            notices.show("read", text, action if editable and place[0] else None, "warning")

    def _edit(self, file: "Any", cause: str, place: "list[Any]") -> None:
        def show(text: str) -> None:
            dom.element("paste-text").value = text
            dom.open_dialog("paste-dialog")
            _point_out(cause, place)

        file.text().then(show)


def _point_out(cause: str, place: "list[Any]") -> None:
    """Say what is wrong, and select the character."""
    dom.fill("paste-error", dom.with_code(cause))
    dom.show("paste-error", cause)
    if place and place[0]:
        field = dom.element("paste-text")
        before = field.value.split("\n")[: place[0] - 1]
        offset = sum([len(line) + 1 for line in before]) + (place[1] or 1) - 1
        field.focus()
        field.setSelectionRange(offset, offset + 1)
