"""The page's own interpreter, under Node."""

import json
import re
import subprocess

from boarmaze.site import bytecode, npm, runtime, sources

DRIVER = """
import fs from "node:fs";
const { runtime, heapsize, modules, script } = JSON.parse(fs.readFileSync(0, "utf8"));
const python = await (await import(runtime)).loadMicroPython({ heapsize });
for (const path in modules) {
  python.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
  python.FS.writeFile(`/${path}`, new TextEncoder().encode(modules[path]));
}
try {
  python.runPython(script);
} catch (error) {
  console.log(error.message);
}
"""


def run(script, modules=None):
    """The lines that a script prints, given the page's heap, and its modules unless others are."""
    loader = (bytecode.SCRIPTS / "page-interpreter.js").read_text(encoding="utf-8")
    request = {
        "runtime": (npm.fetch(runtime.MICROPYTHON) / "micropython.mjs").as_uri(),
        "heapsize": int(re.search(r"heapsize: (\d+) << 20", loader)[1]) << 20,
        "modules": {
            path: text.decode() for path, text in (modules or sources.page_modules()).items()
        },
        "script": script,
    }
    command = ["node", "--input-type=module", "--eval", DRIVER]
    return subprocess.check_output(
        command, input=json.dumps(request), encoding="utf-8"
    ).splitlines()
