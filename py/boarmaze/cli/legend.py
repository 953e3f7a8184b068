"""`--wall`, `--floor` and `--ends`, and the question that asks for them."""

import shlex
from argparse import Namespace

from boarmaze import reader
from boarmaze.messages import BoardError


def read(data: bytes, given: Namespace) -> reader.Reading:
    try:
        return reader.read(data, given.dialect, wall=given.wall, floor=given.floor, ends=given.ends)
    except reader.Undecided as question:
        if not (flags := _flags(question.reading)):
            raise
        raise BoardError(
            "{question} This is the likeliest legend. Check it, and add: {flags}",
            question=question.message,
            flags=flags,
        ) from None


def _flags(reading: reader.Reading) -> str:
    """The flags that give this reading."""

    def having(*roles: str) -> list[str]:
        return [symbol for symbol, _, role in reading.legend if role in roles]

    start, goal = having("start"), having("goal")
    groups = {
        "--wall": having("wall"),
        "--floor": having("floor", "route"),
        "--ends": (start or [""]) + goal if goal else start,
    }
    return " ".join(_flag(name, symbols) for name, symbols in groups.items() if symbols)


def _flag(name: str, symbols: list[str]) -> str:
    value = ("" if all(len(symbol) == 1 for symbol in symbols) else ",").join(symbols)
    return name + ("=" if value.startswith("-") else " ") + shlex.quote(value)
