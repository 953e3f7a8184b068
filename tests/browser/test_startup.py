"""Start-up on a plain host, each way that it can fail, and the death of the solver."""

import json
import shutil
import time

import pytest
from playwright.sync_api import Error, expect

import browsers
import hosting
from boarmaze.board import Board
from data import ROOT
from hosting import Host
from visitor import Visitor, link

FIELD = Board(Board.empty(5, 3).rows, (0, 1), (4, 1))
LARGE = Board(Board.empty(200, 200).rows, (0, 0), (80, 0))
"""Too large for the page's own interpreter, and of the sample's cost."""
COUNT_VIOLATIONS = """
window.violations = [];
addEventListener("securitypolicyviolation", (event) => violations.push(event.effectiveDirective));
"""


@pytest.fixture
def host(site_dir):
    with Host(site_dir) as host:
        yield host


def visit(context, url):
    page = context.new_page()
    page.goto(url, wait_until="commit")
    return page


def expect_fault(page, words, state="error"):
    expect(page.locator("#fault-text")).to_contain_text(words)
    expect(page.locator("#fault-retry")).to_be_visible()
    expect(page.locator("#result")).to_have_attribute("data-state", state)
    expect(page.locator("#loading")).to_be_hidden()


def expect_sample(page):
    expect(page.locator("#result")).to_have_attribute("data-cost", "80")
    expect(page.locator("#fault")).to_be_hidden()
    expect(page.locator("#loading")).to_have_attribute("hidden", "")  # The worker is ready.
    expect(page.locator("#fault")).to_be_hidden()


def test_starts_from_its_own_folder_alone_and_within_its_policy(new_context, site_url):
    context = new_context()
    context.add_init_script(COUNT_VIOLATIONS)
    responses = []
    context.on("response", responses.append)
    visitor = Visitor(context, site_url)
    expect_sample(visitor.page)
    fetched = [response for response in responses if not response.url.startswith("blob:")]
    assert [r.url for r in fetched if not (r.ok and r.url.startswith(site_url))] == []
    programs = [r.url for r in fetched if r.url.endswith((".js", ".wasm", ".json", ".bin"))]
    assert any(url.endswith("pyodide.asm.wasm") for url in programs)
    assert len(programs) == len(set(programs)), "a preload was not used"
    assert (visitor.errors, visitor.page.evaluate("violations")) == ([], [])

    visitor.page.evaluate(
        """document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="ran = 1">');
        document.body.append(Object.assign(document.createElement("script"), {text: "ran = 1"}))"""
    )
    visitor.page.wait_for_function("violations.length == 2")
    assert visitor.page.evaluate("window.ran") is None


def test_works_in_an_iframe_of_another_origin(new_context, site_url, tmp_path):
    frame = f'<iframe src="{site_url}" sandbox="allow-scripts allow-same-origin"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    with Host(tmp_path) as blog:
        page = visit(new_context(), blog.url.replace("127.0.0.1", "localhost"))
        expect_sample(page.frame_locator("iframe"))


def test_works_where_the_browser_blocks_all_storage(browser, site_url, tmp_path):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    with browser.browser_type.launch_persistent_context(
        tmp_path, channel="chromium", executable_path=browsers.chromium()
    ) as context:
        page = visit(context, site_url)
        expect_sample(page)
        with pytest.raises(Error, match="SecurityError"):
            page.evaluate("localStorage")


def test_a_host_need_not_know_the_type_of_wasm(new_context, host):
    host.faults[".wasm"] = hosting.mistyped
    expect_sample(visit(new_context(), host.url))


@pytest.mark.parametrize(
    ("file", "fault", "words"),
    [
        ("core.js", hosting.missing, "did not send core.js (status 404)"),
        ("bridge.js", hosting.missing, "did not send bridge.js"),
        ("layout.css", hosting.missing, "did not send layout.css"),
        ("theme.css", hosting.as_plain_text, "theme.css with the wrong type (text/plain)"),
        ("micropython.js", hosting.mistyped, "micropython.js with the wrong type"),
        ("micropython.wasm", hosting.missing, "did not send micropython.wasm"),
        ("micropython.wasm", hosting.cut_off, "micropython.wasm failed or was cut off"),
        ("page-interpreter.js", hosting.half_uploaded, "page-interpreter.js arrived incomplete"),
        ("page.json", hosting.half_uploaded, "page.json arrived incomplete"),
        ("solver-interpreter.js", hosting.missing, "did not send solver-interpreter.js"),
        ("pyodide.asm.js", hosting.mistyped, "pyodide.asm.js with the wrong type"),
        ("pyodide.asm.wasm", hosting.half_uploaded, "pyodide.asm.wasm arrived incomplete"),
        ("python.bin", hosting.half_uploaded, "python.bin arrived incomplete"),
    ],
)
def test_a_bad_file_is_named(new_context, host, file, fault, words):
    host.faults[f"/{file}"] = fault
    expect_fault(visit(new_context(), host.url + link(LARGE)), words)


def test_a_download_cut_off_halfway_keeps_the_drawing_for_the_reload(new_context, host):
    host.faults["pyodide.asm.wasm"] = hosting.cut_off
    visitor = Visitor(new_context(), host.url + link(FIELD), wait=False)
    expect_fault(visitor.page, "pyodide.asm.wasm failed or was cut off", "done")
    visitor.drag((2, 1))
    visitor.address(lambda board, _: board != FIELD)
    host.faults.clear()
    visitor["fault-retry"].click()
    visitor.expect_answer("cost", 6)


