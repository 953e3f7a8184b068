"""The help, which is text and the way to the lesson."""

from ui.browser import dom
from ui.dialogs import Dialog


class Help(Dialog):
    def listen(self) -> None:
        dom.click("lesson", self._teach)

    def _teach(self) -> None:
        self.close()
        self.dialogs.open("lesson")


DIALOG = Help
