"""The part of the build that runs inside Pyodide: bytecode fits only the Python that made it.

This file imports only what Pyodide has loaded anyway, as all that is loaded gets shipped.
"""

import ast
import importlib.util
import json
import marshal
import sys
from collections.abc import Iterator
from typing import Any
from zipimport import zipimporter

# Printing an error loads these, and nothing before that does.
_FOR_ERRORS = ("traceback", "unicodedata", "warnings")
# The standard library's self-tests and command lines, which import much and are never called.
_NOT_CALLED = ("main", "_main", "_parse_args", "test", "_test", "_test_generator")


def answer(function: str, request: str) -> str:
    """Call a function of this file. Both ways travel as JSON, with bytes in hexadecimal."""
    files: dict[str, bytes] = globals()[function](**json.loads(request))
    return json.dumps({path: content.hex() for path, content in files.items()})


def solver(sources: dict[str, str]) -> dict[str, bytes]:
    """The sources as bytecode."""
    return {f"{path}c": _bytecode(path, source) for path, source in sources.items()}


def library(imports: list[str]) -> dict[str, bytes]:
    """As bytecode, the standard modules that Pyodide and these imports need.

    What an import loads is seen in `sys.modules`. To that comes what the imported modules import
    inside their functions, which no trial run would show.
    """
    for name in [*imports, *_FOR_ERRORS]:
        _try_import(name)
    for path, source in _sources([sys.modules.get(name) for name in imports]).items():
        for name in _late_imports(path, source):
            _try_import(name)
    return solver(_sources(list(sys.modules.values())))


def _try_import(name: str) -> None:
    try:
        importlib.import_module(name)
    except ImportError:
        return  # `from a import b` also lists a.b, which is often no module


def _sources(modules: list[Any]) -> dict[str, str]:
    """By path, those of the modules that come from the archive, not from the interpreter."""
    found = {}
    for spec in (getattr(module, "__spec__", None) for module in modules):
        if spec and isinstance(spec.loader, zipimporter):
            path = spec.origin.removeprefix(f"{spec.loader.archive}/")
            found[path] = spec.loader.get_data(spec.origin).decode()
    return found


def _late_imports(path: str, source: str) -> Iterator[str]:
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef) and function.name not in _NOT_CALLED:
            for node in ast.walk(function):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    above = path.split("/")[: -node.level] if node.level else []
                    yield ".".join(filter(None, [*above, node.module]))


def _bytecode(path: str, source: str) -> bytes:
    """A .pyc file without docstrings or assertions, and not to be checked against source."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8) + marshal.dumps(code)
