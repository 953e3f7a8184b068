"""All that the page is showing, and every way to change it. Knows no DOM."""

from boarmaze.board import Board
from boarmaze.options import MODE_OF_VIEW, Options
from ui import gestures
from ui.history import History, Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from boarmaze.board import Position

TOOLS = ("pen", "line", "box", "block", "start", "goal", "pan")


class Session:
    """Watchers hear of every change. `board` includes the gesture under way; `history` does not."""

    def __init__(self, board: Board, options: Options, work: Work) -> None:
        self.history = History(board, work)
        self.board = board
        self.options = _fitting(options)
        self.tool = "pen"
        self.brush = 0
        self.gesture: gestures.Stroke | gestures.Shape | gestures.Carry | None = None
        self.pointed: Position | None = None
        self.opening = False  # Another board is on its way from the solver.
        self._watchers: list[Callable[[], None]] = []

    def watch(self, watcher: "Callable[[], None]") -> None:
        self._watchers.append(watcher)

    def changed(self) -> None:
        for watcher in self._watchers:
            watcher()

    @property
    def editable(self) -> bool:
        return self.options.view in ("live", "replay")

    def fresh_options(self) -> Options:
        """The same question, for a board that is not the one they were chosen for."""
        return self.options.replace(view="live", step=0, generator="", seed=0)

    def choose(self, **changes: object) -> None:
        """Change options."""
        self.options = _fitting(self.options.replace(**changes))
        self.changed()

    def take(self, tool: str, brush: int) -> None:
        self.tool, self.brush = tool, brush
        self.changed()

    def point(self, cell: "Position | None") -> None:
        cell = cell if cell and self.board.contains(cell) else None
        if cell != self.pointed:
            self.pointed = cell
            self.changed()

    def await_board(self, opening: bool) -> None:
        self.opening = opening
        self.changed()

    def open(self, board: Board, options: Options, work: Work) -> None:
        """Show another drawing. Undo brings back the one before."""
        self.history.add(board, work)
        self.options, self.opening = _fitting(options), False
        self._settle()

    def edit(self, board: Board, amend: bool = False, **changes: object) -> None:
        """Make `board` the next undo step, and return to the live answer."""
        if board != self.history.board:
            self.history.work.wanted = True
            self.history.add(board, self.history.work, amend)
            self.options = self.fresh_options()
        self.options = _fitting(self.options.replace(**changes))
        self._settle()

    def travel(self, by: int) -> None:
        """Undo with -1, and redo with 1."""
        if self.gesture is None and self.history.can_move(by):
            self.history.move(by)
            self.options = self.fresh_options()
        self._settle()

    def press(self, cell: "Position", tool: str = "") -> None:
        if not (self.editable and self.board.contains(cell)):
            return
        self.gesture = gestures.begin(self.board, cell, tool or self._next_tool(), self.brush)
        overlay = self.options.overlay
        if isinstance(self.gesture, gestures.Carry) and self.options.mode == "boar":
            overlay = "own" if overlay == "route" else overlay
        self.options = self.options.replace(view="live", step=0, overlay=overlay)
        self.drag(cell)

    def _next_tool(self) -> str:
        """A path needs both ends, so a press first places the one that is missing."""
        board = self.board
        missing = "start" if board.start is None else "goal" if board.goal is None else ""
        if missing and self.options.mode == "path" and self.tool == "pen" and board.floor_count:
            return missing
        return "pen" if self.tool == "pan" else self.tool

    def drag(self, cell: "Position") -> None:
        if self.gesture:
            board = self.gesture.reach(cell)
            if board != self.board:
                self.board = board
            self.pointed = cell if board.contains(cell) else None
            self.changed()

    def release(self) -> None:
        if self.gesture:
            self.tool = "pen" if self.tool in ("start", "goal") else self.tool
            self.edit(self.board)

    def cancel(self) -> None:
        """Drop the gesture as if it had never begun."""
        if self.gesture:
            self._settle()

    def _settle(self) -> None:
        self.gesture = None
        self.board = self.history.board
        if self.pointed and not self.board.contains(self.pointed):
            self.pointed = None
        self.changed()


def _fitting(options: Options) -> Options:
    """Each mode has its own views, and a link may name one of the other's."""
    fits = MODE_OF_VIEW.get(options.view, options.mode) == options.mode
    return options if fits else options.replace(view="live")
