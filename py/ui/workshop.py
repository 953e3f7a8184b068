"""Makes boar fields: a new puzzle, or a harder version of the board."""

from ui import dom, words
from ui.making import make_board
from ui.words import number, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from boarmaze.board import Board
    from ui.client import Client, Reply
    from ui.session import Session


class Workshop:
    def __init__(self, session: "Session", client: "Client") -> None:
        self._session, self._client = session, client
        self._seed = 0
        self._searched: object = None  # What the running search answers to; None if none runs.
        self._improved = False
        self._score: tuple[int, int] | None = None
        dom.click("new-puzzle", self._ask_puzzle)
        dom.click("harden", lambda: self._stop() if self._searched else self._start())
        session.watch(self._give_way)

    def _ask_puzzle(self) -> None:
        session = self._session

        def play(board: "Board") -> None:
            session.begin(board, tr("Puzzle"), mode="boar", view="play", overlay="own")
            dom.element("board").focus()
            dom.scroll_to_top()

        difficulty, seed = dom.element("difficulty").value, dom.random_seed()
        make_board(session, self._client, "puzzle", play, difficulty=difficulty, seed=seed)

    def _question(self) -> object:
        session, options = self._session, self._session.options
        return (
            session.drawing,
            session.board,
            options.mode,
            options.view,
            options.rule,
            options.must_stop,
        )

    def _start(self) -> None:
        self._seed, self._improved, self._score = dom.random_seed(), False, None
        self._searched = self._question()
        self._session.choose(overlay="route")
        self._client.do("harden", self._hear, seed=self._seed)

    def _stop(self) -> None:
        self._searched = None
        self._client.drop("harden")
        self._client.on_news()

    def _give_way(self) -> None:
        """Drawing, undo or another question ends the search, and its best stays."""
        if self._searched and (self._session.gesture or self._question() != self._searched):
            self._stop()

    def _hear(self, reply: "Reply") -> None:
        if reply.error:
            self._stop()
            self._session.notices.warn(reply.error)
            return
        self._score = reply.value["turns"], reply.value["steps"]
        board = reply.board()
        if board.rows != self._session.board.rows:
            self._searched = None  # This edit is the search's own.
            if self._improved:
                self._session.amend(board)
            else:
                name = self._session.drawing.name or tr("Untitled")
                self._session.begin(board, tr("{name} (harder)", name=name), wanted=True)
            self._searched, self._improved = self._question(), True
        self._client.do("harden", self._hear, seed=self._seed)

    def draw(self) -> None:
        dom.text("harden", tr("Stop and keep the best") if self._searched else tr("Make it harder"))
        dom.attribute("harden", "class", "primary" if self._searched else "")
        note = tr("Moves the walls, in a copy of this board, to force more turns.")
        if self._searched and self._score:
            turns, steps = words.turns(self._score[0]), number(self._score[1])
            note = tr("Best so far: {turns}, after {steps} steps.", turns=turns, steps=steps)
        dom.text("harden-note", note)
