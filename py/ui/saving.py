"""Saves work as it is drawn, and finds it again. Storage may fail at any time."""

import js

from boarmaze.messages import BoardError, Message
from ui import links, notices
from ui.history import Work
from ui.shelf import Shelf
from ui.storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from boarmaze.board import Board
    from boarmaze.options import Options
    from ui.shelf import Record


def work_of(record: "Record") -> Work:
    work = Work(record.name, wanted=True)
    work.key, work.stored = record.key, record.link
    return work


class Saving:
    def __init__(self) -> None:
        # Storage belongs to a whole host, so each copy of the site keeps to its folder's name.
        folder = js.location.pathname.rpartition("/")[0]
        self.shelf = Shelf(Storage("localStorage"), f"boarmaze.board {folder}/ ")
        self._tab, self._tab_key = Storage("sessionStorage"), f"boarmaze.shown {folder}/"
        self._failing = False
        self.on_save: Callable[[], None] = lambda: None

    def save(self, work: Work, link: str, picture: str) -> None:
        if not work.wanted:
            return
        now = js.Date.new().toISOString()
        token = f"{now} {js.Math.random()}"
        try:
            self.shelf.save(work, link, picture, now, token)
            self._failing = False
        except OSError:
            if not self._failing:
                notices.warn(
                    Message(
                        "This board is not saved, because the browser's storage is full or"
                        " blocked. The address still holds it."
                    )
                )
            self._failing = True
        self.on_save()

    def note_shown(self, work: Work) -> None:
        """Remember which record this tab shows, so that a reload carries on with it."""
        try:
            self._tab.set(self._tab_key, work.key)
        except OSError:
            pass

    def was_taken(self, work: Work, key: "str | None") -> bool:
        record = self.shelf.get(key) if key and key == work.key else None
        return record is not None and record.link != work.stored

    def work_behind(self, link: str) -> Work:
        """This tab's own record after a reload. Any other link begins a new drawing."""
        try:
            record = self.shelf.get(self._tab.get(self._tab_key) or "")
        except OSError:
            return Work()
        return work_of(record) if record and record.link == link else Work()

    def latest(self) -> "tuple[Board, Options, Work] | None":
        """The newest saved board that opens."""
        try:
            records, unreadable = self.shelf.records()
        except OSError:
            return None
        found = None
        for record in records:
            try:
                board, options = links.decode(record.link)
            except BoardError:
                unreadable += 1
            else:
                found = board, options, work_of(record)
                break
        if unreadable:
            notices.warn(unreadable_note(unreadable))
        return found


def unreadable_note(count: int) -> Message:
    return Message(
        "Saved boards that are damaged, or from a newer version: {count}. They are left as they"
        " are.",
        count=count,
    )
