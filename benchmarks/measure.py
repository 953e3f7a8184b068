"""What every benchmark shares: a row of the report, and a way to time work."""

import gc
import time
import tracemalloc
from collections.abc import Callable, Mapping
from statistics import median
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Row(NamedTuple):
    """One figure beside its peer's. `met` is None where there is no target."""

    work: str
    ours: str
    peer: str = ""
    ratio: str = ""
    target: str = ""
    met: bool | None = None


def median_seconds(work: Callable[[], T], runs: int) -> tuple[float, T]:
    """The median time of `runs` calls, and the last call's result.

    The time is this process's CPU time, so other programs on the machine hardly move it.
    Work done in another process needs a clock of its own.
    """
    times = []
    for _ in range(runs):
        gc.collect()
        began = time.process_time()
        result = work()
        times.append(time.process_time() - began)
    return median(times), result


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def growth_row(work: str, at_side: Mapping[int, Callable[[], object]], limit: int = 0) -> Row:
    """Time and memory at two sides, the second with ten times the cells. `limit` is in MB."""
    small, _ = at_side
    short, long = (median_seconds(each, 3)[0] for each in at_side.values())
    least, most = map(peak_megabytes, at_side.values())
    return Row(
        work,
        f"{duration(long)}, {most:.0f} MB",
        f"itself at {small}×{small}: {duration(short)}, {least:.1f} MB",
        f"{long / short:.0f}× the time, {most / least:.0f}× the memory",
        f"< {limit} MB" if limit else "",
        most < limit if limit else None,
    )


def duration(seconds: float) -> str:
    """A time to about three digits, in the unit that suits it."""
    return f"{seconds:.2f} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"
