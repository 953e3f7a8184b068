"""The transport to the solver's plain searches in the page itself, until the worker is ready."""

from collections.abc import Callable
from typing import Any

import js
from ubinascii import b2a_base64

from boarmaze.board import Board
from boarmaze.searches import SEARCHES
from boarmaze.service.protocol import Answer, Buffer, Order
from boarmaze.service.scheduler import Scheduler
from ui.browser import dom
from ui.solver.client import Client

_MAX_CELLS = 128 * 128
_MAX_PAIRS_FLOOR = 16 * 16
_OF_ONE_START = "own", "play"
_OF_ALL_PAIRS = "boar", "rules", "run", "challenge"
_SEARCHING = "path", "path_to"
_DOWNLOADED = [search.name for search in SEARCHES if ".best_first:" in search.source]


class Local:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._scheduler = Scheduler(self._hear)
        self._timer: Any = None
        self._has_search = True  # Whether the chosen search came with the first download.

    def covers(self, question: str, board: Board) -> bool:
        if board.width * board.height > _MAX_CELLS:
            return False
        if question in _SEARCHING:
            return self._has_search
        if question in _OF_ALL_PAIRS:
            return board.floor_count <= _MAX_PAIRS_FLOOR
        return question in _OF_ONE_START

    def post(self, order: Order, board: Board, file: object) -> None:
        asked = order["ask"]
        self._has_search = order["options"].get("algorithm", "dijkstra") in _DOWNLOADED
        order["ask"] = {name: asked[name] for name in asked if self.covers(name, board)}
        order["drop"] += [name for name in asked if name not in order["ask"]]
        self._scheduler.receive(order, board)
        self._ring()

    def _ring(self) -> None:
        if self._scheduler.busy and self._timer is None:
            self._timer = dom.later(0, self._work)

    def _work(self) -> None:
        self._timer = None
        if self._client.transport is self:
            self._scheduler.work()
            self._ring()

    def _hear(self, answer: Answer) -> None:
        self._client.hear(answer, _opener())


def _opener() -> Callable[[Buffer], Any]:
    """Copies each of a reply's buffers to JavaScript, once. Only text crosses quickly."""
    opened: dict[int, Any] = {}

    def open_buffer(buffer: Buffer) -> Any:
        if id(buffer) not in opened:
            kind = js.Float32Array if repr(buffer[:0]) == "array('f')" else js.Int32Array
            text = str(b2a_base64(buffer), "ascii")
            opened[id(buffer)] = kind.new(js.bridge.fromBase64(text).buffer)
        return opened[id(buffer)]

    return open_buffer
