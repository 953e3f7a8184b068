"""The question that a pack's maker asks of each new level."""

from boarmaze.boar.levels import winnable_job
from boarmaze.jobs import Job
from boarmaze.pack import Level
from boarmaze.service import protocol as wire
from boarmaze.service.request import Request, answers, board_data, board_from


@answers(wire.LEVEL)
def level(_: Request, asked: wire.Levelling) -> Job[wire.BoardData]:
    """The board with the ends that it is played between."""
    data = asked["board"]
    board = board_from(data)
    offered = Level(asked["name"], board, asked["rule"], asked["must_stop"])
    return board_data((yield from winnable_job(offered)).board)
