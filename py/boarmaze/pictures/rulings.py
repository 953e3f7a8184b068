"""Where a grid's lines lie along one axis. They need not be evenly spaced."""

from bisect import bisect
from itertools import accumulate, pairwise

from boarmaze.pictures.plane import quantile


def rulings(lines: list[bytes], stroke: float, pitch: float, cells: int | None) -> list[float]:
    """The middles of strokes, about `pitch` apart. With no `stroke`, the edges of blocks.

    `lines` are the columns of a mask, or its rows. `cells` is how many the user says there are.
    """
    peaks = _peaks(_votes(lines, stroke), pitch)
    if len(peaks) < 2:
        return []
    usual = quantile((b - a for a, b in pairwise(peaks)), 0.4)
    if usual > 1.6 * pitch or pitch < 3:
        usual = pitch
    found = peaks[:1]
    for a, b in pairwise(peaks):  # a line that has no wall on it leaves a wider space
        found += _spaced(a, b, max(1, round((b - a) / usual)))[1:]
    return found if cells in (None, len(found) - 1) else _spaced(found[0], found[-1], cells or 1)


def _spaced(first: float, last: float, cells: int) -> list[float]:
    return [first + (last - first) * index / cells for index in range(cells + 1)]


def _votes(lines: list[bytes], stroke: float) -> list[int]:
    """For each half pixel, how many edges of ink lie half a stroke from it."""
    votes = [0] * (2 * len(lines) + 1)
    numbers = [0, *map(int.from_bytes, lines), 0]
    for at, (before, after) in enumerate(pairwise(numbers)):
        changed = before ^ after
        for side, shift in ((after, round(stroke)), (before, -round(stroke))):
            votes[max(0, min(len(votes) - 1, 2 * at + shift))] += (changed & side).bit_count()
    return votes


def _peaks(votes: list[int], pitch: float) -> list[float]:
    """The centres of the heaps of votes, in pixels."""
    reach = int(pitch / 3)
    sums = [0, *accumulate(votes)]
    heaps = [
        sums[min(len(votes), at + reach + 1)] - sums[max(0, at - reach)] for at in range(len(votes))
    ]
    peaks: list[float] = []
    least = max(heaps) / 25
    for at in sorted(range(len(votes)), key=lambda at: (-heaps[at], -votes[at])):
        if heaps[at] <= least:
            break
        near = range(max(0, at - reach), min(len(votes), at + reach + 1))
        centre = sum(index * votes[index] for index in near) / heaps[at] / 2
        place = bisect(peaks, centre)
        if all(
            abs(centre - other) > 0.64 * pitch for other in peaks[max(0, place - 1) : place + 1]
        ):
            peaks.insert(place, centre)
    return peaks


def position(rulings: list[float], cells: float) -> float:
    """The pixel that lies so many cells along."""
    index = max(0, min(len(rulings) - 2, int(cells)))
    return rulings[index] + (cells - index) * (rulings[index + 1] - rulings[index])
