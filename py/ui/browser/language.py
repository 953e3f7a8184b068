"""The choice of language, and the translation of the document's own text."""

import json
from collections.abc import Callable
from typing import Any

import js

from boarmaze.messages import Message
from ui.browser import dom, words
from ui.browser.storage import Storage
from ui.editor.notices import Notices

LANGUAGES = {"en": "English", "ja": "日本語"}
_KEY = "boarmaze.language"
_TEXTS = (
    "//*[not(ancestor-or-self::*[@translate='no'] or self::script or self::style)]"
    "/text()[normalize-space()] | //body//@aria-label | //body//@title | //@placeholder | //@alt"
)
_IN_DOCUMENT_ORDER = 7


class Language:
    def __init__(self) -> None:
        """Must come before the page writes any text, so that none of the user's is translated."""
        self._found = dom.document.evaluate(_TEXTS, dom.document, None, _IN_DOCUMENT_ORDER)
        self._english: list[tuple[Any, str]] = []
        self.on_change: Callable[[], None] = lambda: None
        self._failed = False
        self._notices: Notices | None = None
        dom.click("language", self._switch)

    def report_to(self, notices: Notices) -> None:
        """The first language is loaded before there is anywhere to say that it failed."""
        self._notices = notices
        notices.clear("language")
        if self._failed:
            warning = Message("The translation could not be loaded.")
            notices.show("language", [warning], "warning", about="page")

    def _next(self) -> str:
        codes = sorted(LANGUAGES)
        return codes[(codes.index(words.language()) + 1) % len(codes)]

    def _switch(self) -> None:
        try:
            Storage("localStorage").set(_KEY, self._next())
        except OSError:
            pass
        self.load(self._next(), self.on_change)

    def load(self, code: str, then: Callable[[], None]) -> None:
        def arrived(text: str | None) -> None:
            self._failed = text is None
            if self._notices:
                self.report_to(self._notices)
            if text is not None:
                self._apply(code, json.loads(text))
            dom.document.documentElement.lang = words.language()
            dom.text("language", LANGUAGES[self._next()])
            dom.write("language", "lang", self._next())
            then()

        if code == "en":
            arrived("{}")
        else:
            js.boarmaze.translations(code).then(arrived)

    def _apply(self, code: str, translations: dict[str, str]) -> None:
        if code == words.language():
            return
        words.translations.clear()
        words.translations.update(translations)
        words.translations[""] = code
        if not self._english:
            nodes = [self._found.snapshotItem(at) for at in range(self._found.snapshotLength)]
            self._english = [(node, node.nodeValue.strip()) for node in nodes]
        for node, english in self._english:
            node.nodeValue = translations.get(english, english) if english else ""
        dom.forget_written()
