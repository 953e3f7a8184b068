"""The shortest path in the browser, beside PathFinding.js."""

from collections.abc import Iterator
from statistics import median

from benchmarks import boards
from benchmarks.browser import bench
from benchmarks.measure import Row, duration
from benchmarks.tab import PROBES, new_tab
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
TARGETS = {"20% walls": 1.0, "perfect maze": 2.5}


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


def rows() -> Iterator[Row]:
    shapes = {
        "20% walls": [boards.scattered(512, seed=seed) for seed in range(1, 6)],
        "empty": [boards.empty(512)],
        "perfect maze": [boards.perfect_maze(512)] * 3,
        "zigzag": [boards.zigzag(512)],
    }
    with bench() as site, new_tab(site) as tab, site.tab() as peer:
        peer.add_script_tag(content=PROBES + peer_script())
        for seed in (6, 7):  # Ours is warm too: the browser optimises WebAssembly as it runs.
            tab.open(boards.scattered(512, seed=seed))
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
            target = TARGETS.get(name)
            yield Row(
                f"Path in the browser, 512×512, {name}",
                duration(ours),
                f"PathFinding.js {duration(theirs)}",
                f"{ours / theirs:.2f}× its time",
                f"≤ {target}×" if target else "",
                ours <= theirs * target if target else None,
            )
