"""The part of the build that runs inside Pyodide: bytecode fits only the Python that made it."""

import ast
import contextlib
import importlib.util
import json
import marshal
import os
import sys
import zipfile
from collections.abc import Iterator
from typing import Any

STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"


def answer(function: str, request: str) -> str:
    """Call a function of this file. Both ways travel as JSON, with bytes in hexadecimal."""
    files: dict[str, bytes] = globals()[function](**json.loads(request))
    return json.dumps({path: content.hex() for path, content in files.items()})


def solver(sources: dict[str, str]) -> dict[str, bytes]:
    """The sources as bytecode."""
    return {f"{path}c": _bytecode(path, source) for path, source in sources.items()}


def library(imports: list[str]) -> dict[str, bytes]:
    """As bytecode, the standard modules that Pyodide and these imports need.

    What Pyodide loads by itself is seen in `sys.modules`. To that come the given imports, then
    what the modules among those import inside their functions, which no trial run would show.
    """
    for name in imports:
        _try_import(name)
    with zipfile.ZipFile(STDLIB) as archive:
        sources = {path: archive.read(path) for path in archive.namelist() if path.endswith(".py")}
    for name in imports:
        if path := _path(sys.modules.get(name)):
            for late in _late_imports(path, sources[path]):
                _try_import(late)
    paths = sorted({path for module in list(sys.modules.values()) if (path := _path(module))})
    return {f"{path}c": _bytecode(path, sources[path]) for path in paths}


def _try_import(name: str) -> None:
    with contextlib.suppress(ImportError):  # `from a import b` also lists a.b, often no module
        importlib.import_module(name)


def _path(module: Any) -> str | None:
    """Where the module lies in the library's archive. Built-in and frozen ones lie nowhere."""
    origin = str(getattr(getattr(module, "__spec__", None), "origin", ""))
    return os.path.relpath(origin, STDLIB) if origin.startswith(STDLIB) else None


def _late_imports(path: str, source: bytes) -> Iterator[str]:
    """What the module's functions import, except its self-tests and command line."""
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef) and not function.name.endswith(("main", "test")):
            for node in ast.walk(function):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    above = path.split("/")[: -node.level] if node.level else []
                    yield ".".join(filter(None, [*above, node.module]))


def _bytecode(path: str, source: str | bytes) -> bytes:
    """A .pyc file without docstrings or assertions, and not to be checked against source."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8) + marshal.dumps(code)
