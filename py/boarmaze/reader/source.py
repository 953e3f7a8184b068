"""What a program may hand to `read`, as the text or bytes that it stands for."""

import json
import os
from collections.abc import Sequence
from typing import IO, Any, Protocol, TypeAlias

from boarmaze.board import check_size
from boarmaze.messages import BoardError
from boarmaze.reader.text import MAX_BYTES


class _Array(Protocol):
    def tolist(self) -> Any: ...


Source: TypeAlias = bytes | str | os.PathLike[str] | IO[Any] | Sequence[Sequence[object]] | _Array


def content(source: Any) -> bytes | str:
    """Of a file, no more is read than it takes to see that it is past the limit.

    >>> content([[0.0, True], [False, 1]])
    '[[0, 1],\\n[0, 1]]'
    """
    if isinstance(source, str | bytes | bytearray):
        return source if isinstance(source, str) else bytes(source)
    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            return file.read(MAX_BYTES + 1)
    if hasattr(source, "read"):
        return content(source.read(MAX_BYTES + 1))
    if hasattr(source, "tolist") and len(getattr(source, "shape", ())) == 2:
        check_size(source.shape[1], source.shape[0])
    rows = _listed(source)
    if all(isinstance(row, str) for row in rows):
        return "\n".join(row.rstrip("\r\n") for row in rows)
    rows = [_listed(row) for row in rows]
    check_size(max(map(len, rows)), len(rows))
    return "[" + ",\n".join("[" + ", ".join(map(_cell, row)) + "]" for row in rows) + "]"


def _listed(value: Any) -> Sequence[Any]:
    items = value.tolist() if hasattr(value, "tolist") else value
    if type(items) not in (list, tuple):
        raise _unreadable(value)
    return list(items)


def _cell(value: Any) -> str:
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    if not isinstance(value, int | float):
        raise _unreadable(value)
    return str(int(value)) if isinstance(value, int) or value.is_integer() else str(value)


def _unreadable(value: object) -> BoardError:
    return BoardError(
        "A board is read from text, a file, or rows of cells in two dimensions. Here is a value of"
        " type {kind}, which does not fit.",
        kind=type(value).__name__,
    )
