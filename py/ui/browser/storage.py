"""The browser's storage, with its failures as OSError."""

import json
from typing import Any

import js

from ui.browser import dom


def _attempt(owner: str, method: str, *values: object) -> Any:
    outcome = js.bridge.attempt(owner, method, *values)
    if not outcome.ok:
        raise OSError(method)
    return outcome.value


class Storage:
    def __init__(self, area: str) -> None:
        """`area` is "localStorage" or "sessionStorage"."""
        self._area = area

    def get(self, key: str) -> str | None:
        text: str | None = _attempt(self._area, "getItem", key)
        return text

    def set(self, key: str, text: str) -> None:
        _attempt(self._area, "setItem", key, text)

    def get_fields(self, key: str, names: tuple[str, ...]) -> dict[str, object]:
        """These fields of a JSON object, with None for all that is missing or damaged.

        The browser does the parsing, as MicroPython would take 80 ms over a large board.
        """
        data = _attempt("bridge", "loadObject", self._area, key)
        return {name: getattr(data, name, None) for name in names}

    def set_fields(self, key: str, fields: dict[str, object]) -> None:
        _attempt("bridge", "storeObject", self._area, key, dom.record(**fields))

    def remove(self, key: str) -> None:
        _attempt(self._area, "removeItem", key)

    def names(self) -> list[str]:
        names: list[str] = json.loads(_attempt("bridge", "storedKeys", self._area))
        return names
