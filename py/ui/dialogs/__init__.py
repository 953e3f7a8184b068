"""One dialog a file. Each is made when it is first asked for."""

from collections.abc import Callable
from typing import Any

from ui.browser import dom
from ui.editor.session import Session
from ui.solver.client import Client
from ui.store.address import Address
from ui.store.autosave import Autosave
from ui.views import Views


class Dialogs:
    """Holds the parts of the page that dialogs work with."""

    def __init__(
        self, session: Session, client: Client, views: Views, autosave: Autosave, address: Address
    ) -> None:
        self.session, self.client, self.views = session, client, views
        self.autosave, self.address = autosave, address
        self._made: dict[str, Dialog] = {}

    def use(self, name: str, then: Callable[[Any], object]) -> None:
        """Hand the `DIALOG` of the module of this name to `then`."""
        if name not in self._made:
            module = __import__("ui.dialogs." + name, None, None, ["DIALOG"])
            self._made[name] = module.DIALOG(self)
        then(self._made[name])

    def open(self, name: str, purpose: str = "") -> None:
        self.use(name, lambda dialog: dialog.open(purpose))


class Dialog:
    element = ""
    """The id of its `<dialog>`."""

    def __init__(self, dialogs: Dialogs) -> None:
        self.dialogs, self.session, self.client = dialogs, dialogs.session, dialogs.client
        self.listen()

    def listen(self) -> None:
        """Listen to its controls."""

    def open(self, purpose: str = "") -> None:
        if not self.is_open:
            dom.element(self.element).showModal()

    @property
    def is_open(self) -> bool:
        return bool(dom.element(self.element).open)

    def close(self) -> None:
        dom.element(self.element).close()
