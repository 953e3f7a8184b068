"""The route in words, for whoever cannot see it. Asked for only while its fold is open."""

from ui import dom, words
from ui.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.client import Questions, Reply


def questions(own: bool) -> "Questions":
    return {"directions": {"own": own}} if dom.element("directions").open else {}


def show(reply: "Reply | None") -> None:
    reply = reply if reply and reply.current and reply.value else None
    if not dom.is_news("directions", "reply", (reply, words.language())):
        return
    legs = reply.value["legs"] if reply else []
    dom.fill("directions-list", [dom.make("li", _leg(tail, head)) for tail, head in legs])
    if reply is None:
        note = tr("Solving…")
    elif not legs:
        note = tr("There is no route to follow.")
    elif len(legs) < reply.value["count"]:
        note = tr(
            "The first {shown} of {count} legs, from {cell}:",
            shown=len(legs),
            count=words.number(reply.value["count"]),
            cell=words.position(legs[0][0]),
        )
    else:
        note = tr("From {cell}:", cell=words.position(legs[0][0]))
    dom.text("directions-note", note)


def _leg(tail: list[int], head: list[int]) -> str:
    dx, dy = head[0] - tail[0], head[1] - tail[1]
    return tr(
        "Go {heading} {cells}, to {cell}",
        heading=words.heading(dx, dy),
        cells=words.cells(max(abs(dx), abs(dy))),
        cell=words.position(head),
    )
