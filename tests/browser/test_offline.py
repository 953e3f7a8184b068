"""The service worker: offline use, and how one release gives way to the next."""

import shutil

import pytest
from playwright.sync_api import expect

import hosting
from boarmaze.board import Board
from boarmaze.site import build, sources
from hosting import Host
from visitor import Visitor, link

FIELD = Board(Board.empty(5, 3).rows, (0, 1), (4, 1))
CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") {
        await new Promise((done) => (worker.onstatechange = done));
    }
    return worker.state;
}"""


@pytest.fixture
def context(new_context):
    return new_context(service_workers="allow")


@pytest.fixture
def host(site_dir, tmp_path):
    """Two copies of the site, one inside the other's folder."""
    shutil.copytree(site_dir, tmp_path / "www" / "maze")
    shutil.copytree(site_dir, tmp_path / "www" / "maze" / "copy")
    with Host(tmp_path / "www") as host:
        yield host


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Builds a next release over the outer copy, with a new title and a changed style sheet."""

    def publish():
        source = tmp_path / "source"
        for folder in ("py", "static"):
            shutil.copytree(sources.ROOT / folder, source / folder)
        page = (sources.ROOT / "index.html").read_bytes()
        (source / "index.html").write_bytes(page.replace(b"<html ", b'<html class="next" '))
        with open(source / "static" / "theme.css", "a") as styles:
            styles.write(":root { --release: next; }")
        monkeypatch.setattr(sources, "ROOT", source)
        build(tmp_path / "www" / "maze")

    return publish


def install(context, url):
    visitor = Visitor(context, url)
    script = url.partition("#")[0] + "sw.js"
    visitor.page.wait_for_function(
        "script => navigator.serviceWorker.controller?.scriptURL === script", arg=script
    )
    return visitor


def go_offline(host, page):
    host.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def is_next(page):
    """Whether the page is of the next release. Its document and its styles have to agree."""
    document, styles = page.locator("html").evaluate(
        "html => [html.className, getComputedStyle(html).getPropertyValue('--release')]"
    )
    assert document == styles
    return document == "next"


def cached_releases(page):
    return page.evaluate("caches.keys()")


def test_after_one_visit_it_solves_offline_and_can_be_installed(context, host):
    first = install(context, host.url + "maze/")
    manifest = context.new_cdp_session(first.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == host.url + "maze/"
    go_offline(host, first.page)
    first.page.close()

    visitor = Visitor(context, host.url + "maze/?from=chat" + link(FIELD))
    visitor.drag((2, 1))
    visitor.expect_answer("cost", 6)
    assert "Copyright" in visitor.page.evaluate("fetch('NOTICES.txt').then((r) => r.text())")
    icons = [icon["url"] for icon in manifest["manifest"]["icons"]]
    load = "urls => Promise.all(urls.map((url) => fetch(url).then((r) => r.ok)))"
    assert visitor.page.evaluate(load, icons) == [True] * 4
    visitor.menu("language")
    expect(visitor.page.locator("html")).to_have_attribute("lang", "ja")


def test_a_release_waits_to_be_asked_and_then_leaves_other_tabs_alone(context, host, release):
    url = host.url + "maze/"
    drawing = install(context, url + link(FIELD))
    drawing.drag((2, 1))
    drawing.expect_answer("cost", 6)
    drawing.page.evaluate("window.neverReloaded = true")
    release()
    host.requests.clear()

    asking = Visitor(context, url)
    assert asking.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert not is_next(asking.page)
    assert [path for path in host.requests if "/runtime-" in path] == []
    go_offline(host, asking.page)
    with asking.page.expect_navigation():
        asking["notices"].get_by_role("button", name="Reload").click()
    asking.wait_done()
    assert is_next(asking.page)

    # The first tab can even restart its solver, from files that the host no longer has.
    with drawing.page.expect_worker():
        drawing.page.workers[-1].evaluate("postMessage('dead')")
    drawing.page.bring_to_front()
    drawing.drag((2, 1))
    drawing.expect_answer("cost", 4)
    assert drawing.page.evaluate("window.neverReloaded") and not is_next(drawing.page)

    assert len(cached_releases(asking.page)) == 2
    drawing.page.close()
    asking.page.reload()
    wait_for_releases(asking.page, 1)


def wait_for_releases(page, count):
    page.evaluate(
        """async (count) => {
            const end = performance.now() + 60000;
            while ((await caches.keys()).length > count && performance.now() < end) {
                await new Promise(requestAnimationFrame);
            }
        }""",
        count,
    )
    assert len(cached_releases(page)) == count


def test_a_release_that_is_half_uploaded_is_not_taken(context, host, release, site_dir):
    visitor = install(context, host.url + "maze/")
    release()

    def old_page(handler, content):
        hosting.send(handler, (site_dir / "index.html").read_bytes())

    for faults in ({"page.json": hosting.half_uploaded}, {"index.html": old_page}):
        host.faults = faults
        assert visitor.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    assert len(cached_releases(visitor.page)) == 1
    host.faults = {}
    assert visitor.page.evaluate(CHECK_FOR_UPDATE) == "installed"


def test_two_copies_on_one_host_do_not_disturb_each_other(context, host, release):
    outer = install(context, host.url + "maze/")
    install(context, host.url + "maze/copy/").page.close()
    old_outer, inner = cached_releases(outer.page)
    release()
    assert outer.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    with outer.page.expect_navigation():
        outer["notices"].get_by_role("button", name="Reload").click()
    outer.wait_done()
    wait_for_releases(outer.page, 2)
    assert inner in cached_releases(outer.page) and old_outer not in cached_releases(outer.page)

    go_offline(host, outer.page)
    assert not is_next(Visitor(context, host.url + "maze/copy/").page)
