"""The real page under real input: solving beside PathFinding.js, response times and memory."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Page

from benchmarks import boar, boards
from benchmarks.browser import Bench, bench
from benchmarks.measure import Row, duration
from boarmaze.board import Board, Position
from boarmaze.link import to_fragment
from boarmaze.options import Options
from boarmaze.site.npm import Package, fetch

PATHFINDING = Package(
    "pathfinding",
    "0.4.18",
    "sha512-R0TGEQ9GRcFCDvAWlJAWC+KGJ9SLbW4c0nuZRcioVlXVTlw+F5RvXQ8SQgSqI9KXWC1ew95vgmIiyaWTlCe9Ag==",
)
HEAP = Package(
    "heap",
    "0.2.5",
    "sha512-G7HLD+WKcrOyJP5VQwYZNC3Z6FcQ7YYjEFiFoIj8PfEr73mu421o8B1N5DKUcc8K37EsJ2XXWA8DtrDz/2dReg==",
)
PROBES = (Path(__file__).parent / "probes.js").read_text(encoding="utf-8")
WATCH_HEAP = """() => {
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
        self.heap = this;
        return grow.call(this, pages);
    };
}"""
FRAME_MS = 1000 / 60


class Tab:
    def __init__(self, site: Bench, page: Page) -> None:
        self.site, self.page = site, page
        page.add_init_script(PROBES)
        page.goto(site.url + "maze/")
        page.evaluate("probes.settled()")
        page.workers[0].evaluate(WATCH_HEAP)

    def open(self, board: Board, **options: object) -> None:
        self.page.evaluate("link => probes.open(link)", to_fragment(board, Options(**options)))
        self.page.evaluate("probes.settled()")

    def rest(self) -> None:
        """Let painting and saving end, so that they take no time from what is measured next."""
        self.page.wait_for_timeout(700)

    def answer(self, name: str) -> float:
        return float(self.page.locator("#result").get_attribute(f"data-{name}") or "nan")

    def move(self, cell: Position) -> None:
        self.page.mouse.move(*self.page.evaluate("cell => probes.point(cell)", cell))

    def stroke(self, cell: Position) -> tuple[int, float]:
        """Frames and milliseconds from a press to the frame that shows its answer."""
        self.move(cell)
        self.page.evaluate("probes.arm('pointerdown')")
        self.page.mouse.down()
        frames, milliseconds = self.page.evaluate("probes.answered")
        self.page.mouse.up()
        return frames, milliseconds

    def solver_megabytes(self) -> float:
        """WebAssembly memory never shrinks, so its size is the solver's peak."""
        return float(self.page.workers[0].evaluate("heap.buffer.byteLength")) / 1e6

    def tab_megabytes(self, figure: str) -> float:
        """A figure from Linux's account of the largest renderer: VmHWM is its peak, VmRSS now."""
        session = self.site.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        reports = [Path(f"/proc/{p['id']}/status") for p in processes if p["type"] == "renderer"]
        text = "".join(report.read_text() for report in reports if report.exists())
        return max(map(int, re.findall(rf"{figure}:\s*(\d+)", text)), default=0) * 1024 / 1e6


@contextmanager
def new_tab(site: Bench) -> Iterator[Tab]:
    with site.tab() as page:
        yield Tab(site, page)


def peer_script() -> str:
    """PathFinding.js from its source, as the bundle in its package is of an older release."""
    paths = [fetch(HEAP) / "lib" / "heap.js", *(fetch(PATHFINDING) / "src").glob("*/*.js")]
    modules = [
        f"{path.stem}(module, exports) {{\n{path.read_text(encoding='utf-8')}\n}}" for path in paths
    ]
    return f"""const modules = {{{",".join(modules)}}};
        function require(path) {{
            const module = modules[path.split("/").pop()];
            if (!module.exports) module(module, module.exports = {{}});
            return module.exports;
        }}"""


def races(site: Bench) -> Iterator[Row]:
    shapes = {
        "20% walls": [boards.scattered(512, seed=seed) for seed in range(1, 8)],
        "empty": [boards.empty(512)] * 5,
        "perfect maze": [boards.perfect_maze(512)] * 5,
        "zigzag": [boards.zigzag(512)] * 5,
    }
    with new_tab(site) as tab, site.tab() as peer:
        peer.add_script_tag(content=PROBES + peer_script())
        for name, fields in shapes.items():
            times = []
            for board in fields:
                tab.open(boards.empty(2))  # Or a repeated board would not be solved again.
                tab.rest()
                tab.open(board)
                tab.rest()
                steps, theirs = peer.evaluate(
                    "maze => probes.peer(maze)", [board.rows, board.start, board.goal]
                )
                if steps != tab.answer("cost"):
                    raise AssertionError(f"{name}: we found {tab.answer('cost')}, the peer {steps}")
                times.append((tab.answer("solve-ms") / 1000, theirs / 1000))
            ours, theirs = map(median, zip(*times, strict=True))
            has_target = name == "20% walls"
            yield Row(
                f"Path in the browser, 512×512, {name}",
                duration(ours),
                f"PathFinding.js {duration(theirs)}",
                f"{ours / theirs:.2f}× its time",
                "≤ 1.0×" if has_target else "",
                ours <= theirs if has_target else None,
            )


def inner_cells(side: int, count: int) -> list[Position]:
    random = Random(1)
    return [(random.randrange(3, side - 3), random.randrange(3, side - 3)) for _ in range(count)]


