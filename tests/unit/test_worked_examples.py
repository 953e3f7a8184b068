"""The examples in the package's docstrings give what they show."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

import boarmaze
from boarmaze.boar.all_pairs.network import network_job
from boarmaze.boar.field import Field
from boarmaze.board import Board
from boarmaze.jobs import finish

PACKAGE = Path(boarmaze.__file__).parent
GIVEN = {"Board": Board, "Field": Field, "finish": finish, "network_job": network_job}
TUNED = {"bitboard", "spread", "lanes", "hierarchy", "network", "harden_beam"}
MODULES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(PACKAGE.rglob("*.py"))
    if path.stem in TUNED or b">>> " in path.read_bytes()
]


@pytest.mark.parametrize("name", MODULES)
def test_a_modules_examples_run(name):
    failed, attempted = doctest.testmod(import_module(name), extraglobs=GIVEN)
    assert attempted and not failed
