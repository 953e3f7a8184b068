"""The memory of the solver and of the whole tab, on the largest boards and over many edits."""

from collections.abc import Iterator

from benchmarks import boards
from benchmarks.browser import Bench, bench
from benchmarks.measure import Row
from benchmarks.tab import inner_cells, memory_row, new_tab


def largest_boards(site: Bench) -> Iterator[Row]:
    for name, board in (
        ("costs", boards.scattered(1024, costs="123456789")),
        ("zigzag", boards.zigzag(1024)),
    ):
        with new_tab(site) as tab:
            tab.open(board)
            yield memory_row(tab, f"path, 1024×1024, {name}", 200)


def many_edits(site: Bench) -> Row:
    with new_tab(site) as tab:
        tab.open(boards.scattered(64))
        left, top = tab.page.evaluate("cell => probes.point(cell)", (0, 0))
        size = tab.page.evaluate("cell => probes.point(cell)", (1, 0))[0] - left
        # A press with no move before it waits for no frame.
        mouse = tab.page.context.new_cdp_session(tab.page)
        sizes = []
        for count, (x, y) in enumerate(inner_cells(64, 2000), 1):
            click = {"x": left + x * size, "y": top + y * size, "button": "left", "clickCount": 1}
            for kind in ("mousePressed", "mouseReleased"):
                mouse.send("Input.dispatchMouseEvent", {"type": kind, **click})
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
        yield from largest_boards(site)
        yield many_edits(site)
