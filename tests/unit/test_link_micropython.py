"""The link's payload on the page's own interpreter, under Node."""

import json
import re
import shutil
import subprocess
import zlib

import pytest

from boarmaze import payload
from data import ROOT

DRIVER = """
import fs from "node:fs";
const { runtime, heapsize, modules, script } = JSON.parse(fs.readFileSync(0, "utf8"));
const python = await (await import(runtime)).loadMicroPython({ heapsize });
python.FS.mkdir("/boarmaze");
for (const name in modules) python.FS.writeFile(`/boarmaze/${name}.py`, modules[name]);
try {
  python.runPython(script);
} catch (error) {
  console.log(error.message);
}
"""
PRELUDE = """
import deflate, io
from boarmaze import payload
from boarmaze.board import Board
from boarmaze.options import Options

def opened(fragment):
    stream = deflate.DeflateIO(io.BytesIO(payload.unwrap(fragment)), deflate.ZLIB)
    return payload.unpack(stream.read(payload.MAX_PAYLOAD + 1))
"""


@pytest.fixture
def micropython(site_dir, tmp_path):
    """Runs a script in a fresh interpreter with the page's heap, and gives its lines."""
    binary = next(site_dir.rglob("micropython.wasm"))
    shutil.copy(binary, tmp_path)
    runtime = tmp_path / "micropython.mjs"  # Node takes a `.js` file for CommonJS.
    shutil.copy(binary.with_suffix(".js"), runtime)
    loader = next(site_dir.rglob("page-interpreter.js")).read_text(encoding="utf-8")
    mebibytes = int(re.search(r"heapsize: (\d+) << 20", loader)[1])

    def run(script):
        request = {
            "runtime": runtime.as_uri(),
            "heapsize": mebibytes << 20,
            "modules": {
                name: (ROOT / "py" / "boarmaze" / f"{name}.py").read_text(encoding="utf-8")
                for name in ("__init__", "board", "messages", "options", "payload")
            },
            "script": PRELUDE + script,
        }
        command = ["node", "--input-type=module", "--eval", DRIVER]
        return subprocess.check_output(command, input=json.dumps(request), text=True).splitlines()

    return run


def test_frozen_links_open_and_pack_to_the_same_bytes(micropython):
    lines = (ROOT / "tests" / "frozen" / "links-v1.jsonl").read_text().splitlines()
    fragments = [json.loads(line)["fragment"] for line in lines]
    script = f"for text in {fragments}: print(payload.pack(*opened(text + ').')).hex())"
    assert micropython(script) == [
        zlib.decompress(payload.unwrap(fragment)).hex() for fragment in fragments
    ]


def test_the_largest_board_fits_the_heap(micropython):
    script = (
        "board = Board(['1203' * 256] * 1024)\n"
        "print(payload.unpack(payload.pack(board, Options()))[0] == board)"
    )
    assert micropython(script) == ["True"]


def test_messages_group_their_numbers_as_on_cpython(micropython):
    script = (
        "from boarmaze.messages import Message, number\n"
        "print(Message('{n} {x} {w}×{w}', n=1048576, x=1023, w=1024))\n"
        "print(number(100), number(100000), number(1234.567), number(2 ** 40))"
    )
    assert micropython(script) == [
        "1,048,576 1023 1024×1024",
        "100 100,000 1,234.57 1,099,511,627,776",
    ]
