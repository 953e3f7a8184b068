"""The dialog of saved boards: name, open, delete, back up and restore."""

from collections.abc import Callable
from typing import Any

import js

from boarmaze.messages import BoardError
from ui.browser import dom, files, words
from ui.browser.words import number, tr
from ui.dialogs import Dialog
from ui.store import backup
from ui.store.autosave import unreadable_note
from ui.store.saved_boards import Record


class SavedList(Dialog):
    def listen(self) -> None:
        self._autosave, self._address = self.dialogs.autosave, self.dialogs.address
        self._deleted: list[Record] = []
        self._names: dict[str, Any] = {}  # Each listed record's field, by key.
        dom.click("keep", self._try, self._keep)
        dom.click("back-up", self._try, self._back_up)
        dom.click("restore", lambda: dom.element("restore-file").click())
        dom.listen("restore-file", "change", self._restore_chosen)
        dom.element("saved-dialog").addEventListener("click", _ignore_second_click, True)
        js.window.addEventListener("storage", lambda _: self._refresh())
        self._address.on_save = self._refresh

    def _try(self, action: Callable[..., None], *values: object) -> None:
        try:
            action(*values)
        except OSError:
            self._say(
                tr("The browser's storage is full or blocked, so boards cannot be kept here.")
            )
        except BoardError as error:
            self._say(words.say(error.message))

    def _say(self, sentence: str = "") -> None:
        """For as long as a deletion can be undone, its note and its button stay."""
        parts = [dom.make("p", sentence)] if sentence else []
        if self._deleted:
            note = tr("Deleted “{name}”.", name=self._deleted[-1].name or tr("Untitled"))
            undo = dom.button(tr("Undo"), lambda: self._try(self._undelete))
            parts += [dom.make("span", note, className="gap"), undo]
        dom.fill("saved-note", parts)

    def open(self, purpose: str = "") -> None:
        self._address.save_now()
        self._say()
        self._try(self._list)
        super().open()

    def _refresh(self) -> None:
        is_naming = dom.document.activeElement.matches("#saved-list input")
        if self.is_open and not (is_naming and dom.document.hasFocus()):
            self._try(self._list)

    def _keep(self) -> None:
        drawing = self.session.drawing
        if drawing not in self._autosave.failed:
            self._autosave.keep(drawing)
        self._address.save_now()
        if drawing in self._autosave.failed:
            raise OSError
        self._say()
        self._focus(drawing.key)

    def _focus(self, key: str) -> None:
        self._list()
        self._names[key].focus()

    def _list(self) -> None:
        records, unreadable = self._autosave.boards.records()
        drawing = self.session.drawing
        is_kept = self._autosave.is_kept(drawing)
        self._names = {}
        dom.fill(
            "saved-list",
            [self._item(each, is_kept and each.key == drawing.key) for each in records],
        )
        dom.show("keep", not is_kept or drawing in self._autosave.failed)
        dom.enable("back-up", records)
        dom.note("saved-damaged", words.say(unreadable_note(unreadable)) if unreadable else "")

    def _item(self, record: Record, on_screen: bool) -> Any:
        key = record.key
        name = dom.make("input", value=record.name, maxLength=80, ariaLabel=tr("Name"))
        name.placeholder, self._names[key] = tr("Untitled"), name
        name.addEventListener(
            "input",
            lambda _: self._try(self._autosave.rename, key, name.value, self.session.drawings),
        )
        style = dom.record(dateStyle="medium", timeStyle="short")
        time = js.Date.new(record.saved).toLocaleString(words.language(), style)
        actions = dom.make(
            "div",
            dom.button(tr("Open"), lambda: self._try(self._reopen, record, on_screen)),
            dom.button(tr("Delete"), lambda: self._try(self._delete, key), className="quiet"),
            className="row",
        )
        picture = dom.make("img", src=record.picture, alt="", className="thumbnail")
        facts = dom.make("span", tr("On screen") if on_screen else time, className="small")
        return dom.make("li", picture, name, facts, actions)

    def _reopen(self, listed: Record, on_screen: bool) -> None:
        if not on_screen:
            record = self._autosave.boards.get(listed.key) or listed
            try:
                self.session.open(self._autosave.reopen(record))
            except BoardError as error:
                raise BoardError(
                    "This saved board cannot be opened. {cause}", cause=error.message
                ) from None
        self.close()

    def _delete(self, key: str) -> None:
        record = self._autosave.delete(key, self.session.drawings)
        self._address.save_now()  # There may now be room for what was refused.
        self._list()
        if record:
            self._deleted.append(record)
            self._say()
            dom.element("saved-note").lastChild.focus(dom.record(preventScroll=True))

    def _undelete(self) -> None:
        self._autosave.undelete(self._deleted[-1], self.session.drawings)
        self._focus(self._deleted.pop().key)
        self._say()

    def _back_up(self) -> None:
        day = js.Date.new().toISOString()[:10]
        files.download(backup.pack(self._autosave.boards.records()[0]), f"boar-maze-{day}.json")

    def _restore_chosen(self, event: Any) -> None:
        if event.target.files.length:
            self.restore(event.target.files.item(0), self._refuse)
            event.target.value = ""

    def _refuse(self) -> None:
        self._say(tr("This file is not a backup of saved boards, or it is damaged."))

    def restore(self, file: Any, otherwise: Callable[[], None]) -> None:
        """Add the boards of a backup, or call `otherwise` if the file is none."""

        def add(data: Any) -> None:
            boards = backup.unpack(data)
            try:
                added, present, damaged = self._autosave.restore(boards)
            finally:
                self._list()
            note = tr(
                "Boards restored: {added}. Already here: {present}.",
                added=number(added),
                present=number(present),
            )
            self._say(note + " " + words.say(unreadable_note(damaged)) if damaged else note)

        def arrived(data: Any) -> None:
            if backup.is_backup(data):
                self.open()
                self._try(add, data)
            else:
                otherwise()

        js.bridge.readJson(file, backup.MAX_BYTES).then(arrived)


def _ignore_second_click(event: Any) -> None:
    """The first click of a double click may have moved another button under the pointer."""
    if event.detail > 1:
        event.stopPropagation()
        event.preventDefault()


DIALOG = SavedList