def test_a_stalled_download_shows_progress_then_a_fault_and_may_still_finish(new_context, host):
    host.faults["pyodide.asm.wasm"] = host.stall
    context = new_context()
    context.clock.install()
    page = visit(context, host.url + link(LARGE))
    page.wait_for_function("document.getElementById('loading')?.value > 0.4")
    assert page.locator("#loading").evaluate("bar => bar.value") < 0.8
    wait_for_alarm(page, "no progress for 30 seconds")
    expect_fault(page, "no progress for 30 seconds")
    host.resume.set()
    expect_sample(page)


def wait_for_alarm(page, words):
    """Skip ahead until it is raised: each file that arrives meanwhile puts it off."""
    end = time.monotonic() + 60
    while words not in page.locator("#fault").inner_text() or page.locator("#fault").is_hidden():
        assert time.monotonic() < end, page.locator("#fault-text").text_content()
        page.clock.fast_forward(31_000)


@pytest.mark.parametrize("file", ["micropython.wasm", "pyodide.asm.js"])
def test_a_download_whose_progress_is_unseen_is_called_slow_not_failed(new_context, host, file):
    host.faults[file] = host.stall
    context = new_context()
    context.clock.install()
    page = visit(context, host.url + link(LARGE))
    wait_for_alarm(page, f"Still waiting for {file}")
    expect(page.locator("#result")).to_have_attribute("data-state", "loading")
    host.resume.set()
    expect_sample(page)


def test_a_folder_served_without_its_slash_gets_it(new_context, site_dir):
    def drop_slash(handler, content):
        handler.send_response(302)
        handler.send_header("Location", "/maze")
        handler.send_header("Content-Length", "0")
        handler.end_headers()

    with Host(site_dir.parent) as host:
        host.faults["/maze?a"] = host.faults["/maze"] = hosting.as_page
        page = visit(new_context(), f"{host.url}maze?a{link(FIELD)}")
        expect(page.locator("#result")).to_have_attribute("data-cost", "4")
        assert page.url.startswith(f"{host.url}maze/?a#")
        host.faults["/maze/"] = drop_slash
        expect_fault(visit(new_context(), f"{host.url}maze"), f"keep the “/” of {host.url}maze/")


@pytest.mark.parametrize("device", ["iPhone; CPU iPhone OS 18_3", "Macintosh; Intel Mac OS X"])
def test_the_solver_runs_as_on_ios_and_knows_an_ipad(new_context, site_url, device):
    agent = f"Mozilla/5.0 ({device}) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
    page = visit(new_context(user_agent=agent), site_url)
    expect_sample(page)
    assert page.workers[-1].evaluate(
        "/iPhone/.test(navigator.userAgent) || navigator.maxTouchPoints > 1"
    )


def test_an_error_in_the_page_is_shown(new_context, host):
    def broken(handler, content):
        hosting.send(handler, content.replace(b"def start(", b"def strat("))

    host.faults["page.json"] = broken
    expect_fault(visit(new_context(), host.url), "ended with an error: ImportError")


def test_opened_as_a_file(new_context, site_dir):
    expect_fault(visit(new_context(), (site_dir / "index.html").as_uri()), "boarmaze serve")


def test_an_unbuilt_checkout(new_context, tmp_path):
    shutil.copy(ROOT / "index.html", tmp_path)
    shutil.copytree(ROOT / "static", tmp_path / "static")
    with Host(tmp_path) as checkout:
        expect_fault(visit(new_context(), checkout.url), "python3 py/run.py serve")


@pytest.mark.parametrize(
    ("locale", "chosen", "language", "words"),
    [
        ("de-DE", None, "en", "needs WebAssembly"),
        ("ja-JP", None, "ja", "WebAssembly が必要"),
        ("ja-JP", "en", "en", "needs WebAssembly"),
        ("ja-JP", "constructor", "ja", "WebAssembly が必要"),
    ],
)
def test_no_webassembly_is_told_in_the_visitors_language(
    new_context, site_url, locale, chosen, language, words
):
    context = new_context(locale=locale)
    context.add_init_script("delete window.WebAssembly")
    if chosen:
        context.add_init_script(f"localStorage.setItem('boarmaze.language', '{chosen}')")
    page = visit(context, site_url)
    expect_fault(page, words)
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_a_dead_solver_is_restarted_and_the_board_kept(new_context, site_url):
    visitor = Visitor(new_context(), site_url + link(FIELD))
    visitor.drag((2, 1))
    visitor.expect_answer("cost", 6)
    worker = visitor.wait_worker()
    with visitor.page.expect_worker():
        worker.evaluate("setTimeout(close)")
    expect(visitor["notices"]).to_contain_text("restarted")
    visitor.drag((2, 0))
    visitor.drag((2, 2))
    visitor.expect_answer("cost", "")


def test_a_solver_out_of_memory_is_restarted(new_context, site_url):
    large = Board(Board.empty(1024, 1024).rows, (0, 0), (1023, 1023))
    visitor = Visitor(new_context(), site_url)
    visitor.wait_worker().evaluate(
        "void (WebAssembly.Memory.prototype.grow = () => { throw new RangeError('full') })"
    )
    visitor.page.goto(site_url + link(large))
    expect(visitor["notices"]).to_contain_text("restarted")
    visitor.expect_answer("cost", 2046)


def test_a_solver_that_keeps_dying_is_given_up(new_context, site_url):
    visitor = Visitor(new_context(), site_url + link(FIELD))
    deaths = "setTimeout(() => { throw new Error('dying') })", "postMessage('dead')", "close()"
    for life, death in enumerate(deaths, 1):
        visitor.wait_worker(life).evaluate(f"void setTimeout(() => {death})")
    expect_fault(visitor.page, "stopped several times", "done")
    visitor.drag((2, 1))
    visitor.expect_answer("cost", 6)
