"""What every question receives and returns."""

from array import array
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from boarmaze.board import Board
from boarmaze.messages import Message
from boarmaze.options import Options
from boarmaze.service.memo import Memo

Buffers: TypeAlias = dict[str, "array[Any] | bytes"]
Data: TypeAlias = dict[str, Any]
"""JSON values, among which an array or bytes travels as a flat buffer."""


class Request(NamedTuple):
    """The board and options as they stood when the question was asked."""

    board: Board
    options: Options
    memo: Memo
    read_file: Callable[[int], bytes]
    """The first so many bytes of the file that came with the question."""


def board_data(board: Board) -> Data:
    return {"rows": board.rows, "start": board.start, "goal": board.goal}


def _plain(value: object) -> int | str:
    """A float goes as text, since the page's interpreter may print it differently."""
    return value if isinstance(value, int) else str(value)


def message_data(message: Message) -> Data:
    """A sentence that is not yet in any language."""
    values = {
        name: message_data(value) if isinstance(value, Message) else _plain(value)
        for name, value in message.values.items()
    }
    return {"template": message.template, "values": values}
