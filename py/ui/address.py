"""Keeps the address, and the saved board, in step with the session."""

import js

from boarmaze.messages import BoardError
from ui import dom, links, notices
from ui.history import Work
from ui.thumbnail import thumbnail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from boarmaze.board import Board
    from boarmaze.options import Options
    from ui.saving import Saving
    from ui.session import Session

# Browsers refuse a page that changes its address more than 100 times in 10 seconds.
_WINDOW_MILLISECONDS = 10_000
_FREE_CHANGES = 40
_PAUSE_MILLISECONDS = 250


def fragment() -> str:
    return str(js.location.hash)[1:]


def link_to(fragment: str) -> str:
    return f"{js.location.origin}{js.location.pathname}#{fragment}"


class Address:
    def __init__(self, session: "Session", saving: "Saving", paused: "Callable[[], bool]") -> None:
        """Nothing is written during a gesture, or while `paused()`."""
        self._session, self._saving, self._paused = session, saving, paused
        self._noted: object = None
        self._queue: list[tuple[Board, Options, Work]] = []  # The first is being encoded.
        self._recent = 0
        session.watch(self.publish)
        js.window.addEventListener("hashchange", lambda event: self._follow(event.newURL))
        js.window.addEventListener("pagehide", lambda _: self._save_now())
        js.window.addEventListener("storage", lambda event: self._guard(event.key))

    def _state(self) -> object:
        history = self._session.history
        return history.board, self._session.options, history.work, history.work.wanted

    def hold(self) -> None:
        """Leave the address as it is until something changes."""
        self._noted = self._state()

    def publish(self, again: bool = False) -> None:
        session = self._session
        if session.gesture or self._paused() or (self._state() == self._noted and not again):
            return
        self.hold()
        work = session.history.work
        # Of each drawing only the newest state matters, but every drawing must be saved.
        waiting = [entry for entry in self._queue[1:] if entry[2] is not work]
        self._queue = self._queue[:1] + waiting + [(session.board, session.options, work)]
        if len(self._queue) == 1:
            self._encode_next()

    def _between_strokes(self, step: "Callable[[], None]") -> None:
        """Take a step in a task of its own: on the largest board each lasts a frame or two."""

        def attempt() -> None:
            if self._session.gesture:
                dom.later(_PAUSE_MILLISECONDS // 5, attempt)
            else:
                step()

        dom.later(0, attempt)

    def _encode_next(self) -> None:
        board, options, work = self._queue[0]

        def draw(link: str) -> None:
            picture = thumbnail(board)
            self._between_strokes(lambda: save(link, picture))

        def save(link: str, picture: str) -> None:
            self._saving.save(work, link, picture)
            self._between_strokes(lambda: self._write(work, link))

        def encoded(link: str) -> None:
            self._between_strokes(lambda: draw(link) if work.wanted else self._write(work, link))

        self._between_strokes(lambda: links.encode(board, options, encoded))

    def _write(self, work: Work, link: str) -> None:
        if work is self._session.history.work:
            js.bridge.attempt(js.history, "replaceState", None, "", "#" + link)
            self._saving.note_shown(work)
        self._recent += 1
        dom.later(_WINDOW_MILLISECONDS, self._expire)
        if self._recent > _FREE_CHANGES:
            dom.later(_PAUSE_MILLISECONDS, self._move_on)
        else:
            self._move_on()

    def _move_on(self) -> None:
        self._queue.pop(0)
        if self._queue:
            self._encode_next()

    def _expire(self) -> None:
        self._recent -= 1

    def _save_now(self) -> None:
        newest = {work: (board, options) for board, options, work in self._queue if work.wanted}
        for work, (board, options) in newest.items():
            self._saving.save(work, links.encode_now(board, options), thumbnail(board))

    def _guard(self, key: "str | None") -> None:
        """Another tab has drawn on this tab's record: what is on screen here gets its own."""
        if self._saving.was_taken(self._session.history.work, key):
            self.publish(again=True)

    def _follow(self, url: str) -> None:
        """The user has gone to another link, which a pending write may already have replaced."""
        link = url.partition("#")[2]
        try:
            if link:
                board, options = links.decode(link)
                self._session.open(board, options, Work())
                return
        except BoardError as error:
            notices.warn(error.message)
        self.publish(again=True)
