"""The worker's one archive: the solver and the standard modules it needs, as bytecode.

Pyodide ships its library as source and compiles some 150 modules of it at every start, which is
most of its start-up time. Here that is done once, and modules that nothing imports are left out.
"""

import io
import json
import tempfile
import zipfile
from pathlib import Path

from boarmaze.site import cache, npm, sources
from boarmaze.site.cache import Files
from boarmaze.site.runtime import PYODIDE

SCRIPTS = sources.HERE / "scripts"
ARCHIVE = "python.zip"


def archive(modules: Files) -> bytes:
    """An archive to stand in for Pyodide's standard library, with `modules` added."""
    own = {sources.module_name(path).partition(".")[0] for path in modules}
    names = {name for path, text in modules.items() for name in sources.imports(path, text)}
    imports = sorted(name for name in names if name.partition(".")[0] not in own)
    library = _cached("library", npm.fetch(PYODIDE) / "python_stdlib.zip", imports=imports)
    # Pyodide starts much sooner on the compiled library, so an edit to the solver is cheap.
    solver = _cached("solver", library, sources={p: text.decode() for p, text in modules.items()})
    return _zip(_unzip(library) | _unzip(solver))


def _cached(function: str, stdlib: Path, **request: object) -> Path:
    """An archive of the files that this function of in_pyodide.py returns."""
    asked = {"request.json": json.dumps(request).encode()}
    key = cache.digest(asked | cache.read(SCRIPTS, "in_pyodide.[pm][yj]*") | {str(PYODIDE): b""})

    def make() -> Files:
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            cache.write(scratch, asked)
            arguments = map(str, [SCRIPTS / "in_pyodide.mjs", npm.fetch(PYODIDE), stdlib, function])
            npm.run("node", *arguments, directory=scratch, purpose=f"compile the {function}")
            response = json.loads((scratch / "response.json").read_bytes())
        return {ARCHIVE: _zip({path: bytes.fromhex(text) for path, text in response.items()})}

    return cache.folder(f"bytecode/{function}-{key}", make) / ARCHIVE


def _zip(files: Files) -> bytes:
    """An archive with no dates in it, so that the same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as out:
        for path, content in sorted(files.items()):
            out.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _unzip(path: Path) -> Files:
    with zipfile.ZipFile(path) as source:
        return {name: source.read(name) for name in source.namelist()}
