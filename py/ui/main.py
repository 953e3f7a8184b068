"""Puts the page together."""

import gc

import js

from boarmaze.messages import BoardError, Message
from boarmaze.options import Options
from ui import address, dom, links
from ui.client import Client
from ui.controls import Controls
from ui.drawing import Drawing
from ui.examples import Examples
from ui.exporting import Exporting
from ui.keyboard import Keyboard
from ui.language import Language
from ui.notice_list import NoticeList
from ui.opening import Opening
from ui.pointer import Pointer
from ui.sample import sample
from ui.saved_list import SavedList
from ui.saving import Saving, unreadable_note
from ui.screen import Screen
from ui.session import Session
from ui.share import Share
from ui.shelf import Shelf
from ui.sizing import Sizing
from ui.stage import Stage
from ui.storage import Storage
from ui.timeline import Timeline
from ui.views.boar import Boar
from ui.views.path import Path
from ui.views.play import Play
from ui.views.replay import Race, Run, Search
from ui.workshop import Workshop

# Left alone, MicroPython collects after every 16 kB, which is 10 ms in each event on a large board.
_BYTES_BETWEEN_COLLECTIONS = 1 << 20


def start() -> None:
    gc.threshold(_BYTES_BETWEEN_COLLECTIONS)  # type: ignore[attr-defined]
    language = Language()
    language.load(dom.document.documentElement.lang, lambda: _assemble(language))


def _saving() -> Saving:
    def now() -> str:
        return str(js.Date.new().toISOString())

    # Storage belongs to a whole host, so each copy of the site keeps to its folder's name.
    folder = js.location.pathname.rpartition("/")[0]
    shelf = Shelf(Storage("localStorage"), f"boarmaze.board {folder}/ ")
    return Saving(shelf, links.decode, now, lambda: f"{now()} {js.Math.random()}")


def _first_session(saving: Saving) -> tuple[Session, bool]:
    """The link's board, else the last saved, else the sample; and whether a link was refused."""
    link, drawing, warning = address.fragment(), None, None
    if link:
        try:
            drawing = saving.resume(link, address.entry_key())
        except BoardError as error:
            warning = error.message
    else:
        drawing, unreadable = saving.latest()
        warning = unreadable_note(unreadable) if unreadable else None
    session = Session(drawing or Drawing(sample(), Options()))
    if warning:
        session.notices.warn(warning)
    return session, bool(link and warning)


def _assemble(language: Language) -> None:
    saving, client = _saving(), Client()
    session, refused = _first_session(saving)
    language.report_to(session.notices)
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
    screen.add(Controls(session, play).draw)
    screen.add(NoticeList(session.notices).draw)
    session.notices.on_change = screen.redraw
    screen.add(Workshop(session, client).draw)
    language.on_change = session.changed

    Pointer(session, stage, play)
    Keyboard(session, stage, play)
    keeper = address.Address(session, saving, lambda: timeline.running)
    Opening(session, client, SavedList(session, saving, keeper).restore)
    Sizing(session, client)
    Examples(session, client)
    exporting = Exporting(session, client)
    Share(session, client, lambda: exporting.open(whole=True))
    if refused:
        keeper.hold()  # A link from a newer version has to outlast the update that opens it.

    js.window.addEventListener("boarmaze:update", lambda _: _offer_update(session))
    dom.listen("logo", "load", lambda _: screen.redraw())
    restarted = Message("The solver stopped and was restarted. Your board is safe.")
    client.connect(lambda: session.notices.warn(restarted, "drawing"))
    session.changed()
    screen.draw()
    js.performance.mark("drawable")


def _offer_update(session: Session) -> None:
    action = Message("Reload"), lambda: js.boarmaze.applyUpdate()
    session.notices.show("update", [Message("A new version is ready.")], "good", action, "page")
