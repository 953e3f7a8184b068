"""One file that holds all saved boards. docs/formats.md has its fields."""

from collections.abc import Iterator
from typing import Any

import js

from boarmaze.messages import BoardError
from ui.browser import dom, files
from ui.store.saved_boards import FIELDS, Record

KIND, VERSION = "boarmaze-backup", 1
MAX_BYTES = 32 << 20
MAX_BOARDS = 20_000  # More than fit into any browser's storage.


def pack(records: list[Record]) -> Any:
    """A blob of JSON. The browser writes and parses it, many times faster than MicroPython."""
    boards = js.Array.new()
    for record in records:
        boards.push(dom.record(**record.fields()))
    whole = dom.record(kind=KIND, version=VERSION, boards=boards)
    return files.blob(js.JSON.stringify(whole), "application/json")


def is_backup(data: Any) -> bool:
    if getattr(data, "kind", None) != KIND:
        return False
    return (
        bool(js.Array.isArray(getattr(data, "boards", None))) and data.boards.length <= MAX_BOARDS
    )


def unpack(data: Any) -> Iterator[dict[str, object]]:
    """The fields of each board, with None for those that are missing."""
    if getattr(data, "version", None) != VERSION:
        raise BoardError("This backup was made by a newer version of Boar Maze.")
    return ({name: getattr(board, name, None) for name in FIELDS} for board in data.boards)
