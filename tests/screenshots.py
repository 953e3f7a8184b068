"""Makes the manual's pictures and the link preview: PYTHONPATH=py python tests/screenshots.py"""

import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

import browsers
from boarmaze.boar.puzzles import puzzle_job
from boarmaze.jobs import finish
from boarmaze.reader import read
from boarmaze.site import build
from data import ROOT
from hosting import Host
from visitor import PHONE, Visitor, link

PICTURES = ROOT / "docs" / "pictures"
WIDE = {"viewport": {"width": 1200, "height": 700}}


def example(name):
    return read((ROOT / "static" / "examples" / f"{name}.txt").read_bytes()).board


def scenes():
    """Each picture's path, link, the element that is filled last, and browser options."""
    preview = {"viewport": {"width": 1200, "height": 630}}
    yield ROOT / "static" / "preview.png", "", "headline", preview
    yield PICTURES / "path.png", "", "headline", WIDE
    yield PICTURES / "replay.png", link(example("maze"), view="replay", step=52), "queue-rows", WIDE
    race = link(example("marsh"), view="compare", step=120)
    yield PICTURES / "compare.png", race, "race-rows", WIDE
    yield PICTURES / "rules.png", link(example("rules"), mode="boar"), "rules-text", WIDE
    record = link(example("record-10"), mode="boar")
    yield PICTURES / "boar.png", record, "headline", WIDE | {"color_scheme": "dark"}
    puzzle = link(finish(puzzle_job("medium", seed=3)), mode="boar", view="play")
    yield PICTURES / "phone.png", puzzle, "play-note", PHONE | {"locale": "ja-JP"}


def main():
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as site, sync_playwright() as playwright, Host(site) as host:
        build(Path(site))
        browser = playwright.chromium.launch(
            channel="chromium", executable_path=browsers.chromium()
        )
        for path, fragment, last, options in scenes():
            with browser.new_context(**{"locale": "en-GB"} | options) as context:
                visitor = Visitor(context, host.url + fragment)
                expect(visitor[last]).not_to_be_empty()
                visitor.page.screenshot(path=path, animations="disabled")


if __name__ == "__main__":
    main()
