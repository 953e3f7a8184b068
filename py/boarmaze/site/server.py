"""A static file server on loopback."""

import contextlib
import errno
import functools
import os
import socket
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

    def end_headers(self) -> None:
        # The next project on this port will have files of the same names at its top.
        if getattr(self, "path", "").partition("?")[0].count("/") == 1:
            self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    """Never shares a port, which Windows and macOS would let it do."""

    allow_reuse_address = os.name != "nt"  # there it means "even while another program listens"

    def server_bind(self) -> None:
        # Both also let 127.0.0.1 be bound while another program listens on every address.
        with socket.socket() as caller:
            caller.settimeout(0.2)  # Windows takes seconds to refuse
            if self.server_address[1] and caller.connect_ex(self.server_address) == 0:
                raise OSError(errno.EADDRINUSE, "Address already in use")
        super().server_bind()


def listen(directory: Path, port: int, handler: type[Handler] = Handler) -> ThreadingHTTPServer:
    """A server for `directory`, bound but not yet running. Port 0 takes any free one."""
    try:
        return _Server(("127.0.0.1", port), functools.partial(handler, directory=directory))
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
