"""Questions whose answer is a new board."""

from boarmaze import reader
from boarmaze.generators import generate_job
from boarmaze.jobs import Job
from boarmaze.service.request import Data, Request, board_data, message_data


def _reading(data: bytes | str, dialect: str | None) -> Data:
    reading = reader.read(data, dialect)
    board, notes = reader.default_ends(reading.board)
    return {
        "board": board_data(board),
        "boar": reader.is_boar_field(reading),
        "notes": [message_data(note) for note in (*reading.notes, *notes)],
    }


def read(request: Request, dialect: str) -> Job[Data]:
    yield 0
    return _reading(request.read_file(reader.MAX_BYTES + 1), dialect or None)


def examples(request: Request, texts: list[str]) -> Job[Data]:
    yield 0
    return {"boards": [_reading(text, None)["board"] for text in texts]}


def generate(request: Request, kind: str, width: int, height: int, seed: int) -> Job[Data]:
    return {"board": board_data((yield from generate_job(kind, width, height, seed)))}
