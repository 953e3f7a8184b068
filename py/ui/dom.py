"""A few words for the document. Every call into the browser is dear, so repeats are skipped."""

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

document = js.document
_elements: "dict[str, Any]" = {}
_written: dict[tuple[str, str], object] = {}


def element(name: str) -> "Any":
    if name not in _elements:
        _elements[name] = document.body if name == "body" else document.getElementById(name)
    return _elements[name]


def is_news(name: str, aspect: str, value: object) -> bool:
    """Whether `value` differs from the last that was noted for this aspect of this element."""
    key = name, aspect
    if key in _written and _written[key] == value:
        return False
    _written[key] = value
    return True


def forget_written() -> None:
    _written.clear()


def text(name: str, value: str) -> None:
    if is_news(name, "text", value):
        element(name).textContent = value


def attribute(name: str, key: str, value: "str | None") -> None:
    """Set an attribute, or with None remove it."""
    if is_news(name, key, value):
        if value is None:
            element(name).removeAttribute(key)
        else:
            element(name).setAttribute(key, value)


def show(name: str, shown: object) -> None:
    attribute(name, "hidden", None if shown else "")


def enable(name: str, enabled: object) -> None:
    attribute(name, "disabled", None if enabled else "")


def aria(name: str, state: str, holds: object) -> None:
    attribute(name, "aria-" + state, "true" if holds else "false")


def note(name: str, value: str) -> None:
    """Text in an element that shows only while it has some."""
    text(name, value)
    show(name, value)


def make(tag: str, *children: "Any", **properties: object) -> "Any":
    """A new element. A child that is a string stays text."""
    made = document.createElement(tag)
    for key, value in properties.items():
        setattr(made, key, value)
    made.append(*children)
    return made


def with_code(value: str) -> "list[Any]":
    """Children for a sentence that quotes characters between backticks."""
    parts = value.split("`")
    if len(parts) % 2 == 0:
        return [value]
    return [make("code", part) if index % 2 else part for index, part in enumerate(parts)]


def fill(name: str, children: "Iterable[Any]") -> None:
    element(name).replaceChildren(*list(children))


def button(label: str, action: "Callable[[], object]", **properties: object) -> "Any":
    made = make("button", label, **properties)
    made.addEventListener("click", lambda _: action())
    return made


def listen(name: str, event: str, handler: "Callable[[Any], object]") -> None:
    element(name).addEventListener(event, handler)


def choices(name: str, labels: list[tuple[str, str]]) -> None:
    """Fill a menu with values and their labels, keeping what is chosen."""
    if is_news(name, "choices", labels):
        chosen = element(name).value
        fill(name, [make("option", label, value=value) for value, label in labels])
        element(name).value = chosen or labels[0][0]


def click(name: str, action: "Callable[..., object]", *values: object) -> None:
    listen(name, "click", lambda _: action(*values))


def open_dialog(name: str) -> None:
    if not element(name).open:
        element(name).showModal()


def close_dialogs() -> None:
    for dialog in document.querySelectorAll("dialog[open]"):
        dialog.close()


def scroll_to_top() -> None:
    """On a phone, a view's own controls lie under the board, above the button that opened it."""
    js.window.scrollTo(0, min(js.window.scrollY, element("desk").parentElement.offsetTop))


def later(milliseconds: int, action: "Callable[[], object]") -> "Any":
    return js.window.setTimeout(action, milliseconds)


def record(**fields: object) -> "Any":
    """A plain JavaScript object."""
    made = js.Object.new()
    for key, value in fields.items():
        setattr(made, key, value)
    return made


def random_seed() -> int:
    return int(js.Math.random() * 1_000_000)
