"""The histogram of all pairs, and the list of the hardest."""

from ui import dom, words
from ui.words import number, position, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.client import Reply
    from ui.session import Session

_MAX_BARS = 60


class Survey:
    def __init__(self, pick: "Callable[[Any, Any], None]") -> None:
        self._pick = pick
        self._buttons: list[tuple[Any, Any]] = []

    def show(self, reply: "Reply | None", share: "float | None", session: "Session") -> None:
        found = reply.value if reply else {}
        dom.show("survey", found)
        dom.aria("survey", "busy", not (reply and reply.current))
        dom.note("survey-note", words.say(reply.error) if reply and reply.error else "")
        dom.show("survey-progress", share is not None)
        dom.attribute("survey-progress", "value", str(share or 0))
        if not found:
            return
        # Picking a pair asks again. The list must outlast that, or the focus would be lost.
        facts = found["histogram"], found["unreachable"], found["pairs"], words.language()
        if dom.is_news("survey", "facts", facts):
            _show_histogram(found["histogram"], found["unreachable"])
            self._buttons = [self._button(*pair) for pair in found["pairs"]]
            dom.fill("pairs", [button for _, button in self._buttons])
        ends = (session.board.start, session.board.goal) if session.options.overlay == "own" else ()
        if dom.is_news("pairs", "pressed", (ends, facts)):
            for pair, button in self._buttons:
                button.ariaPressed = "true" if pair == ends else "false"

    def _button(self, turns: int, start: list[int], food: list[int]) -> "tuple[Any, Any]":
        button = dom.button("", lambda: self._pick(start, food), className="card across")
        route = f"{position(start)} → {position(food)}"
        button.append(dom.make("b", words.turns(turns)), dom.make("span", route))
        return (tuple(start), tuple(food)), button


def _show_histogram(counts: list[int], unreachable: int) -> None:
    each = (len(counts) + _MAX_BARS - 1) // _MAX_BARS or 1
    groups = [(low, sum(counts[low : low + each])) for low in range(0, len(counts), each)]
    tallest = max([count for _, count in groups] + [1])
    bars, labels = [], []
    for low, count in groups:
        high = min(low + each, len(counts)) - 1
        turns = words.turns(low) if low == high else f"{low}–{words.turns(high)}"
        labels.append(f"{turns}: {number(count)}")
        bars.append(dom.make("i", title=labels[-1]))
        bars[-1].style.height = f"max({100 * count / tallest}%, {2 if count else 0}px)"
    dom.fill("histogram", bars)
    dom.attribute("histogram", "aria-label", "; ".join(labels) or "–")
    dom.text("histogram-top", words.turns(max(len(counts) - 1, 0)))
    note = tr(
        "Pairs with a route: {reachable}. Without: {unreachable}.",
        reachable=number(sum(counts)),
        unreachable=number(unreachable),
    )
    dom.text("histogram-note", note)
