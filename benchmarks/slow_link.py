"""A host behind a phone's connection. It gzips, and all its answers share one slow line."""

import gzip
import threading
import time
from functools import cache
from pathlib import Path

from boarmaze.site.server import Handler

BITS_PER_SECOND = 1.6e6
LATENCY_SECONDS = 0.15
_PACKET = 2920


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class _Line:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._free_at = 0.0

    def carry(self, size: int) -> None:
        """Wait until these bytes have had their turn."""
        with self._lock:
            # A sender that woke a little late must not leave the line idle.
            begins = max(self._free_at, time.monotonic() - 0.005)
            ends = self._free_at = begins + 8 * size / BITS_PER_SECOND
        time.sleep(max(ends - time.monotonic(), 0))


class SlowHandler(Handler):
    line = _Line()

    def do_GET(self) -> None:
        time.sleep(LATENCY_SECONDS)
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            self.send_error(404)
            return
        content = gzipped(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for at in range(0, len(content), _PACKET):
            packet = content[at : at + _PACKET]
            self.line.carry(len(packet))
            self.wfile.write(packet)
