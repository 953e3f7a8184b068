"""From a picture to a board: dark, upright lines on light paper."""

import re

from boarmaze.doubled import halved
from boarmaze.jobs import Job
from boarmaze.pictures.model import Found, Hints, Picture, no_maze


def find_job(picture: Picture, hints: Hints = Hints()) -> Job[Found]:  # noqa: B008
    yield 0
    w = picture.width
    ink = picture.rgba[1::4].translate(b"0" * 128 + b"1" * 128)
    rows = [ink[at : at + w] for at in range(0, len(ink), w)]
    axes = []
    for lines in ([ink[x::w] for x in range(w)], rows):
        counts = [line.count(b"0") for line in lines]
        peaks = bytes(count > max(counts) / 5 for count in counts)
        at = [sum(run.span()) // 2 for run in re.finditer(b"\1+", peaks)]
        if len(at) < 3:
            raise no_maze()
        axes.append([(at[i // 2] + at[(i + 1) // 2]) // 2 for i in range(2 * len(at) - 1)])
    xs, ys = axes
    cells = [bytes(rows[y][x] for x in xs).decode() for y in ys]
    board = halved(cells)
    gaps = [(row.find("1") // 2, y) for row, y in ((cells[0], 0), (cells[-1], board.height - 1))]
    if min(gaps)[0] >= 0:
        board = board.with_ends(*gaps)

    def point(x: float, y: float) -> tuple[float, float]:
        return xs[0] + x * (xs[-1] - xs[0]) / board.width, ys[0] + y * (
            ys[-1] - ys[0]
        ) / board.height

    corners = (xs[0], ys[0]), (xs[-1], ys[0]), (xs[-1], ys[-1]), (xs[0], ys[-1])
    return Found(board, "lines", corners, 50, False, (), (), point)
