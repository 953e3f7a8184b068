"""Takes the page's questions and answers them a slice at a time, the most urgent first.

A message from the page is a JSON object:

    edition   a number that the replies repeat
    board     {"height", "rows": [[y, row], …], "start", "goal"}: only the rows that changed
    options   the options that bear on an answer
    ask       {question: its arguments}; replaces an unanswered question of the same name
    drop      [question, …]

A reply has `question`, `edition`, and one of `value`, `error` and `progress`.
"""

import json
import sys
from array import array
from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple

from boarmaze.board import Board
from boarmaze.jobs import Job
from boarmaze.messages import BoardError, Message
from boarmaze.options import Options
from boarmaze.service.memo import Memo
from boarmaze.service.questions import QUESTIONS, begin
from boarmaze.service.request import Buffers, Data, Request, message_data

SLICE_SECONDS = 0.02
PROGRESS_SECONDS = 0.1


class _Open(NamedTuple):
    job: Job[Data]
    edition: int


class Desk:
    def __init__(self, send: Callable[[str, Buffers], object]) -> None:
        self._send = send
        self._board = Board.empty(1, 1)
        self._options = Options()
        self._memo = Memo()
        self._open: dict[str, _Open] = {}
        self._quiet_since = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._open)

    def receive(self, text: str, read_file: Callable[[int], bytes] = bytes) -> None:
        """Note a message. Nothing is solved here, so of a burst of edits only the last is."""
        message = json.loads(text)
        if "board" in message:
            self._edit(**message["board"])
        if "options" in message:
            self._options = Options(**message["options"])
        for question in message.get("drop", ()):
            self._open.pop(question, None)
        request = Request(self._board, self._options, self._memo, read_file)
        for question, arguments in message.get("ask", {}).items():
            self._open[question] = _Open(begin(question, request, arguments), message["edition"])
        self._quiet_since = perf_counter()

    def _edit(self, height: int, rows: list[Any], start: Any, goal: Any) -> None:
        board = self._board
        if rows:
            merged = dict(enumerate(board.rows)) | dict(rows)
            board = Board(merged[y] for y in range(height))
            self._memo = Memo()
        self._board = board.with_ends(start and tuple(start), goal and tuple(goal))

    def work(self) -> None:
        """Give one slice of time to the most urgent open question."""
        question = next((name for name in QUESTIONS if name in self._open), None)
        if question is None:
            return
        job, edition = self._open.pop(question)
        deadline = perf_counter() + SLICE_SECONDS
        try:
            share = next(job)
            while perf_counter() < deadline:
                share = next(job)
        except StopIteration as end:
            self._reply(question, edition, value=end.value)
        except BoardError as error:
            place = [error.line, error.column]
            self._reply(question, edition, error=message_data(error.message), place=place)
        except MemoryError:
            raise
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            fault = Message("The solver failed: {cause}", cause=repr(error))
            self._reply(question, edition, error=message_data(fault), place=[None, None])
        else:
            self._open[question] = _Open(job, edition)
            if perf_counter() - self._quiet_since > PROGRESS_SECONDS:
                self._reply(question, edition, progress=share)

    def _reply(self, question: str, edition: int, **body: object) -> None:
        buffers: Buffers = {}

        def set_aside(buffer: "array[Any] | bytes") -> str:
            """Leave the buffer's name in the JSON."""
            name = f"buffer{len(buffers)}"
            buffers[name] = buffer
            return name

        text = json.dumps({"question": question, "edition": edition, **body}, default=set_aside)
        self._send(text, buffers)
        self._quiet_since = perf_counter()
