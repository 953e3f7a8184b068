"""The page's end of the wire to the solver. `boarmaze.service.desk` describes the messages.

A question stands for as long as it is wanted, and is asked again whenever the board or the
options change. A task is asked once, and ends in a callback.
"""

import gc
import json

import js

from boarmaze.board import Board
from boarmaze.options import SOLVING
from ui import dom
from ui.words import message_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    from boarmaze.options import Options

Questions: "TypeAlias" = "dict[str, dict[str, Any]]"

# A buffer is freed only when MicroPython collects the small object that holds it.
_CELLS_BETWEEN_COLLECTIONS = 2_000_000
_ROWS_AT_ONCE = 32


class Reply:
    def __init__(self, body: "dict[str, Any]", message: "Any") -> None:
        self.value: dict[str, Any] = body.get("value", {})
        self.error = message_from(body["error"]) if "error" in body else None
        self.place: list[int | None] = body.get("place", [])
        self.current = True  # Whether it is about the board and options on screen.
        self._message = message

    def buffer(self, name: str) -> "Any":
        """The flat buffer whose name stands in the value."""
        return getattr(self._message, name)

    def board(self) -> Board:
        return board_from(self.value["board"])


def board_from(data: "dict[str, Any]") -> Board:
    return Board(data["rows"], data["start"], data["goal"])


class Client:
    def __init__(self) -> None:
        self.ready = self.failed = False
        self.replies: dict[str, Reply] = {}
        self.progress: dict[str, float] = {}
        self.on_news: Callable[[], None] = lambda: None
        self._worker: Any = None
        self._board = Board.empty(1, 1)
        self._options: dict[str, object] = {}
        self._sent_rows: tuple[str, ...] = ()
        self._edition = self._oldest = 0
        self._questions: Questions = {}
        self._tasks: dict[str, tuple[dict[str, Any], Callable[[Reply], None], Any]] = {}
        self._task_editions: dict[str, int] = {}
        self._task_count = 0
        self._cells_held = 0

    def connect(self, on_death: "Callable[[], None]") -> None:
        def died() -> None:
            self.ready = False
            on_death()
            self.on_news()

        def faulted(failed: bool) -> None:
            """A stalled download may move on again, which takes the fault back."""
            self.ready, self.failed = False, failed
            self.on_news()

        js.boarmaze.connect(self._greet, self._hear, died, faulted)

    def want(self, board: Board, options: "Options", questions: Questions) -> None:
        """From now on these questions stand, about this board."""
        solving = {name: getattr(options, name) for name in SOLVING}
        edited = solving != self._options or (board is not self._board and board != self._board)
        if edited:
            self._begin_edition(board, solving)
        drop = [name for name in self._questions if name not in questions]
        for name in drop:
            self.replies.pop(name, None)
            self.progress.pop(name, None)
        ask = {
            name: arguments
            for name, arguments in questions.items()
            if edited or self._questions.get(name) != arguments
        }
        self._questions = questions
        if ask or drop:
            self._post({"edition": self._edition, "ask": ask, "drop": drop}, edited)

    def _begin_edition(self, board: Board, options: dict[str, object]) -> None:
        self._edition += 1
        if (board.width, board.height) != (self._board.width, self._board.height):
            self._oldest = self._edition
            self.replies.clear()
        for reply in self.replies.values():
            reply.current = False
        self.progress.clear()
        self._board, self._options = board, options

    def do(
        self, task: str, then: "Callable[[Reply], None]", file: "Any" = None, **arguments: object
    ) -> None:
        """Ask once. This replaces an unfinished task of the same name."""
        self._tasks[task] = arguments, then, file
        self._send_task(task)

    def drop(self, task: str) -> None:
        self.progress.pop(task, None)
        if self._tasks.pop(task, None):
            self._post({"drop": [task]})

    def _send_task(self, task: str) -> None:
        arguments, _, file = self._tasks[task]
        # Tasks count downwards, so that no reply to one is taken for a reply to another.
        self._task_count -= 1
        self._task_editions[task] = self._task_count
        self._post({"edition": self._task_count, "ask": {task: arguments}}, file=file)

    def _greet(self, worker: "Any") -> None:
        """A new worker knows nothing, so it hears all that is still open."""
        self._worker, self._sent_rows = worker, ()
        self.ready, self.failed = True, False
        self._post({"edition": self._edition, "ask": self._questions}, True)
        for task in self._tasks:
            self._send_task(task)
        self.on_news()

    def _post(self, message: "dict[str, Any]", edited: bool = False, file: "Any" = None) -> None:
        if not self.ready:
            return
        if edited:
            message["options"] = self._options
            text = '{"board": ' + self._changes() + ", " + json.dumps(message)[1:]
        else:
            text = json.dumps(message)
        self._worker.postMessage(dom.record(text=text, file=file))

    def _changes(self) -> str:
        """As JSON. Digits need no escapes, and MicroPython's `json` takes 0.25 ms for each row."""
        board, sent = self._board, self._sent_rows
        self._sent_rows = board.rows
        rows = [f'[{y}, "' + row + '"]' for y, row in changed_rows(sent, board.rows)]
        rest = json.dumps({"height": board.height, "start": board.start, "goal": board.goal})
        return '{"rows": [' + ", ".join(rows) + "], " + rest[1:]

    def _hear(self, message: "Any") -> None:
        body = json.loads(message.text)
        name, edition = body["question"], body["edition"]
        is_task = name in self._tasks and edition == self._task_editions[name]
        if "progress" in body:
            if is_task or (edition == self._edition and name in self._questions):
                self.progress[name] = body["progress"]
        elif is_task:
            self.progress.pop(name, None)
            self._tasks.pop(name)[1](Reply(body, message))
        elif name in self._questions and edition >= self._oldest:
            self.progress.pop(name, None)
            reply = self.replies[name] = Reply(body, message)
            reply.current = edition == self._edition
            self._count_cells()
        self.on_news()

    def _count_cells(self) -> None:
        self._cells_held += self._board.width * self._board.height + 10_000
        if self._cells_held > _CELLS_BETWEEN_COLLECTIONS:
            self._cells_held = 0
            gc.collect()


def changed_rows(old: tuple[str, ...], new: tuple[str, ...]) -> list[tuple[int, str]]:
    """Each row that differs, with its y. Edits share the rows that they leave alone."""
    if len(old) != len(new):
        return list(enumerate(new))
    # Comparing slices is one step of the interpreter, where a loop takes one for each row.
    return [
        (y, new[y])
        for at in range(0, 0 if old is new else len(new), _ROWS_AT_ONCE)
        if old[at : at + _ROWS_AT_ONCE] != new[at : at + _ROWS_AT_ONCE]
        for y in range(at, min(at + _ROWS_AT_ONCE, len(new)))
        if new[y] != old[y]
    ]
