"""The worker's one archive: the solver and the standard modules it needs, as bytecode.

Pyodide ships its library as source and compiles some 150 modules of it at every start, which is
most of its start-up time. Here that is done once, and modules that nothing imports are left out.
"""

import gzip
import io
import json
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from boarmaze.service.sandbox import MODULES
from boarmaze.site import cache, npm, sources
from boarmaze.site.cache import Files
from boarmaze.site.patches import STAND_INS
from boarmaze.site.runtime import PYODIDE

SCRIPTS = sources.HERE / "scripts"
ARCHIVE = "python.bin"
"""A gzipped zip. Under the name .gz, some hosts would have the browser unpack it and some not."""


def archive(modules: Files) -> bytes:
    """An archive to take the place of Pyodide's standard library, with `modules` added."""
    own = {sources.module_name(path).partition(".")[0] for path in modules}
    names = {name for path, text in modules.items() for name in sources.imports(path, text)}
    imports = sorted(name for name in names.union(MODULES) if name.partition(".")[0] not in own)
    library = _cached("library", _stock_library, imports=imports)
    # Pyodide starts much sooner on the compiled library, so an edit to the solver is cheap.
    texts = {path: text.decode() for path, text in modules.items()}
    solver = _cached("solver", lambda: library, sources=texts)
    # Packed as a whole, modules share their common names: a quarter less than packed one by one.
    return gzip.compress(_zip(library | solver), mtime=0)


def _stock_library() -> Files:
    return cache.unzip(npm.fetch(PYODIDE) / "python_stdlib.zip") | STAND_INS


def _cached(function: str, library: Callable[[], Files], **request: object) -> Files:
    """What this function of in_pyodide.py returns, in a Pyodide that has the given library."""
    asked = {"request.json": json.dumps(request).encode()}
    tools = cache.read(SCRIPTS, "in_pyodide.[pm][yj]*")
    key = cache.digest(asked | tools | STAND_INS | {"pin": PYODIDE.integrity.encode()})

    def make() -> Files:
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            cache.write(scratch, asked | {"library.zip": _zip(library())})
            arguments = str(SCRIPTS / "in_pyodide.mjs"), str(npm.fetch(PYODIDE)), function
            npm.run("node", *arguments, directory=scratch, purpose=f"compile the {function}")
            response = json.loads((scratch / "response.json").read_bytes())
        return {"files.zip": _zip({path: bytes.fromhex(text) for path, text in response.items()})}

    return cache.unzip(cache.folder(f"bytecode/{function}-{key}", make) / "files.zip")


def _zip(files: Files) -> bytes:
    """Uncompressed, and with no dates, so that the same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as out:
        for path, content in sorted(files.items()):
            out.writestr(zipfile.ZipInfo(path), content)
    return buffer.getvalue()
