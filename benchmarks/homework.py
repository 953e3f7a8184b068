"""The page's Check, by the clock, from the press to the verdict, beside `boarmaze check`."""

import time
from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.browser import bench, marked
from benchmarks.check import A_STAR, FAULTY, timed
from benchmarks.measure import Row, duration

SAID = {None: "It passes", "high-estimate": "is too high", "no-end": "does not finish"}


def checked(page: Page, source: str, kind: str | None) -> float:
    page.locator(".cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(source)
    page.wait_for_timeout(3000)  # A learner types for longer than the next worker takes to start.
    began = time.perf_counter()
    page.locator("#code-check").click()
    page.evaluate("new Promise(requestAnimationFrame)")
    page.wait_for_function("() => document.querySelector('#code-part[data-tone]')")
    seconds, said = time.perf_counter() - began, page.locator("#result").inner_text()
    if SAID[kind] not in said:
        raise AssertionError(f"The fault is {kind}, and the page says {said}")
    return seconds


def rows() -> Iterator[Row]:
    with bench() as site, site.tab() as page:
        page.goto(site.url + "maze/")
        marked(page, "solver-ready")
        page.locator("#menu-button").click()
        page.locator("#menu-code").click()
        for name, (kind, source) in {"a right A*": (None, A_STAR), **FAULTY}.items():
            ours, peer = checked(page, source, kind), timed(source, kind)[0]
            target = 30 if kind else 5
            yield Row(
                f"Check in the page, {name}",
                duration(ours),
                f"`boarmaze check` {duration(peer)}",
                f"{ours / peer:.1f}× its time",
                f"≤ {target} s",
                ours <= target,
            )
