"""The learner's code, under one key of the browser's storage. docs/check.md has its fields."""

from ui.store.saved_boards import Storage

VERSION = 1
MAX_CHARACTERS = 100_000


class SavedCode:
    def __init__(self, storage: Storage, key: str) -> None:
        self._storage, self.key = storage, key

    def _fields(self) -> dict[str, object]:
        return self._storage.get_fields(self.key, ("version", "source", "aside"))

    def read(self) -> tuple[str, str] | None:
        """The code, and the code that Start again put aside. None if there is none to be read."""
        try:
            fields = self._fields()
        except OSError:
            return None
        source, aside = fields["source"], fields["aside"]
        if fields["version"] == VERSION and isinstance(source, str) and isinstance(aside, str):
            return source, aside
        return None

    def write(self, source: str, aside: str) -> bool:
        """Whether it could be saved. The record of a newer version is left alone."""
        try:
            if self._fields()["version"] not in (None, VERSION):
                return False
            fields = {"version": VERSION, "source": source, "aside": aside}
            self._storage.set_fields(self.key, fields)
        except OSError:
            return False
        return True
