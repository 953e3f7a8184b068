"""Undo and redo: a list of immutable boards, and an index."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from boarmaze.board import Board

MAX_STEPS = 500


class Work:
    """One drawing through all its edits, and where it is saved. Opening a board begins another."""

    def __init__(self, name: str = "", wanted: bool = False) -> None:
        self.name = name
        self.wanted = wanted  # An example or a link is not saved until it is edited.
        self.key = ""
        self.stored = ""  # The link that this tab last saw under `key`.


class History:
    def __init__(self, board: "Board", work: Work) -> None:
        self._steps = [(board, work)]
        self._index = 0

    @property
    def board(self) -> "Board":
        return self._steps[self._index][0]

    @property
    def work(self) -> Work:
        return self._steps[self._index][1]

    def can_move(self, by: int) -> bool:
        return 0 <= self._index + by < len(self._steps)

    def move(self, by: int) -> None:
        """Undo with -1, and redo with 1."""
        if self.can_move(by):
            self._index += by

    def add(self, board: "Board", work: Work, amend: bool = False) -> None:
        """Add a step, or with `amend` replace the latest. What could be redone is dropped."""
        kept = self._steps[: self._index + (0 if amend else 1)]
        self._steps = kept[-MAX_STEPS:] + [(board, work)]
        self._index = len(self._steps) - 1
