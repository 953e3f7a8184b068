"""The game in hand, kept in the tab's own storage for a reload. docs/packs.md has its fields."""

from ui.editor.drawing import Drawing
from ui.store.saved_boards import Storage

VERSION = 1


class SavedGame:
    def __init__(self, storage: Storage, key: str) -> None:
        self._storage, self._key = storage, key

    def write(self, link: str, drawing: Drawing) -> None:
        fields = {"version": VERSION, "link": link, "level": drawing.level, "moves": drawing.moves}
        try:
            self._storage.set_fields(self._key, fields)
        except OSError:
            pass  # A reload then begins the game again.

    def read(self, link: str) -> tuple[int, str]:
        """The level and the moves, or 0 and none unless they were played at this link."""
        try:
            fields = self._storage.get_fields(self._key, ("version", "link", "level", "moves"))
        except OSError:
            return 0, ""
        level, moves = fields["level"], fields["moves"]
        is_known = (fields["version"], fields["link"]) == (VERSION, link)
        if is_known and isinstance(level, int) and isinstance(moves, str):
            return level, moves
        return 0, ""
