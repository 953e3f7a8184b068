"""The service worker: offline use, and how one release gives way to the next."""

import gzip
import os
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
        drawing.wait_worker().evaluate("postMessage('dead')")
    drawing.page.bring_to_front()
    drawing.drag((2, 1))
    drawing.expect_answer("cost", 4)
    assert drawing.page.evaluate("window.neverReloaded") and not is_next(drawing.page)

    assert len(cached_releases(asking.page)) == 2
    drawing.page.close()
    asking.page.reload()
    wait_for_releases(asking.page, 1)


def wait_until(page, condition):
    """Playwright's own wait takes a promise for a yes."""
    assert page.evaluate(f"""async () => {{
        for (const end = performance.now() + 60000; performance.now() < end; ) {{
            if ({condition}) return true;
            await new Promise(requestAnimationFrame);
        }}
    }}"""), condition


def wait_for_releases(page, count):
    wait_until(page, f"(await caches.keys()).length === {count}")


def test_reload_gives_the_new_release_while_the_old_worker_is_busy(context, host, release):
    visitor = install(context, host.url + "maze/")
    release()
    assert visitor.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    context.service_workers[0].evaluate(
        "addEventListener('message', (event) => event.waitUntil(new Promise(() => {})))"
    )
    visitor.page.evaluate("navigator.serviceWorker.controller.postMessage('stay busy')")
    go_offline(host, visitor.page)
    with visitor.page.expect_navigation():
        visitor["notices"].get_by_role("button", name="Reload").click()
    visitor.wait_done()
    assert is_next(visitor.page)


def test_a_tab_that_starts_behind_the_worker_is_offered_the_release(context, host, release):
    url = host.url + "maze/"
    first = install(context, url)
    release()
    assert first.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    context.add_init_script("""{
        const workers = navigator.serviceWorker, register = workers.register.bind(workers);
        const changed = new Promise((done) => (workers.oncontrollerchange = done));
        workers.register = (script) => changed.then(() => register(script));
    }""")
    late = Visitor(context, url)
    first["notices"].get_by_role("button", name="Reload").click()
    with late.page.expect_navigation():
        late["notices"].get_by_role("button", name="Reload").click()
    late.wait_done()
    assert is_next(late.page)


def test_an_evicted_cache_is_filled_again(context, host):
    page = install(context, host.url + "maze/").page
    (name,) = cached_releases(page)
    count = f"(await (await caches.open('{name}')).keys()).length"
    files = page.evaluate(f"async () => {count}")
    page.evaluate("name => caches.delete(name)", name)
    page.reload()
    wait_until(page, f"{count} === {files}")
    go_offline(host, page)
    Visitor(context, host.url + "maze/").expect_answer("cost", 80)


def test_the_kept_page_has_its_hosts_headers(context, host):
    def guarded(handler, content):
        headers = {"X-Frame-Options": "DENY", "Content-Encoding": "gzip", "Vary": "*"}
        hosting.send(handler, gzip.compress(content), headers=headers.items())

    host.faults["index.html"] = guarded
    visitor = install(context, host.url + "maze/")
    go_offline(host, visitor.page)
    assert visitor.page.reload().headers["x-frame-options"] == "DENY"
    visitor.expect_answer("cost", 80)


@pytest.mark.parametrize("page_name", ["index.html", "listed.txt"])
def test_the_next_project_on_the_port_is_shown_at_once(context, site_dir, tmp_path, page_name):
    folder = shutil.copytree(site_dir, tmp_path / "www")
    with Host(folder) as host:
        page = install(context, host.url).page
        shutil.rmtree(folder)
        folder.mkdir()
        (folder / page_name).write_text(page_name)
        os.utime(folder / page_name, (1e9, 1e9))  # older, so "not modified"
        page.goto(host.url)
        expect(page.locator("body")).to_contain_text(page_name)
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        assert cached_releases(page) == []


def test_on_a_public_host_it_outlasts_an_outage_but_not_another_site(context, host):
    def public(handler, content):
        hosting.send(handler, content.replace(b"location.hostname", b"'example.org'"))

    host.faults["sw.js"] = public
    visitor = install(context, host.url + "maze/")
    host.faults["/maze/"] = hosting.missing
    assert context.service_workers[0].evaluate("giveWay(scope)") is False
    host.faults["/maze/"] = lambda handler, _: hosting.as_page(handler, b"Another site")
    visitor.page.reload()
    wait_for_releases(visitor.page, 0)
    visitor.page.reload()
    expect(visitor.page.locator("body")).to_have_text("Another site")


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
