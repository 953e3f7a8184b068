"""Short messages at the edge of the page. News fades, and a warning stays until it is closed."""

from ui import dom, words
from ui.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from boarmaze.messages import Message

_NEWS_MILLISECONDS = 12_000
_shown: "dict[str, Any]" = {}


def show(
    topic: str,
    text: str,
    action: "tuple[str, Callable[[], object]] | None" = None,
    tone: str = "",
) -> None:
    """Replaces the notice on the same topic. With a `tone`, a class name, it does not fade."""
    clear(topic)
    notice = _shown[topic] = dom.make("div", dom.make("p", *dom.with_code(text)), className=tone)
    notice.append(
        dom.button("×", lambda: notice.remove(), className="quiet", ariaLabel=tr("Close"))
    )
    if action:
        label, act = action
        notice.append(dom.button(label, lambda: (notice.remove(), act())))
    dom.element("notices").append(notice)
    if not tone:
        dom.later(_NEWS_MILLISECONDS, lambda: notice.matches(":focus-within") or notice.remove())


def warn(message: "Message") -> None:
    show(message.template, words.say(message), tone="warning")


def clear(topic: str) -> None:
    if topic in _shown:
        _shown.pop(topic).remove()
