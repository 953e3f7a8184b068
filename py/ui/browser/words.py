"""Sentences in the reader's language, and the phrases that many of them share."""

from collections.abc import Sequence

from boarmaze.messages import Message
from boarmaze.messages import number as number
from boarmaze.service.protocol import Sentence

translations: dict[str, str] = {}
"""By English template. The empty template holds the language's code."""


def language() -> str:
    return translations.get("", "en")


def tr(template: str, **values: object) -> str:
    """Translate a template, which must be a literal for its translation to be checked."""
    return say(Message(template, **values))


def say(message: Message) -> str:
    return message.text(translations)


def message_from(data: Sentence) -> Message:
    """A sentence as the solver sends it."""
    values = {
        name: message_from(value) if isinstance(value, dict) else value
        for name, value in data["values"].items()
    }
    return Message(data["template"], **values)


def position(cell: Sequence[int]) -> str:
    return f"x={cell[0]}\u00a0y={cell[1]}"


def steps(count: int) -> str:
    return tr("1 step") if count == 1 else tr("{count} steps", count=number(count))


def turns(count: int) -> str:
    return tr("1 turn") if count == 1 else tr("{count} turns", count=number(count))


def bends(count: int) -> str:
    return tr("1 bend") if count == 1 else tr("{count} bends", count=number(count))


def cells(count: int) -> str:
    return tr("1 cell") if count == 1 else tr("{count} cells", count=number(count))


def heading(dx: int, dy: int) -> str:
    names = (
        (tr("up and left"), tr("up"), tr("up and right")),
        (tr("left"), "", tr("right")),
        (tr("down and left"), tr("down"), tr("down and right")),
    )
    return names[(dy > 0) - (dy < 0) + 1][(dx > 0) - (dx < 0) + 1]
