"""The lesson for teachers. Its links are those of docs/lesson.md, and the address follows them."""

from typing import Any

from ui.browser import dom
from ui.dialogs import Dialog


class Lesson(Dialog):
    def listen(self) -> None:
        dom.listen("lesson-parts", "click", self._clicked)

    def _clicked(self, event: Any) -> None:
        if event.target.closest("a"):
            self.close()


DIALOG = Lesson
