"""Saved boards, one under each key of the browser's storage. docs/formats.md has their fields."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.history import Work
    from ui.storage import Storage

VERSION = 1
PICTURE_PREFIX = "data:image/png;base64,"
_FIELDS = ("name", "saved", "link", "picture")


class Record:
    def __init__(self, key: str, name: str, saved: str, link: str, picture: str) -> None:
        self.key, self.name, self.saved, self.link, self.picture = key, name, saved, link, picture


class Shelf:
    """Each method raises OSError if the storage is blocked or full."""

    def __init__(self, storage: "Storage", prefix: str) -> None:
        self._storage, self._prefix = storage, prefix

    def get(self, key: str) -> "Record | None":
        """The one door for stored data. None stands for all that this version cannot read."""
        data = self._storage.get_fields(key, ("version",) + _FIELDS)
        texts = [text for text in [data[field] for field in _FIELDS] if isinstance(text, str)]
        if data["version"] != VERSION or len(texts) != len(_FIELDS):
            return None
        name, saved, link, picture = texts
        return Record(key, name, saved, link, picture if picture.startswith(PICTURE_PREFIX) else "")

    def records(self) -> tuple[list[Record], int]:
        """The records, newest first, and how many more are unreadable."""
        found = [self.get(key) for key in self._storage.names() if key.startswith(self._prefix)]
        records = [record for record in found if record]
        records.sort(key=lambda record: record.saved, reverse=True)
        return records, len(found) - len(records)

    def put(self, record: Record) -> None:
        data: dict[str, object] = {field: getattr(record, field) for field in _FIELDS}
        data["version"] = VERSION
        self._storage.set_fields(record.key, data)

    def remove(self, key: str) -> None:
        self._storage.remove(key)

    def save(self, work: "Work", link: str, picture: str, now: str, token: str) -> None:
        """Store the work, under a new key made of `token` unless its record is as it left it.

        So neither another tab's drawing nor damaged data is ever overwritten.
        """
        record = self.get(work.key) if work.key else None
        if record is None or record.link != work.stored:
            record = Record(self._prefix + token, work.name, "", "", "")
        if record.link != link:
            self.put(Record(record.key, record.name, now, link, picture))
        work.key, work.name, work.stored = record.key, record.name, link
