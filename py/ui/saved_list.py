"""The dialog of saved boards: name, open and delete."""

import js

from boarmaze.messages import BoardError
from ui import dom, links, words
from ui.saving import unreadable_note, work_of
from ui.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.saving import Saving
    from ui.session import Session
    from ui.shelf import Record


class SavedList:
    def __init__(self, session: "Session", saving: "Saving") -> None:
        self._session, self._saving, self._shelf = session, saving, saving.shelf
        dom.click("saved", self._open)
        dom.click("keep", self._keep)
        saving.on_save = lambda: self._try(self._list) if dom.element("saved-dialog").open else None

    def _try(self, action: "Callable[..., None]", *values: object) -> None:
        try:
            action(*values)
        except OSError:
            _say(tr("The browser's storage is full or blocked, so boards cannot be kept here."))
        except BoardError as error:
            _say(tr("This saved board cannot be opened. {cause}", cause=error.message))

    def _open(self) -> None:
        _say()
        self._try(self._list)
        dom.open_dialog("saved-dialog")

    def _keep(self) -> None:
        self._session.history.work.wanted = True
        self._session.changed()

    def _list(self) -> None:
        records, unreadable = self._shelf.records()
        dom.fill("saved-list", [self._item(record) for record in records])
        dom.show("keep", self._session.history.work.key not in [record.key for record in records])
        dom.note("saved-damaged", words.say(unreadable_note(unreadable)) if unreadable else "")

    def _item(self, record: "Record") -> "Any":
        name = dom.make("input", value=record.name, maxLength=80, ariaLabel=tr("Name"))
        name.placeholder = tr("Untitled")
        name.addEventListener("change", lambda _: self._try(self._rename, record.key, name.value))
        style = dom.record(dateStyle="medium", timeStyle="short")
        facts = js.Date.new(record.saved).toLocaleString(words.language(), style)
        if record.key == self._session.history.work.key:
            facts = tr("On screen")
        actions = dom.make(
            "div",
            dom.button(tr("Open"), lambda: self._try(self._reopen, record)),
            dom.button(tr("Delete"), lambda: self._try(self._delete, record), className="quiet"),
            className="row",
        )
        picture = dom.make("img", src=record.picture, alt="", className="thumbnail")
        return dom.make("li", picture, name, dom.make("span", facts, className="small"), actions)

    def _rename(self, key: str, name: str) -> None:
        record, work = self._shelf.get(key), self._session.history.work
        if record:
            record.name = name.strip()
            self._shelf.put(record)
            if work.key == key:
                work.name = record.name

    def _reopen(self, listed: "Record") -> None:
        record = self._shelf.get(listed.key) or listed
        if record.key != self._session.history.work.key:
            board, options = links.decode(record.link)
            self._session.open(board, options, work_of(record))
        dom.element("saved-dialog").close()

    def _delete(self, listed: "Record") -> None:
        record, work = self._shelf.get(listed.key) or listed, self._session.history.work
        self._shelf.remove(record.key)
        if work.key == record.key:
            work.wanted = False
        self._list()
        undo = dom.button(tr("Undo"), lambda: self._try(self._restore, record))
        _say(tr("Deleted “{name}”.", name=record.name or tr("Untitled")), undo)
        undo.focus()

    def _restore(self, record: "Record") -> None:
        self._shelf.put(record)
        work = self._session.history.work
        work.wanted = work.wanted or work.key == record.key
        self._list()
        _say()


def _say(*parts: "Any") -> None:
    dom.fill("saved-note", parts)
