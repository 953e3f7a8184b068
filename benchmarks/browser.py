"""What the benchmarks in a browser share: the built site, a server for it, and Chromium."""

import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from boarmaze.site import build
from boarmaze.site.server import listen
from tests.browsers import chromium

PATIENCE_MS = 300_000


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
            page = context.new_page()
            # Each profile gets a new window, and Chromium spends a second of CPU on its toolbars.
            page.wait_for_timeout(2000)
            yield page


@contextmanager
def bench() -> Iterator[Bench]:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        build(folder / "maze")
        browser = playwright.chromium.launch(channel="chromium", executable_path=chromium())
        with listen(folder, 0) as server, browser:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield Bench(browser, folder, f"http://127.0.0.1:{server.server_port}/")
            finally:
                server.shutdown()
