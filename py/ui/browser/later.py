"""The parts of the page that its first screen does not need. They arrive as one download."""

from collections.abc import Callable

import js

from boarmaze.messages import Message
from ui.editor.session import Session


class Later:
    def __init__(self, session: Session) -> None:
        self._session, self._notices = session, session.notices
        self._arrived = False

    def fetch(self) -> None:
        """Fetch them before they are needed. A failure is worth no word yet."""
        js.boarmaze.loadLater().then(lambda arrived: setattr(self, "_arrived", arrived))

    def need(self, then: Callable[[], object]) -> None:
        def ended(arrived: bool) -> None:
            self._arrived = arrived
            if arrived:
                self._notices.clear("later")
                then()
            else:
                self._session.await_board(False)
                warning = Message("This part of the page could not be downloaded.")
                retry = Message("Try again"), lambda: self.need(then)
                self._notices.show("later", [warning], "warning", retry, "page")

        if self._arrived:
            then()
        else:
            js.boarmaze.loadLater().then(ended)
