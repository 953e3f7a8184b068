"""Puts the page together."""

import gc

import js

from boarmaze.messages import BoardError, Message
from boarmaze.options import Options
from ui import address, dom, links, notices
from ui.client import Client
from ui.controls import Controls
from ui.examples import Examples
from ui.exporting import Exporting
from ui.history import Work
from ui.keyboard import Keyboard
from ui.language import Language
from ui.opening import Opening
from ui.pointer import Pointer
from ui.sample import sample
from ui.saved_list import SavedList
from ui.saving import Saving
from ui.screen import Screen
from ui.session import Session
from ui.share import Share
from ui.sizing import Sizing
from ui.stage import Stage
from ui.timeline import Timeline
from ui.views.boar import Boar
from ui.views.path import Path
from ui.views.play import Play
from ui.views.replay import Race, Run, Search
from ui.words import tr
from ui.workshop import Workshop

# Left alone, MicroPython collects after every 16 kB, which is 10 ms in each event on a large board.
_BYTES_BETWEEN_COLLECTIONS = 1 << 20


def start() -> None:
    gc.threshold(_BYTES_BETWEEN_COLLECTIONS)  # type: ignore[attr-defined]
    language = Language()
    language.load(dom.document.documentElement.lang, lambda: _assemble(language))


def _first_session(saving: Saving) -> tuple[Session, bool]:
    """The link's board, else the last saved, else the sample; and whether a link was refused."""
    link = address.fragment()
    if link:
        try:
            board, options = links.decode(link)
            return Session(board, options, saving.work_behind(link)), False
        except BoardError as error:
            notices.warn(error.message)
            return Session(sample(), Options(), Work()), True
    return Session(*(saving.latest() or (sample(), Options(), Work()))), False


def _assemble(language: Language) -> None:
    saving, client = Saving(), Client()
    session, refused = _first_session(saving)
    stage, timeline = Stage(session), Timeline(session)
    boar, play = Boar(session, client), Play(session, client)
    views = {
        "path-live": Path(session, client),
        "path-replay": Search(session, client, timeline),
        "path-compare": Race(session, client, timeline),
        "boar-live": boar,
        "boar-replay": Run(session, client, timeline),
        "boar-play": play,
    }
    screen = Screen(session, client, stage, views)
    screen.add(Controls(session).draw)
    screen.add(Workshop(session, client).draw)
    language.on_change = session.changed

    Pointer(session, stage, play)
    Keyboard(session, stage, play)
    Opening(session, client)
    Sizing(session, client)
    Examples(session, client)
    SavedList(session, saving)
    exporting = Exporting(session, client)
    Share(session, boar.puzzle, lambda: exporting.open(whole=True))
    keeper = address.Address(session, saving, lambda: timeline.running)
    if refused:
        keeper.hold()  # A link from a newer version has to outlast the update that opens it.

    js.window.addEventListener("boarmaze:update", lambda _: _offer_update())
    dom.listen("logo", "load", lambda _: screen.redraw())
    client.connect(
        lambda: notices.warn(Message("The solver stopped and was restarted. Your board is safe."))
    )
    session.changed()
    screen.draw()
    js.performance.mark("drawable")


def _offer_update() -> None:
    action = tr("Reload"), lambda: js.boarmaze.applyUpdate()
    notices.show("update", tr("A new version is ready."), action, "good")
