"""`boarmaze check` on a right function and on faulty ones, by the clock, from start to exit."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Row, duration
from boarmaze import read

A_STAR = """\
import heapq
def search(start, goal, neighbours):
    heap, done = [(0, 0, [start])], set()
    while heap:
        _, spent, route = heapq.heappop(heap)
        if route[-1] == goal:
            return route
        if route[-1] not in done:
            done.add(route[-1])
            for (x, y), cost in neighbours(route[-1]):
                left = abs(x - goal[0]) + abs(y - goal[1])
                heapq.heappush(heap, (spent + cost + left, spent + cost, route + [(x, y)]))
"""
# Each fault's kind, and its code.
FAULTY = {
    "an estimate a quarter too high": ("high-estimate", A_STAR.replace("+ left", "+ 1.25 * left")),
    "an endless loop if there is no route": ("no-end", A_STAR + "    while True:\n        pass\n"),
    "an endless loop that has to be killed": (
        "no-end",
        A_STAR.replace("    while", "    if goal[0] > 4: sum(range(10**15))\n    while"),
    ),
}


def timed(source: str, kind: str | None) -> tuple[float, str]:
    with TemporaryDirectory() as folder:
        file = Path(folder, "search.py")
        file.write_text(source)
        began = time.perf_counter()
        command = [sys.executable, "-m", "boarmaze", "check", str(file), "--json"]
        facts = json.loads(subprocess.run(command, capture_output=True).stdout)
        seconds = time.perf_counter() - began
    if (facts["fault"] and facts["fault"].split(":")[0]) != kind:
        raise AssertionError(f"The fault is {kind}, and the check says {facts['fault']}")
    if kind is None:
        return seconds, f"{duration(seconds)}, {facts['boards']} boards"
    board = read(facts["board"]).board
    return seconds, f"{duration(seconds)}, shrunk to {board.width}×{board.height}"


def rows() -> Iterator[Row]:
    right, figure = timed(A_STAR, None)
    yield Row("`check`, a right A*", figure, target="≤ 5 s", met=right <= 5)
    for name, (kind, source) in FAULTY.items():
        seconds, figure = timed(source, kind)
        peer, ratio = f"a right A* {duration(right)}", f"{seconds / right:.1f}× its time"
        yield Row(f"`check`, {name}", figure, peer, ratio, "≤ 30 s", seconds <= 30)
