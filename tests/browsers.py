"""Finds the browsers that tests and benchmarks drive."""

import os
import shutil
from pathlib import Path

FIREFOX_ON_MACOS = "/Applications/Firefox.app/Contents/MacOS/firefox"
FIREFOX_ON_WINDOWS = r"C:\Program Files\Mozilla Firefox\firefox.exe"
OWN_GECKODRIVER = Path(__file__).resolve().parent.parent / ".venv" / "geckodriver"
# A test's page is gone before optimised WebAssembly could repay its compiling, and an emulated GPU
# is slower than none.
LIGHT_FLAGS = ["--js-flags=--liftoff-only", "--disable-gpu", "--disable-software-rasterizer"]


def chromium() -> str | None:
    """The program in BOARMAZE_CHROMIUM or on PATH. None leaves it to Playwright's own download."""
    return _find("BOARMAZE_CHROMIUM", "chromium", "chromium-browser", "google-chrome", "chrome")


def light_chromium() -> str | None:
    """For Playwright. The headless shell spares each new profile the browser's own interface."""
    return _find("BOARMAZE_CHROMIUM", "chromium-headless-shell") or chromium()


def firefox() -> str | None:
    """The program in BOARMAZE_FIREFOX or on PATH."""
    return _find("BOARMAZE_FIREFOX", "firefox-esr", "firefox", FIREFOX_ON_MACOS, FIREFOX_ON_WINDOWS)


def chromedriver() -> str | None:
    """None leaves it to Selenium's own download, as for the next."""
    return _find("BOARMAZE_CHROMEDRIVER", "chromedriver")


def geckodriver() -> str | None:
    return _find("BOARMAZE_GECKODRIVER", "geckodriver", str(OWN_GECKODRIVER / "bin/geckodriver"))


def webkit_driver() -> str | None:
    """WebKitGTK's driver, which knows where its browser is."""
    return _find("BOARMAZE_WEBKITDRIVER", "WebKitWebDriver")


def _find(setting: str, *names: str) -> str | None:
    if chosen := os.environ.get(setting):
        return shutil.which(chosen) or str(Path(chosen).absolute())
    return next(filter(None, map(shutil.which, names)), None)
