"""A board's cells, in pixels from its top left corner. `scale` is a cell's side."""

import re
import zlib
from binascii import b2a_base64

from boarmaze.board import Board
from boarmaze.svg import palette
from boarmaze.svg.text import number

_MAX_VECTOR_CELLS = 256 * 256
_MIN_GRID_CELL = 8


def ground(board: Board, scale: int) -> str:
    """Walls, floor shaded by its cost, a grid where it has room, and a frame."""
    width, height = board.width * scale, board.height * scale
    large = board.width * board.height > _MAX_VECTOR_CELLS
    parts = [_bitmap(board, scale) if large else _runs(board, scale)]
    if scale >= _MIN_GRID_CELL:
        lines = [f"M{x} 0v{height}" for x in range(scale, width, scale)]
        lines += [f"M0 {y}h{width}" for y in range(scale, height, scale)]
        parts.append(f'<path d="{"".join(lines)}" stroke="{palette.WALL}" opacity=".12"/>')
    parts.append(
        f'<rect x="-1" y="-1" width="{width + 2}" height="{height + 2}" fill="none"'
        f' stroke="{palette.WALL}" stroke-width="2"/>'
    )
    return "\n".join(parts)


def digits(board: Board, scale: int) -> str:
    """Each cost above 1."""
    size = max(9, 0.42 * scale)
    rows = []
    for y, row in enumerate(board.rows):
        if columns := [x for x, cost in enumerate(row) if cost > "1"]:
            places = " ".join(number((x + 0.5) * scale) for x in columns)
            costs = "".join(row[x] for x in columns)
            baseline = number((y + 0.5) * scale + 0.36 * size)
            rows.append(f'<text x="{places}" y="{baseline}">{costs}</text>')
    return (
        f'<g class="costs" font-size="{number(size)}" text-anchor="middle" fill="{palette.INK}">'
        f"{''.join(rows)}</g>"
    )


def _runs(board: Board, scale: int) -> str:
    """One path for each colour: a line, one cell thick, along each run of equal cells."""
    paths = [f'<rect width="{board.width}" height="{board.height}" fill="{palette.FLOOR}"/>']
    for cost in (0, *range(2, 10)):
        pattern = re.compile(f"{cost}+")
        strokes = [
            f"M{run.start()} {y}.5h{len(run[0])}"
            for y, row in enumerate(board.rows)
            for run in pattern.finditer(row)
        ]
        if strokes:
            paths.append(f'<path stroke="{palette.cell_colour(cost)}" d="{"".join(strokes)}"/>')
    return (
        f'<g class="cells" transform="scale({scale})" shape-rendering="crispEdges">'
        f"{''.join(paths)}</g>"
    )


def _bitmap(board: Board, scale: int) -> str:
    """A PNG with one pixel a cell. As paths, a large board would take megabytes."""
    size = board.width.to_bytes(4, "big") + board.height.to_bytes(4, "big")
    to_index = bytes.maketrans(b"0123456789", bytes(range(10)))
    scanlines = b"".join(b"\0" + row.encode().translate(to_index) for row in board.rows)
    chunks = (
        (b"IHDR", size + bytes((8, 3, 0, 0, 0))),  # Eight bits a pixel, indexing the palette.
        (b"PLTE", b"".join(bytes.fromhex(palette.cell_colour(cost)[1:]) for cost in range(10))),
        (b"IDAT", zlib.compress(scanlines, 4)),  # Higher levels take far longer on noisy boards.
        (b"IEND", b""),
    )
    png = b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4, "big") + kind + data + zlib.crc32(kind + data).to_bytes(4, "big")
        for kind, data in chunks
    )
    return (
        f'<image class="cells" width="{board.width * scale}" height="{board.height * scale}"'
        ' style="image-rendering:pixelated"'
        f' href="data:image/png;base64,{b2a_base64(png, newline=False).decode()}"/>'
    )
