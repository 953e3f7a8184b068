"""What the benchmarks in a browser share: the built site, a server for it, and Chromium."""

import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from boarmaze.site import build
from boarmaze.site.server import Handler, listen
from tests.browsers import light_chromium

PATIENCE_MS = 300_000
MARKED = """name => new Promise(done => new PerformanceObserver(marks => {
    for (const mark of marks.getEntriesByName(name)) done(mark.startTime);
}).observe({type: "mark", buffered: true}))"""


def marked(page: Page, name: str) -> float:
    """Seconds from the start of the navigation to a performance mark."""
    return float(page.evaluate(MARKED, name)) / 1000


class Bench(NamedTuple):
    """`folder` is served at `url`, and holds the site as `maze/`."""

    browser: Browser
    folder: Path
    url: str

    @contextmanager
    def tab(self) -> Iterator[Page]:
        """A tab in a fresh profile, with nothing cached."""
        with self.browser.new_context(locale="en-GB", service_workers="block") as context:
            context.set_default_timeout(PATIENCE_MS)
            yield context.new_page()


@cache
def _built() -> tempfile.TemporaryDirectory[str]:
    """One build serves every part, and is removed when the program ends."""
    scratch = tempfile.TemporaryDirectory()
    build(Path(scratch.name) / "maze")
    return scratch


@contextmanager
def bench(handler: type[Handler] = Handler) -> Iterator[Bench]:
    folder = Path(_built().name)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(channel="chromium", executable_path=light_chromium())
        with listen(folder, 0, handler) as server, browser:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield Bench(browser, folder, f"http://127.0.0.1:{server.server_port}/")
            finally:
                server.shutdown()
