"""Saved boards, one under each key of the browser's storage. docs/formats.md has their fields."""

from collections.abc import Mapping
from typing import Protocol

VERSIONS = 1, 2  # A record has its link's version, so an older page leaves a newer one alone.
PICTURE_PREFIX = "data:image/png;base64,"
_TEXTS = ("name", "saved", "link", "picture")
FIELDS = ("version",) + _TEXTS


class Storage(Protocol):
    def names(self) -> list[str]: ...
    def get_fields(self, key: str, names: tuple[str, ...]) -> dict[str, object]: ...
    def set_fields(self, key: str, fields: dict[str, object]) -> None: ...
    def remove(self, key: str) -> None: ...


class Record:
    def __init__(self, key: str, name: str, saved: str, link: str, picture: str) -> None:
        self.key, self.name, self.saved, self.link, self.picture = key, name, saved, link, picture

    def fields(self) -> dict[str, object]:
        fields: dict[str, object] = {name: getattr(self, name) for name in _TEXTS}
        fields["version"] = 2 if self.link.startswith("v2.") else 1
        return fields


def record_from(key: str, fields: Mapping[str, object]) -> Record | None:
    """The one door for stored data. None stands for all that this version cannot read."""
    texts = [text for text in [fields[name] for name in _TEXTS] if isinstance(text, str)]
    if fields["version"] not in VERSIONS or len(texts) != len(_TEXTS):
        return None
    name, saved, link, picture = texts
    return Record(key, name, saved, link, picture if picture.startswith(PICTURE_PREFIX) else "")


class SavedBoards:
    """Each method raises OSError if the storage is blocked or full."""

    def __init__(self, storage: Storage, prefix: str) -> None:
        self._storage, self.prefix = storage, prefix

    def get(self, key: str) -> Record | None:
        return record_from(key, self._storage.get_fields(key, FIELDS))

    def records(self) -> tuple[list[Record], int]:
        """The records, newest first, and how many more are unreadable."""
        found = [self.get(key) for key in self._storage.names() if key.startswith(self.prefix)]
        records = [record for record in found if record]
        records.sort(key=lambda record: record.saved, reverse=True)
        return records, len(found) - len(records)

    def put(self, record: Record) -> None:
        self._storage.set_fields(record.key, record.fields())

    def remove(self, key: str) -> None:
        self._storage.remove(key)
