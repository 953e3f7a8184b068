"""A static host for tests, which can be told to misbehave."""

import contextlib
import threading
from pathlib import Path

from boarmaze.site.server import Handler, listen


class Host:
    """Serves `directory` on loopback while its `with` lasts.

    `faults` maps the end of a path to a function that answers in the file's place. It is given the
    request's handler and the file's bytes. `requests` lists every path that was asked for. While
    `down` is set, every request's connection is dropped.
    """

    def __init__(self, directory):
        self.faults = {}
        self.requests = []
        self.down = False
        self.resume = threading.Event()
        host = self

        class Misbehaving(Handler):
            def do_GET(self):
                host.requests.append(self.path)
                if host.down:
                    self.close_connection = True
                    return None
                for ending, fault in list(host.faults.items()):
                    if self.path.endswith(ending):
                        file = Path(self.translate_path(self.path))
                        return fault(
                            self, (file / "index.html" if file.is_dir() else file).read_bytes()
                        )
                return super().do_GET()

        self._server = listen(directory, 0, Misbehaving)
        self.url = f"http://127.0.0.1:{self._server.server_port}/"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.resume.set()
        self._server.shutdown()
        self._server.server_close()

    def stall(self, handler, content):
        """Send half, and the rest only once `resume` is set."""
        half = len(content) // 2
        send(handler, content[:half], length=len(content))
        self.resume.wait()
        with contextlib.suppress(ConnectionError):
            handler.wfile.write(content[half:])


def send(handler, content, *, length=None, content_type=None, headers=()):
    handler.send_response(200)
    for header in headers:
        handler.send_header(*header)
    handler.send_header("Content-Type", content_type or handler.guess_type(handler.path))
    handler.send_header("Content-Length", str(len(content) if length is None else length))
    handler.end_headers()
    handler.wfile.write(content)


def missing(handler, content):
    handler.send_error(404)


def mistyped(handler, content):
    send(handler, content, content_type="application/octet-stream")


def as_plain_text(handler, content):
    send(handler, content, content_type="text/plain")


def as_page(handler, content):
    send(handler, content, content_type="text/html")


def cut_off(handler, content):
    """The connection drops halfway."""
    send(handler, content[: len(content) // 2], length=len(content))
    handler.close_connection = True


def half_uploaded(handler, content):
    """The server has only half of the file, and does not know."""
    send(handler, content[: len(content) // 2])
