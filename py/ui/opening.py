"""Text on its way to the reader: opened, dropped or pasted."""

import js

from boarmaze.messages import Message
from ui import dom, words
from ui.keyboard import is_typing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.client import Client, Reply
    from ui.session import Session

_MAX_EDITABLE_BYTES = 1_200_000  # A text field crawls under more than the largest plain board.


class Opening:
    def __init__(
        self,
        session: "Session",
        client: "Client",
        restore: "Callable[[Any, Callable[[], None]], None]",
    ) -> None:
        """`restore(file, otherwise)` takes a file that turns out to be a backup."""
        self._session, self._client, self._restore = session, client, restore
        self._tried = False  # Whether the chosen dialect has been used on the field's text.
        dom.click("open", lambda: dom.element("open-file").click())
        dom.listen("open-file", "change", lambda _: self._read_chosen())
        dom.click("paste", self._open_dialog)
        dom.click("paste-read", self._read_field)
        dom.listen("paste-text", "paste", lambda _: self._forget_dialect() if self._tried else None)
        dom.listen("dialect", "change", lambda _: setattr(self, "_tried", False))
        dom.document.addEventListener("paste", self._pasted)
        dom.document.addEventListener("dragover", lambda e: _is_ours(e) and e.preventDefault())
        dom.document.addEventListener("drop", self._dropped)
        self._read_chosen()  # An embedder may have set a file while the page was starting.

    def _open_dialog(self) -> None:
        self._forget_dialect()
        dom.show("paste-error", False)
        dom.open_dialog("paste-dialog")

    def _forget_dialect(self) -> None:
        """A dialect is chosen for one text, and would misread the next."""
        dom.element("dialect").value, self._tried = "", False

    def _read_chosen(self) -> None:
        field = dom.element("open-file")
        if field.files.length:
            self._read_first(field.files)
            field.value = ""

    def _pasted(self, event: "Any") -> None:
        if not is_typing(event):
            self._take(event, event.clipboardData)

    def _dropped(self, event: "Any") -> None:
        if _is_ours(event):
            dom.close_dialogs()
            self._take(event, event.dataTransfer)

    def _take(self, event: "Any", transfer: "Any") -> None:
        event.preventDefault()
        # A spreadsheet's cells come both as text and as a picture, so text goes first.
        text = js.bridge.textOf(transfer)
        if text.size and not (transfer.files.length and event.type == "drop"):
            self._read(text, "", [])
        elif transfer.files.length:
            self._read_first(transfer.files)

    def _read_first(self, files: "Any") -> None:
        file = files.item(0)
        note = Message(
            "Boards open one at a time, so of these {count} files only “{name}” was read.",
            count=files.length,
            name=file.name,
        )
        self._read(file, file.name, [note] if files.length > 1 else [])

    def _read_field(self) -> None:
        self._tried = True
        text = js.bridge.textOf(dom.element("paste-text"))
        self._read(text, "", [], dom.element("dialect").value)

    def _read(self, file: "Any", name: str, notes: list[Message], dialect: str = "") -> None:
        def arrived(reply: "Reply") -> None:
            cause = reply.error
            if cause:
                self._session.await_board(False)
                self._restore(file, lambda: self._refuse(cause, reply.place, file, name, notes))
            else:
                self._accept(reply, file, name, notes)

        dom.show("paste-error", False)
        self._session.await_board(True)
        self._client.do("read", arrived, file, dialect=dialect)

    def _accept(self, reply: "Reply", file: "Any", name: str, notes: list[Message]) -> None:
        session = self._session
        mode = "boar" if reply.value["boar"] else session.options.mode
        session.begin(reply.board(), name, wanted=True, mode=mode)
        dom.element("paste-dialog").close()
        report = [words.message_from(note) for note in reply.value["notes"]] + notes
        action = Message("Read as…"), lambda: self._edit(file, None, [])
        editable = file.size <= _MAX_EDITABLE_BYTES
        session.notices.show("read", report, "", action if editable else None, "drawing")

    def _refuse(
        self, cause: Message, place: "list[Any]", file: "Any", name: str, notes: list[Message]
    ) -> None:
        editable = file.size <= _MAX_EDITABLE_BYTES
        if dom.element("paste-dialog").open and not name:
            _point_out(cause, place)
        elif editable and not name:
            self._edit(file, cause, place)
        else:
            action = Message("Correct it"), lambda: self._edit(file, cause, place)
            said = Message("{name}: {cause}", name=name, cause=cause) if name else cause
            offered = action if editable and place[0] else None
            self._session.notices.show("read", [said] + notes, "warning", offered, "drawing")

    def _edit(self, file: "Any", cause: "Message | None", place: "list[Any]") -> None:
        def show(text: str) -> None:
            dom.element("paste-text").value = text
            self._open_dialog()
            if cause:
                _point_out(cause, place)

        file.text().then(show)


def _is_ours(event: "Any") -> bool:
    """Text may be dragged into a field. A file that nobody takes would replace the page."""
    return bool(event.dataTransfer.types.includes("Files")) or not is_typing(event)


def _point_out(cause: Message, place: "list[Any]") -> None:
    """Say what is wrong, and select the character."""
    dom.fill("paste-error", dom.with_code(words.say(cause)))
    dom.show("paste-error", True)
    if place[0]:
        js.bridge.select(dom.element("paste-text"), place[0], place[1] or 1)
