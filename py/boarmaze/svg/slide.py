"""A step of a replay as a 16:9 slide: the board on the left, and its words on the right."""

from collections.abc import Mapping, Sequence

from boarmaze.board import Board
from boarmaze.messages import Message
from boarmaze.path.trace import Frame
from boarmaze.service.protocol import Line, Slide
from boarmaze.svg import marks, palette, rulers, search
from boarmaze.svg.page import Key, document, legend
from boarmaze.svg.text import label, number, width_of, wrapped

_WIDTH, _HEIGHT, _MARGIN = 1280, 720, 36
_BOARD_WIDTH, _BOARD_HEIGHT, _BOARD_TOP = 750, 520, 104
_WORDS_LEFT, _WORDS_WIDTH = 824, 420
_MAX_CELL = 110
_RULER_SIZE = 15
_BOLD, _RIGHT = ' font-weight="700"', ' text-anchor="end"'


def to_slide(
    board: Board,
    frame: Frame,
    top: float,
    estimates: Sequence[float] | None,
    words: Slide,
    translations: Mapping[str, str],
    numbers: bool,
) -> str:
    """A self-contained SVG document. `top` and `estimates` are as `search.figure` takes them."""
    left, above = rulers.room(board, _RULER_SIZE) if numbers else (0, 0)
    width, height = _BOARD_WIDTH - left, _BOARD_HEIGHT - above
    cell = min(_MAX_CELL, width / board.width, height / board.height)
    scale = max(int(cell), 2)
    cell = scale if cell >= 8 else cell  # Whole pixels are sharp, but would waste the room here.
    x = _MARGIN + left + int(width - cell * board.width) // 2
    y = _BOARD_TOP + above + int(height - cell * board.height) // 2
    figure = search.figure(board, frame, top, estimates, scale)
    edges = rulers.rulers(board, cell, _RULER_SIZE) if numbers else ""
    keys, _ = legend(_keys(estimates is not None, scale), translations, _BOARD_WIDTH, 640)
    title = f"{words['search']} · {words['heading']}"
    parts = (
        label(title, _MARGIN, 56, min(34, (_WIDTH - 2 * _MARGIN) / width_of(title, 1)), more=_BOLD),
        f'<g transform="translate({x} {y})">{edges}',
        f'<g transform="scale({cell / scale:.4f})">{figure}</g></g>',
        f'<g transform="translate({_MARGIN})">{keys}</g>',
        f'<g transform="translate({_WORDS_LEFT} {_BOARD_TOP})">{_words(words)}</g>',
    )
    return document(_WIDTH, _HEIGHT, title, words["sentence"], parts)


def _keys(has_sums: bool, scale: int) -> list[Key]:
    def swatch(colour: str) -> str:
        return f'<rect y="-8" width="16" height="16" rx="2" fill="{colour}"/>'

    keys: list[Key] = [
        (swatch(palette.FAR), 16, Message("Settled")),
        (swatch(palette.FRONTIER), 16, Message("Frontier")),
        (search.ring(8, 0, 14), 16, Message("Current")),
        (marks.line([(2, 0), (22, 0)], 4), 24, Message("Route")),
    ]
    if scale >= search.MIN_NUMBER_CELL:
        keys.append((search.arrow(0, 0, -1, 0, 9), 9, Message("Way back")))
        box = f'<rect y="-9" width="18" height="18" rx="2" fill="none" stroke="{palette.MUTED}"/>'
        if not has_sums:
            meaning = Message("Cost so far")
        else:
            meaning = (
                Message("f, over g + h") if scale >= search.MIN_SUM_CELL else Message("f = g + h")
            )
        keys.append((box + label("9", 5, 0, 13), 18, meaning))
    return keys


def _words(words: Slide) -> str:
    """The sentence, the pseudocode and the queue keep their places from one step to the next."""
    parts = [
        label(line, 0, 12 + 25 * row, 18)
        for row, line in enumerate(wrapped(words["sentence"], 18, _WORDS_WIDTH * 1.1, 4))
    ]
    parts += [_line(line, 122 + 25 * row) for row, line in enumerate(words["lines"])]
    parts.append(label(words["caption"], 0, 340, 18, more=_BOLD))
    parts += [_row(row, 370 + 27 * index, index) for index, row in enumerate(words["table"])]
    parts += [
        label(line, 0, 564 + 20 * row, 14, palette.MUTED)
        for row, line in enumerate(wrapped(words["key"], 14, _WORDS_WIDTH, 2))
    ]
    return "\n".join(parts)


def _line(line: Line, y: int) -> str:
    depth, text, is_lit = line
    x = 12 + 20 * depth
    size = min(16, 1.05 * (_WORDS_WIDTH - x) / width_of(text, 1))
    if not is_lit:
        return label(text, x, y, size, palette.MUTED)
    band = f'<rect y="{number(y - 12.5)}" height="25" width='
    return (
        f'<g class="lit">{band}"{_WORDS_WIDTH}" fill="{palette.LIT}"/>'
        f'{band}"4" fill="{palette.ROUTE}"/>{label(text, x, y, size)}</g>'
    )


def _row(row: Sequence[str], y: int, index: int) -> str:
    """Row 0 holds the headings, and row 1 the cell that settles next."""
    fill, weight = palette.INK if index else palette.MUTED, _BOLD * (index == 1)
    pitch = (_WORDS_WIDTH - 140) / (len(row) - 1)
    texts = [label(row[0], 0, y, 17, fill, weight)] + [
        label(text, 140 + pitch * column, y, 17, fill, weight + _RIGHT)
        for column, text in enumerate(row[1:], 1)
    ]
    rule = f'<path d="M0 {y + 13.5}h{_WORDS_WIDTH}" stroke="{palette.RULE}"/>'
    return f'<g class="queue">{"".join(texts)}{rule}</g>'
