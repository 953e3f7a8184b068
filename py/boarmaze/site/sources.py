"""The project's own part of the site: which modules run where, and in what form."""

import ast
import encodings
import io
import tokenize
from collections.abc import Iterator
from encodings.aliases import aliases
from pathlib import Path

from boarmaze.site import cache
from boarmaze.site.cache import Files
from boarmaze.site.errors import SiteError

HERE = Path(__file__).resolve().parent
PACKAGE = HERE.parent
ROOT = HERE / "page" if (HERE / "page").is_dir() else PACKAGE.parent.parent
"""The folder with index.html, static/ and py/: the checkout, or the copy that a wheel carries."""


_NOT_IN_BROWSER = ("cli", "site", "__main__", "boar/harden_pool")


def solver_modules() -> Files:
    """The worker and the solver package, by path, less what needs an operating system."""
    package = {
        f"boarmaze/{path}": text
        for path, text in cache.read(PACKAGE, "*.py").items()
        if not path.startswith(_NOT_IN_BROWSER)
    }
    return package | {"worker.py": (ROOT / "py" / "worker.py").read_bytes()}


def page_modules() -> Files:
    """All of py/ui, and those of the solver's modules that it imports, by path."""
    found = {f"ui/{path}": text for path, text in cache.read(ROOT / "py" / "ui", "*.py").items()}
    offered = {module_name(path): (path, text) for path, text in solver_modules().items()}
    waiting = [name for path, text in found.items() for name in imports(path, text)]
    while waiting:
        name = waiting.pop()
        if name in offered:
            path, text = offered.pop(name)
            found[path] = text
            waiting += [name.rpartition(".")[0], *imports(path, text)]
    return dict(sorted(found.items()))


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(path: str, source: bytes) -> set[str]:
    """Every name that the source may import when it runs. `from a import b` gives a and a.b."""
    names: set[str] = set()
    for node in _running(_parse(path, source)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = path.split("/")[: -node.level] if node.level else []
            base = ".".join(filter(None, [*above, node.module]))
            names.update([base, *(f"{base}.{alias.name}" for alias in node.names)])
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("encode", "decode"):
            names.update(_codecs(node))
    return names


def _codecs(call: ast.Call) -> Iterator[str]:
    """The modules behind a call such as `data.decode("utf-8-sig")`, which imports by itself."""
    for argument in [*call.args, *(keyword.value for keyword in call.keywords)]:
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
            name = encodings.normalize_encoding(argument.value.lower())
            yield f"encodings.{aliases.get(name, name)}"


def stripped(path: str, source: bytes) -> str:
    """The source without comments, docstrings and signatures' annotations.

    MicroPython downloads and parses all of a module before the page can draw. Text is cut out in
    place, not regenerated, so a traceback's line numbers still fit the original.
    """
    lines = source.splitlines()
    cuts = [*_comments(source), *_unused(_parse(path, source), lines)]
    for first, start, last, end, filler in sorted(cuts, reverse=True):
        joined = lines[first - 1][:start] + filler + lines[last - 1][end:]
        lines[first - 1 : last] = [joined] + [b""] * (last - first)
    return b"\n".join(lines).decode() + "\n"


_Cut = tuple[int, int, int, int, bytes]
"""First line, byte within it, last line, byte within it, and what to put there."""


def _comments(source: bytes) -> Iterator[_Cut]:
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type == tokenize.COMMENT:
            line, column = token.start
            before = token.line[:column]
            yield line, len(before.rstrip().encode()), line, len(token.line.encode()), b""


def _unused(tree: ast.Module, lines: list[bytes]) -> Iterator[_Cut]:
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str()), end_lineno=int(last), end_col_offset=int(end)):
                yield node.lineno, node.col_offset, last, end, b"pass"
            case ast.arg(end_col_offset=int(end)) if node.lineno == node.end_lineno:
                yield node.lineno, node.col_offset, node.lineno, end, node.arg.encode()
            case ast.FunctionDef(returns=ast.expr(end_col_offset=int(end)) as returns):
                before = lines[returns.lineno - 1][: returns.col_offset]
                if returns.lineno == returns.end_lineno and before.endswith(b" -> "):
                    yield returns.lineno, len(before) - len(b" -> "), returns.lineno, end, b""


def _running(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes under `node`, except those under `if TYPE_CHECKING:`."""
    yield node
    match node:
        case ast.If(test=ast.Name("TYPE_CHECKING")):
            children: list[ast.AST] = [*node.orelse]
        case _:
            children = [*ast.iter_child_nodes(node)]
    for child in children:
        yield from _running(child)


def _parse(path: str, source: bytes) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError as error:
        raise SiteError(f"{path}, line {error.lineno}: {error.msg}.") from error
