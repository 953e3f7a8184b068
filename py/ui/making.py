"""Asks the solver to make a board, while the page says that one is on its way."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from boarmaze.board import Board
    from ui.client import Client, Reply
    from ui.session import Session


def make_board(
    session: "Session",
    client: "Client",
    task: str,
    then: "Callable[[Board], None]",
    **arguments: object,
) -> None:
    """`then` has to open the board. A refusal becomes a notice instead."""

    def arrived(reply: "Reply") -> None:
        if reply.error:
            session.await_board(False)
            session.notices.warn(reply.error)
        else:
            then(reply.board())

    session.await_board(True)
    client.do(task, arrived, **arguments)
