"""The levels won, and the pack being made. docs/packs.md has their fields. Knows no DOM."""

from typing import TYPE_CHECKING

from boarmaze.interpreter import MICROPYTHON
from boarmaze.pack import Pack, unpack
from ui.editor.pack_drawing import PackDrawing, Score
from ui.store.saved_boards import Storage

if not TYPE_CHECKING and MICROPYTHON:
    from ubinascii import a2b_base64, b2a_base64
else:
    from binascii import a2b_base64, b2a_base64

VERSION = 1
_SCORE = ("turns", "distance", "best_turns", "best_distance")


class SavedPacks:
    """No method raises. A record of a newer version is neither read nor written over."""

    def __init__(self, storage: Storage, prefix: str) -> None:
        self._storage, self._prefix = storage, prefix
        self.failed = False  # Whether the storage refused the last thing written.

    def _read(self, key: str, names: tuple[str, ...]) -> list[object]:
        try:
            fields = self._storage.get_fields(self._prefix + key, ("version",) + names)
        except OSError:
            return []
        return [fields[name] for name in names] if fields["version"] == VERSION else []

    def _write(self, key: str, fields: dict[str, object]) -> None:
        key, fields["version"] = self._prefix + key, VERSION
        try:
            found = self._storage.get_fields(key, ("version",))["version"]
            self.failed = found not in (None, VERSION)
            if not self.failed:
                self._storage.set_fields(key, fields)
        except OSError:
            self.failed = True

    def merge(self, drawing: PackDrawing) -> None:
        """Leave the better score of each level both in the drawing and in the storage.

        Each level has its own key, so tabs that play one pack add to each other's progress.
        """
        identity = drawing.pack.identity()
        for level in range(1, len(drawing.pack.levels) + 1):
            key = f"{identity} {level}"
            numbers = [each for each in self._read(key, _SCORE) if isinstance(each, int)]
            stored = Score(*numbers) if len(numbers) == len(_SCORE) else None
            if stored:
                drawing.note(level, stored)
            if drawing.scores.get(level) != stored:
                self._write(key, dict(zip(_SCORE, drawing.scores[level])))

    def draft(self) -> Pack | None:
        texts = [each for each in self._read("draft", ("pack",)) if isinstance(each, str)]
        try:
            return unpack(a2b_base64(texts[0])) if texts else None
        except ValueError:
            return None

    def keep_draft(self, draft: Pack) -> None:
        self._write("draft", {"pack": b2a_base64(draft.payload()).decode().rstrip()})
