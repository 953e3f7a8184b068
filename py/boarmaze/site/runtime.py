"""Other people's part of the site: PyScript and its two interpreters."""

import json
import re

from boarmaze.site.cache import Files
from boarmaze.site.npm import Package, fetch

PYSCRIPT = Package(
    "@pyscript/core",
    "0.7.31",
    "sha512-GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
)
# 314.0.8 drops the guard that keeps iOS away from wasm-gc, which can crash Safari there.
PYODIDE = Package(
    "pyodide",
    "314.0.7",
    "sha512-0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A==",
)
MICROPYTHON = Package(
    "@micropython/micropython-webassembly-pyscript",
    "1.28.0-6",
    "sha512-eRJw+jOhFPoEClHRI8RmzIBjORpOhVdDFcdrNYHUc0U+EwchuD5cYIfmgvj3RWim7vBnjBK8mYxMBBVduOo8Lw==",
)
LEAN_QR = Package(
    "lean-qr",
    "2.7.4",
    "sha512-tlMPFfqhAAZN7+j/djRSvl/2+AYT2+7RRuyq8bvcbV8gMiENiscquQ9WTfCSyeEdxsVaEB+tU7e9nFZC63BFnQ==",
)

PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)
"""PyScript loads each of these unless told not to. The page uses none, so none is shipped."""


def page_files() -> Files:
    """What the page needs before it can draw."""
    # Even when it is switched off, PyScript imports the error plug-in, to silence it.
    pyscript = _take(PYSCRIPT, "dist/core.js", "dist/core-*.js", "dist/error-*.js")
    return pyscript | _take(MICROPYTHON, "micropython.mjs", "micropython.wasm")


def solver_files() -> Files:
    """Pyodide, without its standard library."""
    return _take(PYODIDE, "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def editor_files() -> Files:
    """CodeMirror, which PyScript carries for an editor of its own."""
    return _take(PYSCRIPT, "dist/codemirror_*.js", "dist/index-CSo4Vcso.js")


def editor_imports(folder: str) -> bytes:
    """Lines that import each of CodeMirror's modules under the last word of its name."""
    found = (re.match(r"codemirror_(?:lang-)?([a-z]+)-.*", name) for name in editor_files())
    lines = (f'import * as {name[1]} from "{folder}{name[0]}";\n' for name in found if name)
    return "".join(lines).encode()


def qr_files() -> Files:
    """lean-qr, and its writer of SVG."""
    taken = _take(LEAN_QR, "index.mjs", "extras/svg.mjs")
    return {f"lean-qr-{name}": content for name, content in taken.items()}


def qr_imports(folder: str) -> bytes:
    return (
        f'import {{ generate }} from "{folder}lean-qr-index.js";\n'
        f'import {{ toSvgDataURL, toSvgPath }} from "{folder}lean-qr-svg.js";\n'
    ).encode()


def platform() -> object:
    """The head of Pyodide's list of packages, which it checks at start. The list is not needed."""
    return json.loads((fetch(PYODIDE) / "pyodide-lock.json").read_bytes())["info"]


def notices(licences: Files) -> bytes:
    """One text of the files in static/licences: the overview with the pins, then each licence."""
    texts = {name.removeprefix("licences/"): text.decode() for name, text in licences.items()}
    pins = {"pyscript": PYSCRIPT, "pyodide": PYODIDE, "micropython": MICROPYTHON, "qr": LEAN_QR}
    parts = [texts.pop("overview.txt").format(**pins)]
    rule = "=" * 79
    parts += [f"{rule}\n{name.removesuffix('.txt')}\n{rule}\n\n{texts[name]}" for name in texts]
    return "\n\n".join(parts).encode()


def _take(package: Package, *patterns: str) -> Files:
    """Files by name. Modules are renamed to .js, as some hosts do not know the type of .mjs."""
    folder = fetch(package)
    paths = [path for pattern in patterns for path in sorted(folder.glob(pattern))]
    return {path.name.replace(".mjs", ".js"): path.read_bytes() for path in paths}
