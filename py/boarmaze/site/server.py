"""A static file server on loopback."""

import contextlib
import functools
import tempfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from boarmaze.site.errors import SiteError
from boarmaze.site.folder import build

DEFAULT_PORT = 8000


class Handler(SimpleHTTPRequestHandler):
    """Serves files quietly, with types that do not depend on the machine's own table."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True  # or each small file waits 40 ms behind its own headers
    extensions_map = {
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".json": "application/json",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab was closed during a download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


def listen(directory: Path, port: int, handler: type[Handler] = Handler) -> ThreadingHTTPServer:
    """A server for `directory`, bound but not yet running. Port 0 takes any free one."""
    try:
        return ThreadingHTTPServer(
            ("127.0.0.1", port), functools.partial(handler, directory=directory)
        )
    except (OSError, OverflowError) as error:
        raise SiteError(
            f"Could not listen on port {port} ({error}). Choose another with --port."
        ) from error


def serve(port: int) -> None:
    """Build the site in a temporary folder, print its address, and serve it until Ctrl-C."""
    with tempfile.TemporaryDirectory() as scratch, listen(Path(scratch), port) as server:
        build(Path(scratch))
        print(f"http://127.0.0.1:{server.server_port}/", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
