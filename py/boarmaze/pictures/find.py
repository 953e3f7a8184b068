"""From a picture to a board: ink, place, grid and ends, in that order."""

from collections.abc import Iterator
from math import dist

from boarmaze.board import WALL, Board
from boarmaze.doubled import doubled
from boarmaze.jobs import Job, part
from boarmaze.messages import BoardError, Message
from boarmaze.pictures.ends import marks_job, with_ends
from boarmaze.pictures.freehand import freehand_job
from boarmaze.pictures.grids import Layout, grid_job
from boarmaze.pictures.ink import Ink, Tones, fainter, ink_job, inked, seems_light, tones_job
from boarmaze.pictures.locate import locate_job
from boarmaze.pictures.model import Found, Hints, NoMaze, Picture, Point
from boarmaze.pictures.plane import Plane
from boarmaze.pictures.regions import regions_job
from boarmaze.pictures.rulings import position
from boarmaze.pictures.straighten import View, cropped, is_convex, straightened_job

_NO_HINTS = Hints()


def find_job(picture: Picture, hints: Hints = _NO_HINTS) -> Job[Found]:
    """The maze in a picture. Raises BoardError if there is none."""
    picture.check()
    hints.check()
    if hints.corners and not (is_convex(hints.corners) and _are_near(hints, picture)):
        raise BoardError("The four corners must go clockwise round the maze, from its top left.")
    tones = yield from part(tones_job(picture), 0, 0.1)
    light_ink = seems_light(tones.grey) if hints.light_ink is None else hints.light_ink
    usual = hints._replace(light_ink=light_ink)
    best = yield from part(_try_job(tones, usual, freehand=True), 0.1, 0.7)
    for index, other in enumerate(_second_thoughts(hints, usual, best)):
        if best and not best.doubts:
            break
        low = 0.7 + 0.1 * index
        found = yield from part(_try_job(tones, other, other.kind == "pixels"), low, low + 0.1)
        if found and (not best or _is_better(found, best)):
            best = found
    if not best:
        raise NoMaze
    return best


def _second_thoughts(hints: Hints, usual: Hints, first: Found | None) -> Iterator[Hints]:
    """Other readings to try when the first is in doubt. None overrules the user."""
    has_grid = hints.kind or hints.columns or hints.rows
    if first and first.kind != "pixels" and len(first.doubts) > 1 and not has_grid:
        yield usual._replace(kind="pixels")  # a wobbly hand may nearly fit a grid
    if first and hints.threshold is None:  # thin strokes fade where a photo is out of focus
        yield usual._replace(threshold=fainter(first.threshold))
    if hints.light_ink is None:  # thick walls look like paper
        yield hints._replace(light_ink=not usual.light_ink)


def _is_better(found: Found, best: Found) -> bool:
    """Whether a second reading replaces the first. It may not just hush a doubt about a wall."""
    if found.kind == "pixels" or found.light_ink != best.light_ink:
        return not found.doubts
    is_same = (found.board.width, found.board.height) == (best.board.width, best.board.height)
    return not is_same and len(found.doubts) < len(best.doubts) + (found.kind == "lines")


def _are_near(hints: Hints, picture: Picture) -> bool:
    reach = 2 * max(picture.width, picture.height)
    return all(abs(value) <= reach for corner in hints.corners or () for value in corner)


def _try_job(tones: Tones, hints: Hints, freehand: bool) -> Job[Found | None]:
    try:
        return (yield from _read_job(tones, hints, freehand))
    except NoMaze:
        return None


def _read_job(tones: Tones, hints: Hints, freehand: bool) -> Job[Found]:
    light_ink = bool(hints.light_ink)
    ink = yield from part(ink_job(tones, light_ink), 0, 0.2)
    threshold = ink.threshold if hints.threshold is None else hints.threshold
    reading = _layout_job(ink, threshold, hints, freehand)
    layout, view, corners = yield from part(reading, 0.2, 0.9)
    _, passage = inked(view.plane, threshold).gauge()
    x, y = view.plane.width / 2, view.plane.height / 2
    pictured = passage * dist(view.outward(x, y), view.outward(x + 1, y))
    marks: list[Point] = []
    if ink.coloured:
        marks = yield from part(marks_job(ink.coloured, tones.tints[0], pictured), 0.9, 1)
    board, notes, doubts = with_ends(layout, view, marks, hints, passage)
    if layout.kind == "pixels":
        notes.insert(0, Message("No grid was used, so the cells follow the picture's pixels."))
    if not (yield from part(_is_joined_job(board), 1, 1)):
        doubts.append(Message("No route joins the ends, so a passage may have been read as wall."))

    def point(x: float, y: float) -> Point:
        return view.outward(position(layout.xs, x), position(layout.ys, y))

    doubts = layout.doubts + doubts
    return Found(board, layout.kind, corners, threshold, light_ink, (*notes,), (*doubts,), point)


def _layout_job(
    ink: Ink, threshold: float, hints: Hints, freehand: bool
) -> Job[tuple[Layout, View, tuple[Point, ...]]]:
    """The cells, the view that they lie in, and its corners."""
    strength, doubts, view, place = ink.strength, [], None, None
    mask = inked(strength, threshold)
    stroke, passage = mask.gauge()
    if _is_grain(mask) and ink.is_soft():
        raise NoMaze
    if hints.corners:
        corners = tuple((x, y) for x, y in hints.corners)
    else:
        place = yield from part(locate_job(mask), 0, 0.3)
        corners = place.corners
        if place.share < 0.1:
            raise NoMaze
        if place.share < 0.6:
            doubts = [Message("The picture holds more than this maze. Check its four corners.")]
    layout = None
    if not place or hints.kind != "pixels" and is_convex(corners):
        scale = min(1, max(0.4, 3 / max(1, min(stroke, passage / 4))))
        view = yield from part(straightened_job(strength, corners, scale), 0.3, 0.6)
    if view and hints.kind != "pixels":
        masks = inked(view.plane, threshold), inked(view.plane, fainter(threshold))
        layout = yield from part(grid_job(*masks, ink.is_soft(), hints), 0.6, 0.8)
    if not layout and freehand and hints.kind in (None, "pixels"):
        if place:
            own = strength.holding(strength.number() & place.within.number() * 255)
            view = cropped(own, *place.box)
            left, top, right, bottom = place.box
            corners = (left, top), (right, top), (right, bottom), (left, bottom)
        assert view
        mask = inked(view.plane, threshold)
        layout = yield from part(freehand_job(mask), 0.8, 1)
    if not (layout and view):
        raise NoMaze
    return layout._replace(doubts=doubts + layout.doubts), view, corners


def _is_grain(mask: Plane) -> bool:
    """Whether lone pixels of ink abound. That is noise, which is slow to search."""
    wide = Plane.of(mask.rows()[mask.height // 2 :][:64]).padded(1)
    ink, row = wide.number(), 8 * wide.width
    lone = ink & ~(ink << 8 | ink >> 8 | ink << row | ink >> row)
    return lone.bit_count() > 20 + len(wide.data) / 50


def _is_joined_job(board: Board) -> Job[bool]:
    if not (board.start and board.goal):
        return True
    floor = Plane.of([row.encode() for row in (doubled(board) if board.thin else board.rows)])
    ends = [(2 * x + 1, 2 * y + 1) if board.thin else (x, y) for x, y in (board.start, board.goal)]
    regions = yield from regions_job(floor.mapped(lambda digit: digit != ord(WALL)))
    return any(
        all(any(row == y and a <= x < b for row, a, b in region) for x, y in ends)
        for region in regions
    )