def strokes(site: Bench) -> Iterator[Row]:
    with new_tab(site) as tab:
        for mode, board, target in (
            ("path", boards.scattered(64), 3),
            ("boar", boards.scattered(20, walls=0.25), 3),
            ("path", boards.scattered(512), 0),
        ):
            tab.open(board, mode=mode)
            measured = [tab.stroke(cell) for cell in inner_cells(board.width, 31)]
            frames, milliseconds = map(median, zip(*measured, strict=True))
            yield Row(
                f"Stroke to answer on screen, {mode}, {board.width}×{board.height}",
                f"frame {frames}, {duration(milliseconds / 1000)}",
                "",
                "",
                f"≤ {target} frames" if target else "",
                max(frames, milliseconds / FRAME_MS) <= target if target else None,
            )


def scrubbing(site: Bench) -> Row:
    with new_tab(site) as tab:
        tab.open(boards.scattered(256), view="replay", step=20_000)
        tab.page.locator("#queue-rows tr").first.wait_for()
        tab.page.locator("#scrub").focus()
        times = []
        for key in ["PageUp", "PageDown"] * 15:
            tab.page.evaluate("probes.arm('input', 'sentence')")
            tab.page.keyboard.press(key)
            times.append(tab.page.evaluate("probes.answered")[1] / 1000)
    return Row("Replay, 256×256, slider to picture", duration(median(times)))


def main_thread_tasks(trace: bytes) -> list[float]:
    """The milliseconds of each task of the page that handled the pointer."""
    events: list[dict[str, Any]] = json.loads(trace)["traceEvents"]
    thread = next((e["pid"], e["tid"]) for e in events if e["name"] == "EventDispatch")
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) == thread]
    return [task.get("dur", 0) / 1000 for task in tasks]


def largest_board(site: Bench) -> Iterator[Row]:
    with new_tab(site) as tab:
        tab.open(boards.scattered(1024))
        longest = []
        for y in range(100, 1000, 180):
            site.browser.start_tracing(
                categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
            )
            tab.move((100, y))
            tab.page.mouse.down()
            for step in range(1, 60):
                tab.move((100 + 12 * step, y + step))
            tab.page.mouse.up()
            tab.page.evaluate("probes.settled(true)")
            longest.append(max(main_thread_tasks(site.browser.stop_tracing())))
        yield Row(
            "Longest main-thread task of a stroke, its solves and its saving, 1024×1024",
            f"{median(longest):.0f} ms (worst of {len(longest)}: {max(longest):.0f} ms)",
            "",
            "",
            "≤ 50 ms",
            max(longest) <= 50,
        )
        yield memory_row(tab, "path, 1024×1024, 20% walls", 200)
    for name, board in (
        ("costs", boards.scattered(1024, costs="123456789")),
        ("zigzag", boards.zigzag(1024)),
    ):
        with new_tab(site) as tab:
            tab.open(board)
            yield memory_row(tab, f"path, 1024×1024, {name}", 200)


def memory_row(tab: Tab, work: str, target: int) -> Row:
    solver = tab.solver_megabytes()
    ours = f"{solver:.0f} MB (the whole tab: {tab.tab_megabytes('VmHWM'):.0f} MB)"
    return Row(f"Solver's memory, {work}", ours, "", "", f"< {target} MB", solver < target)


def largest_field(site: Bench) -> Iterator[Row]:
    for name, board in (("25% walls", boar.scattered(128)), ("lattice", boar.lattice(128))):
        with new_tab(site) as tab:
            tab.open(board, mode="boar")
            work = f"128×128, {name}"
            seconds = tab.answer("solve-ms") / 1000
            yield Row(f"Boar in the browser, {work}", duration(seconds))
            yield memory_row(tab, f"boar, {work}", 500)
            waits = []
            for index, cell in enumerate(inner_cells(128, 16)):
                tab.move(cell)
                # Each edit comes later in the analysis that the one before began.
                tab.page.wait_for_timeout(seconds * 1000 * index / 32)
                tab.page.mouse.down()
                waits.append(tab.page.evaluate("probes.heard"))
                tab.page.mouse.up()
            yield Row(
                f"Edit to the solver's first word on it, during an analysis, {work}",
                f"{median(waits):.0f} ms (worst of {len(waits)}: {max(waits):.0f} ms)",
                "",
                "",
                "≤ 100 ms",
                max(waits) <= 100,
            )


def many_edits(site: Bench) -> Row:
    with new_tab(site) as tab:
        tab.open(boards.scattered(64))
        left, top = tab.page.evaluate("cell => probes.point(cell)", (0, 0))
        size = tab.page.evaluate("cell => probes.point(cell)", (1, 0))[0] - left
        sizes = []
        for count, (x, y) in enumerate(inner_cells(64, 2000), 1):
            tab.page.mouse.click(left + x * size, top + y * size)
            if count % 500 == 0:
                tab.page.evaluate("probes.settled()")
                tab.page.request_gc()
                sizes.append(tab.tab_megabytes("VmRSS"))
    growth = sizes[-1] / sizes[0]
    return Row(
        "The tab's memory after each 500 of 2,000 edits, 64×64",
        ", ".join(f"{size:.0f}" for size in sizes) + " MB",
        "",
        f"{growth:.2f}× the first",
        "level: ≤ 1.1×",
        growth <= 1.1,
    )


def rows() -> Iterator[Row]:
    with bench() as site:
        yield from races(site)
        yield from strokes(site)
        yield scrubbing(site)
        yield from largest_board(site)
        yield from largest_field(site)
        yield many_edits(site)
