import pytest
from playwright.sync_api import expect, sync_playwright

import browsers
from hosting import Host

PATIENCE_MS = 60_000  # Only a failing test waits this long.

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site_url(site_dir):
    """The site's address, under a sub-path, on a host that sends no special headers."""
    with Host(site_dir.parent.parent) as host:
        yield host.url + "some/maze/"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            channel="chromium", executable_path=browsers.light_chromium(), args=browsers.LIGHT_FLAGS
        )
        yield chromium
        chromium.close()


@pytest.fixture
def new_context(browser):
    """Makes fresh profiles from Playwright's context options, and closes them after the test."""
    contexts = []

    def make(**options):
        context = browser.new_context(**{"service_workers": "block", "locale": "en-GB", **options})
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
