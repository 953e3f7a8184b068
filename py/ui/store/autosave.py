"""All that decides what is saved, and under which key. Knows no DOM.

A drawing is saved when it is wanted and its content differs from what was last stored. It writes
only over the board that it last saw under its key, so neither another tab's work nor data that
this version cannot read is ever overwritten. Storage may fail at any time.
"""

from collections.abc import Callable, Iterable, Mapping

from boarmaze.board import Board
from boarmaze.messages import BoardError, Message
from boarmaze.options import Options
from ui.browser import words
from ui.editor.drawing import Drawing
from ui.store.saved_boards import Record, SavedBoards, record_from


def is_due(drawing: Drawing) -> bool:
    return drawing.wanted and drawing.content != drawing.stored


def saved_options(drawing: Drawing) -> Options:
    """A saved board reopens live. Only a puzzle stays in play, which keeps its answer hidden."""
    is_puzzle = drawing.options.is_puzzle and not drawing.posed
    return drawing.options if is_puzzle else drawing.options.replace(view="live", step=0)


class Autosave:
    def __init__(
        self,
        boards: SavedBoards,
        decode: Callable[[str], tuple[Board, Options]],
        now: Callable[[], str],
        token: Callable[[], str],
    ) -> None:
        """`now` gives the time in ISO 8601, and `token` a text that it never gave before."""
        self.boards, self._decode, self._now, self._token = boards, decode, now, token
        self.failed: list[Drawing] = []  # Those that the storage refused, to be tried again.
        self._seen: list[Drawing] = []  # Those that may be due.

    def note(self, drawing: Drawing) -> None:
        """The drawing may have changed."""
        if drawing not in self._seen:
            self._seen.append(drawing)

    def due(self, retry: bool = False) -> list[Drawing]:
        """What to save now. With `retry`, also what the storage has refused."""
        self._seen = [drawing for drawing in self._seen if is_due(drawing)]
        return self._seen + [each for each in self.failed if retry and each not in self._seen]

    def key_of(self, drawing: Drawing) -> str:
        """Where the drawing is saved, or will be from its first edit."""
        drawing.key = drawing.key or self.boards.prefix + self._token()
        return drawing.key

    def save(self, drawing: Drawing, link: str, picture: str) -> None:
        """Store the drawing, whose link and thumbnail these are, or else add it to `failed`."""
        self._seen = [other for other in self._seen if other is not drawing]
        others = [other for other in self.failed if other is not drawing and is_due(other)]
        try:
            if self._claim(drawing):
                self.boards.put(Record(drawing.key, drawing.name, self._now(), link, picture))
                drawing.stored_link = link
            drawing.stored, self.failed = drawing.content, others
        except OSError:
            self.failed = others + [drawing]

    def _claim(self, drawing: Drawing) -> bool:
        """Give the drawing a key that it may write under, unless it has nothing to write."""
        record = self.boards.get(self.key_of(drawing))
        if drawing.stored is None:
            return True
        if record and self._holds(record, drawing.stored_link, drawing.stored[0]):
            drawing.name = record.name
            return True
        if drawing.board == drawing.stored[0]:
            return False  # Another tab has moved on, and a change of options is worth no copy.
        if record:
            name = record.name or words.tr("Untitled")
            drawing.name = words.tr("{name} (copy)", name=name)
        drawing.key, drawing.stored = "", None
        return self._claim(drawing)

    def _holds(self, record: Record, link: str, board: Board) -> bool:
        try:
            return record.link == link or self._decode(record.link)[0] == board
        except BoardError:
            return False

    def keep(self, drawing: Drawing) -> None:
        """Save a drawing that is not among the saved boards, edited or not."""
        drawing.key, drawing.stored, drawing.wanted = "", None, True

    def is_kept(self, drawing: Drawing) -> bool:
        record = self.boards.get(self.key_of(drawing))
        if not (record and drawing.stored):
            return False
        return self._holds(record, drawing.stored_link, drawing.stored[0])

    def reopen(self, record: Record) -> Drawing:
        """Raises BoardError if its link is damaged."""
        board, options = self._decode(record.link)
        drawing = Drawing(board, options, record.name, wanted=True)
        drawing.key, drawing.stored_link, drawing.stored = record.key, record.link, drawing.content
        return drawing

    def resume(self, link: str, key: str) -> Drawing:
        """The drawing behind an address. Raises BoardError for a damaged link.

        After a reload or Back, `key` names the record that was on screen. A record is written
        before its address, so where the two differ, the record is the newer.
        """
        board, options = self._decode(link)
        try:
            record = self.boards.get(key) if key else None
            drawing = self.reopen(record) if record else Drawing(board, options)
        except (OSError, BoardError):
            return Drawing(board, options)
        drawing.received = not key
        is_posed = options.is_puzzle and board.rows == drawing.board.rows
        if record and (is_posed or board == drawing.board):
            drawing.posed = None if board == drawing.board else board
            drawing.choose(**options.as_dict())
            drawing.stored = drawing.content
        return drawing

    def latest(self) -> tuple[Drawing | None, int]:
        """The newest saved board that opens, and how many were found that do not."""
        try:
            records, unreadable = self.boards.records()
        except OSError:
            return None, 0
        for record in records:
            try:
                return self.reopen(record), unreadable
            except BoardError:
                unreadable += 1
        return None, unreadable

    def rename(self, key: str, name: str, drawings: Iterable[Drawing]) -> None:
        record = self.boards.get(key)
        if record:
            record.name = name.strip()
            self.boards.put(record)
            for drawing in _under(key, drawings):
                drawing.name = record.name

    def delete(self, key: str, drawings: Iterable[Drawing]) -> Record | None:
        """Returns what `undelete` needs. Only a new edit saves these drawings again."""
        record = self.boards.get(key)
        self.boards.remove(key)
        for drawing in _under(key, list(drawings) + self.failed):
            drawing.wanted = False
        return record

    def undelete(self, record: Record, drawings: Iterable[Drawing]) -> None:
        self.boards.put(record)
        for drawing in _under(record.key, drawings):
            drawing.wanted = not drawing.stored or drawing.board == drawing.stored[0]

    def restore(self, backup: Iterable[Mapping[str, object]]) -> tuple[int, int, int]:
        """Add a backup's boards under new keys. Counts the added, the present and the damaged."""
        present = [(record.name, record.link) for record in self.boards.records()[0]]
        added = skipped = damaged = 0
        for fields in backup:
            record = record_from(self.boards.prefix + self._token(), fields)
            if record is None:
                damaged += 1
            elif (record.name, record.link) in present:
                skipped += 1
            else:
                self.boards.put(record)
                added += 1
        return added, skipped, damaged


def _under(key: str, drawings: Iterable[Drawing]) -> list[Drawing]:
    return [drawing for drawing in drawings if drawing.key == key]


def unreadable_note(count: int) -> Message:
    return Message(
        "Saved boards that are damaged, or from a newer version: {count}. They are left as they"
        " are.",
        count=count,
    )
