"""Drives an ordinary Firefox over WebDriver BiDi, as Playwright can drive only its own build."""

import contextlib
import itertools
import json
import re
import subprocess
import threading

from websockets.sync.client import connect

PATIENCE_SECONDS = 90


@contextlib.contextmanager
def launch(program, profile):
    """A running Firefox with a fresh profile, ended with the `with`."""
    command = [program, "--headless", "--no-remote", "--remote-debugging-port=0", "--profile"]
    with subprocess.Popen([*command, profile], stderr=subprocess.PIPE, text=True) as process:
        try:
            with connect(_address(process) + "/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def _address(process):
    deadline = threading.Timer(PATIENCE_SECONDS, process.kill)
    deadline.start()
    try:
        said = []
        for line in process.stderr:
            if found := re.search(r"WebDriver BiDi listening on (\S+)", line):
                return found[1]
            said.append(line)
        raise RuntimeError("Firefox did not start:\n" + "".join(said))
    finally:
        deadline.cancel()


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self._tab = None
        self._call("session.new", capabilities={})

    def _call(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(PATIENCE_SECONDS))).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def visit(self, url, *, as_stranger=False):
        """Open a new tab. A stranger's shares no storage with the others."""
        user = self._call("browser.createUserContext") if as_stranger else {}
        self._tab = self._call("browsingContext.create", type="tab", **user)["context"]
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def value(self, expression):
        """What the JavaScript expression gives, or what its promise resolves to."""
        reply = self._call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({expression}) ?? null))()",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def wait_for(self, expression):
        """The expression's first true value."""
        found = self.value(f"""(async () => {{
            const end = performance.now() + {PATIENCE_SECONDS * 900};
            while (!({expression}) && performance.now() < end) {{
                await new Promise(requestAnimationFrame);
            }}
            return {expression};
        }})()""")
        assert found, (expression, self.value("document.body.innerText"))
        return found

    def drag(self, *points):
        """Press the mouse on the first point, move through the rest, and let go."""
        first, *rest = [{"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points]
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}
        self._call("input.performActions", context=self._tab, actions=[mouse])

    def click(self, name):
        box = self.value(f"document.getElementById('{name}').getBoundingClientRect()")
        self.drag((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
