"""One board through all its edits: its undo steps, its options, and where it is saved."""

from boarmaze.board import Board
from boarmaze.options import SOLVING, VIEW_MODES, Options

MAX_STEPS = 500


class Drawing:
    def __init__(
        self, board: Board, options: Options, name: str = "", wanted: bool = False
    ) -> None:
        self.name = name
        self.wanted = wanted  # An example or a link is not saved until it is edited.
        self.key = ""
        self.stored_link = ""  # What this tab last saw under `key`,
        self.stored: tuple[Board, object] | None = None  # and the `content` that it stood for.
        self.posed: Board | None = None  # In play: the board with its ends on another pair.
        self.options = options
        self._steps, self._index = [board], 0
        self._generated = board, options.generator, options.seed
        self.choose()

    @property
    def board(self) -> Board:
        return self._steps[self._index]

    @property
    def content(self) -> tuple[Board, object]:
        """What is worth autosave. A view, a step or an overlay is only a way of looking at it."""
        return self.board, [getattr(self.options, name) for name in SOLVING]

    def choose(self, **changes: object) -> None:
        """Change options. Each mode has its own views, and a link may name one of the other's."""
        options = self.options.replace(**changes)
        fits = options.mode in dict(VIEW_MODES)[options.view]
        self.options = options if fits else options.replace(view="live")
        if not self.options.is_puzzle:
            self.posed = None

    def can_move(self, by: int) -> bool:
        return 0 <= self._index + by < len(self._steps)

    def move(self, by: int) -> None:
        """Undo with -1, and redo with 1."""
        self._index += by
        first, generator, seed = self._generated
        if self.board is not first:
            generator, seed = "", 0
        self.choose(view="live", step=0, generator=generator, seed=seed)

    def add(self, board: Board, amend: bool = False) -> None:
        """Add a step, or with `amend` replace the latest. What could be redone is dropped."""
        kept = self._steps[: self._index + (0 if amend else 1)][-MAX_STEPS:]
        self._steps, self._index, self.wanted = kept + [board], len(kept), True
        self.move(0)
