"""Questions whose answer is a new board."""

from boarmaze import reader
from boarmaze.generators import generate_job
from boarmaze.jobs import Job
from boarmaze.service import protocol as wire
from boarmaze.service.request import Request, answers, board_data, sentence


def _reading(data: bytes | str, dialect: str | None) -> wire.Read:
    reading = reader.read(data, dialect)
    board, notes = reader.default_ends(reading.board)
    return {
        "board": board_data(board),
        "boar": reader.is_boar_field(reading),
        "notes": [sentence(note) for note in (*reading.notes, *notes)],
    }


@answers(wire.READ)
def read(request: Request, asked: wire.Reading) -> Job[wire.Read]:
    yield 0
    return _reading(request.read_file(reader.MAX_BYTES + 1), asked["dialect"] or None)


@answers(wire.EXAMPLES)
def examples(request: Request, asked: wire.Texts) -> Job[list[wire.BoardData]]:
    yield 0
    return [_reading(text, None)["board"] for text in asked["texts"]]


@answers(wire.GENERATE)
def generate(request: Request, asked: wire.Generating) -> Job[wire.BoardData]:
    return board_data((yield from generate_job(**asked)))
