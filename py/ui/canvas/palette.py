"""The style sheet's colours, for the canvas."""

import js

from ui.browser import dom


class Palette:
    """The colours as they stand now. A change of theme needs a new palette."""

    def __init__(self) -> None:
        self._colours: dict[str, str] = {}

    def __getitem__(self, name: str) -> str:
        if name not in self._colours:
            # Through an element, since a forced colour is a keyword until it is used.
            probe = dom.element("probe")
            probe.style.color = f"var(--{name})"
            self._colours[name] = js.window.getComputedStyle(probe).color
        return self._colours[name]
