"""The part of the build that runs inside Pyodide: bytecode fits only the Python that made it.

This file imports only what Pyodide has loaded anyway, as all that is loaded gets shipped.
"""

import ast
import importlib.util
import json
import marshal
import sys
from collections.abc import Iterator
from zipimport import zipimporter

# The interpreter itself imports these, when there is something to report.
_FOR_ERRORS = ("traceback", "warnings")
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

    What an import loads is seen in `sys.modules`. What a module imports inside its functions would
    show in no trial run, so it is read from the source and imported too, until nothing new comes.
    """
    needed: dict[str, str] = {}
    waiting = [*imports, *_FOR_ERRORS]
    while waiting:
        for name in waiting:
            _try_import(name)
        new = {path: source for path, source in _loaded().items() if path not in needed}
        waiting = [name for path, source in new.items() for name in _late_imports(path, source)]
        needed |= new
    return solver(needed)


def _try_import(name: str) -> None:
    try:
        importlib.import_module(name)
    except ImportError:
        return  # `from a import b` also lists a.b, which is often no module


def _loaded() -> dict[str, str]:
    """By path, the sources of the loaded modules that are not built into the interpreter."""
    found = {}
    for spec in (getattr(module, "__spec__", None) for module in list(sys.modules.values())):
        if spec and isinstance(spec.loader, zipimporter):
            path = spec.origin.removeprefix(f"{spec.loader.archive}/")
            found[path] = spec.loader.get_data(spec.origin).decode()
    return found


def _late_imports(path: str, source: str) -> Iterator[str]:
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef) and function.name not in _NOT_CALLED:
            for node in _unguarded(function):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    above = path.split("/")[: -node.level] if node.level else []
                    yield ".".join(filter(None, [*above, node.module]))


def _unguarded(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes under `node`, but not in the body of a `try`: an import there may fail."""
    yield node
    guarded = node.body if isinstance(node, ast.Try) and node.handlers else []
    for child in ast.iter_child_nodes(node):
        if child not in guarded:
            yield from _unguarded(child)


def _bytecode(path: str, source: str) -> bytes:
    """A .pyc file without docstrings or assertions, and not to be checked against source."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8) + marshal.dumps(code)
