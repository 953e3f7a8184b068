"""Long work as a generator, so that its caller can show progress or drop it between slices."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

from boarmaze.interpreter import MICROPYTHON

T = TypeVar("T")

Job: TypeAlias = Generator[float, None, T]
"""Yields the share done, from 0 to 1, every few milliseconds, and returns the result."""


def per_slice(count: int) -> int:
    """How much work to do between two yields, given how much CPython should.

    MicroPython is slower, and shares its thread with the page.
    """
    return max(1, count // 32) if MICROPYTHON else count


def finish(job: Job[T], progress: Callable[[float], object] | None = None) -> T:
    """Run a job to its end."""
    while True:
        try:
            share = next(job)
        except StopIteration as end:
            result: T = end.value
            return result
        if progress:
            progress(share)


def part(job: Job[T], low: float, high: float) -> Job[T]:
    """Run a job as the stretch from `low` to `high` of a larger one."""
    while True:
        try:
            share = next(job)
        except StopIteration as end:
            result: T = end.value
            return result
        yield low + (high - low) * share
