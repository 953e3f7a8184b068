"""Run the command line, in this process or as a real one."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from boarmaze.cli import main
from data import ROOT

ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT / "py")}


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments, stdin=b"", err=None):
    """`stdin` is bytes, text or a binary stream, and `err` may stand in for standard error."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    source = io.TextIOWrapper(io.BytesIO(data) if isinstance(data, bytes) else data)
    out, err = io.StringIO(), err or io.StringIO()
    with patch("sys.stdin", source), redirect_stdout(out), redirect_stderr(err):
        status = main([str(argument) for argument in arguments])
    return Outcome(status, out.getvalue(), err.getvalue())


def spawn(*arguments, environment=None, **streams):
    return subprocess.Popen(
        [sys.executable, "-m", "boarmaze", *map(str, arguments)],
        env={**ENVIRONMENT, **(environment or {})},
        **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams,
    )
