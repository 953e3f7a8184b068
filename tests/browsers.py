"""Finds the browsers that tests and benchmarks drive."""

import os
import shutil
from pathlib import Path

FIREFOX_ON_MACOS = "/Applications/Firefox.app/Contents/MacOS/firefox"


def chromium() -> str | None:
    """The program in BOARMAZE_CHROMIUM or on PATH. None leaves it to Playwright's own download."""
    return _find("BOARMAZE_CHROMIUM", "chromium", "chromium-browser", "google-chrome", "chrome")


def firefox() -> str | None:
    """The program in BOARMAZE_FIREFOX or on PATH."""
    return _find("BOARMAZE_FIREFOX", "firefox-esr", "firefox", FIREFOX_ON_MACOS)


def _find(setting: str, *names: str) -> str | None:
    if chosen := os.environ.get(setting):
        return shutil.which(chosen) or str(Path(chosen).absolute())
    return next(filter(None, map(shutil.which, names)), None)
