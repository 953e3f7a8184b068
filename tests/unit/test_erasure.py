"""Typed Python, erased, does on MicroPython what it does on CPython as written."""

import ast
import subprocess
import sys

import pytest

import micro
from boarmaze.site import SiteError, cache, sources
from boarmaze.site.erasure import erased

TYPED = '''
"""Prose."""
from __future__ import annotations
from collections.abc import Callable
from dataclasses import Field
from math import ceil as up, floor as floor, pi, tau
from typing import (
    TYPE_CHECKING, Final, Generic, NamedTuple, Protocol, TypeAlias, TypedDict, TypeVar, cast,
    overload,
)

__all__ = ["pi"]
T = TypeVar("T")
Pair: TypeAlias = tuple[int, Field]
LIMIT: Final = 3
"""Prose."""
unset: int

if TYPE_CHECKING:
    import nowhere
elif LIMIT:
    side: str = "else"
if not TYPE_CHECKING and LIMIT:
    print(side, up(1.5))

class Ask(TypedDict, total=False):
    x: int
class AskMore(Ask):
    y: int
class Sink(Protocol[T]):
    def put(self, item: T) -> None: ...
class Empty:
    """Prose."""
    x: int
class Box(Generic[T]):
    def __init__(self, item: T, *rest: Pair, key: Callable[[T], int] | None = None, **more: T):
        self.item: T = item
class Count(Box[int]):
    @overload
    def get(self) -> int: ...
    def get(self) -> int:
        try:
            return cast("int", self.item)
        finally:
            "Prose."
class Cell(NamedTuple):
    """Prose."""
    x: int
    y: int
class Leg(NamedTuple):
    tail: Cell
    length: int = LIMIT
    name: str = "道"
    @property
    def end(self) -> Cell:
        return Cell(self.tail.x + self.length, y=self.tail.y)

ask: AskMore = {"x": 1}
print(Count(4).get(), list(zip("ab", "cd", strict=True)), repr("  a\\n\\n    b"))
print(f"{ask['x']!r:>{LIMIT}} {{é}} {f'{pi:.{LIMIT}f}'} {LIMIT=} {1234:,}" ' "{}"')
leg = Leg(Cell(1, 2), name="a")
tail, length, name = leg
print(leg, leg.end, length, leg[2], len(leg), Leg(tail).name, Leg(length=1, tail=tail).end.x)
print(leg == Leg(tail, 3, "a"), leg != Leg(tail), tail == (1, 2), {leg: 1}[Leg(tail, name="a")])
'''


def test_an_erased_module_prints_the_same_on_micropython():
    expected = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-"], input=TYPED, encoding="utf-8"
    ).splitlines()
    module = erased("typed.py", TYPED.encode())
    assert len(expected) == 5
    assert micro.run("import typed", {"typed.py": module}) == expected
    assert b"Prose" not in module
    assert module.startswith(b"from math import ceil as up, floor as floor, pi\n")


def test_every_version_of_python_writes_the_same_text():
    source = b"""def f(a: int = 1) -> str:\n    return f"{a!r:>{a}} {d['k']} {f'{a}'}" """
    assert erased("f.py", source) == (
        b"def f(a=1):\n return '{!r:>{}} {} {}'.format(a, a, d['k'], '{}'.format(a))\n"
    )


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("class Ask(TypedDict): x: int\nAsk(x=1)", "uses Ask as a value"),
        ("Cell: TypeAlias = tuple\nisinstance(1, Cell)", "uses Cell as a value"),
        ("cell._replace(x=1)", "_replace"),
        ("\ndef", "line 2"),
    ],
)
def test_what_cannot_work_fails_the_build(source, words):
    with pytest.raises(SiteError, match=f"bad.py.*{words}"):
        erased("bad.py", source.encode())


def test_a_module_imported_only_for_its_types_is_not_bundled(tmp_path, monkeypatch):
    page = b"from boarmaze.board import Board\nfrom boarmaze.messages import number\n"
    page += b"def f(board: Board): number(1)"
    cache.write(tmp_path, {"py/ui/deep/er/a.py": page, "py/worker.py": b""})
    monkeypatch.setattr(sources, "ROOT", tmp_path)
    assert [*sources.page_modules(["ui.deep.er.a"])] == [
        "boarmaze/__init__.py",
        "boarmaze/messages.py",
        "ui/deep/er/a.py",
    ]


def test_micropython_compiles_every_module_of_the_page():
    modules = sources.page_modules()
    script = f"for path in {[*modules]}:\n compile(open(path).read(), path, 'exec')\n print(path)"
    assert micro.run(script, modules) == [*modules]


def test_every_name_that_the_page_imports_is_there_after_erasure():
    modules = {sources.module_name(path): text for path, text in sources.page_modules().items()}
    nodes = {name: [*ast.walk(ast.parse(text))] for name, text in modules.items()}
    outside = set()
    for node in (node for name in nodes for node in nodes[name]):
        if isinstance(node, ast.ImportFrom) and node.module in modules:
            for name in (alias.name for alias in node.names):
                bound = {getattr(n, "id", getattr(n, "name", "")) for n in nodes[node.module]}
                assert name in bound or f"{node.module}.{name}" in modules, (node.module, name)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            outside.add(ast.unparse(node))
    assert micro.run("\n".join(sorted(outside)) + "\nprint('all there')") == ["all there"]
