"""The dialects: which character means what. To add one, add an entry to `TABLE`."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from boarmaze.messages import BoardError
from boarmaze.reader.symbols import MAX_SYMBOLS
from boarmaze.reader.text import DELIMITERS, FILLER, Line, find


class Foreign(BoardError):
    """No dialect fits, though the text may be a grid in an alphabet of its own."""


class Dialect(NamedTuple):
    """One spelling of boards, in upper case."""

    name: str
    walls: str
    floor: str = ""  # Characters that draw the floor. Spaces beside them are usually not cells.
    costs: str = ""  # Digits that are floor of their own cost.
    other_floor: str = ""  # Floor that says nothing about spaces: route marks, food, ghosts.
    ghosts: str = ""  # Digits that number pieces standing on floor, and are no costs.
    ends: tuple[str, ...] = ("SG",)  # Pairs of a start's and a goal's character.
    space_is_floor: bool = False  # Whether a space can be a cell at all.
    needs: str = ""  # Unless it is asked for, the text must hold one of these.
    lone_goal: bool = False  # Several goal characters are plain floor, not an error.
    detected: bool = True  # If not, it is used only when asked for.

    @property
    def ground(self) -> str:
        """Every character for wall or floor."""
        return self.walls + self.floor + self.costs + self.other_floor

    @property
    def alphabet(self) -> str:
        return self.ground + self.ghosts + "".join(self.ends)

    @property
    def drawn_in_digits(self) -> bool:
        """Whether a line of numbers can be a row."""
        return any(map(str.isdigit, self.ground))


DIGITS = "0123456789"

# The first that fits wins. A Moving AI map is known by its header.
TABLE = (
    Dialect("movingai", walls="@OTW", floor=".GS", ends=(), detected=False),
    Dialect(
        "pacman",
        walls="%",
        other_floor=".OG",
        ghosts="1234",
        ends=("P.",),
        space_is_floor=True,
        needs="%",
        lone_goal=True,
    ),
    Dialect("matrix", walls="1", floor="0", needs="01"),
    Dialect("matrix-inverted", walls="0", floor="1", detected=False),
    Dialect("costs", walls="0#*", costs=DIGITS[1:], needs=DIGITS),
    Dialect("boar", walls="X", floor="O.", space_is_floor=True, needs="XO"),
    Dialect("classic", walls="*", floor=".", other_floor="$", space_is_floor=True),
    Dialect(
        "contest",
        walls="#█■",
        floor=".□",
        other_floor="$*",
        ends=("SG", "SE", "AB"),
        space_is_floor=True,
    ),
)
ANY = Dialect("custom", walls="", ends=(), detected=False)  # Its legend is settled later.
BY_NAME = {dialect.name: dialect for dialect in TABLE}

_THIN_WALLS = re.compile(r"\+ ?-|-\+|_\||\|_|___.*\||[\u2500-\u257f]")


def named(name: str, others: Sequence[str] = ()) -> Dialect:
    """The dialect of this table. An error lists the names of `others` too."""
    if name not in BY_NAME:
        raise BoardError(
            "There is no dialect {name}. Choose one of: {names}.",
            name=name,
            names=", ".join([*BY_NAME, *others]),
        )
    return BY_NAME[name]


def choose(lines: Sequence[Line], asked: Dialect | None) -> Dialect:
    """The dialect asked for, or else the first that knows every mark in the lines."""
    marks = "".join(line.marks for line in lines)
    if asked is ANY:
        return _own_alphabet(lines, marks)
    candidates = [asked] if asked else [each for each in TABLE if _is_candidate(each, marks)]
    for dialect in candidates:
        if not _outside(dialect.alphabet).search(marks):
            return dialect
    for dialect in candidates:
        if dialect.costs and not _outside(dialect.alphabet + "$").search(marks):
            line = next(line for line in lines if "$" in line.marks)
            raise BoardError(
                "A route mark `$` hides the cost of this cell. Use the board without its route.",
                *line.place(line.text.index("$")),
            )
    # The dialect that knows the most marks is the one that was meant, and the rest are typos.
    known = {char for dialect in candidates for char in dialect.alphabet}
    counts = {char: marks.count(char) for char in known if char in marks}
    nearest = max(
        candidates,
        key=lambda each: sum(counts.get(c, 0) for c in set(each.alphabet) - set(each.ghosts)),
    )
    raise _stray_character(lines, nearest)


def _own_alphabet(lines: Sequence[Line], marks: str) -> Dialect:
    """A dialect that knows these marks, and whether space is a cell among them."""
    if len(set(marks)) > MAX_SYMBOLS:
        raise Foreign("A grid has at most {limit} different symbols.", limit=MAX_SYMBOLS)
    counts = Counter(marks).most_common()
    texts = [line.text.strip(FILLER) for line in lines]
    is_even = len({len(line.marks) for line in lines}) == 1
    is_delimited = all(any(each in text for each in DELIMITERS) for text in texts)
    is_packed = not any(" " in text for text in texts)
    is_gapped = all(
        text[::2] == line.marks or (is_even and len(text.split()) == len(line.marks))
        for text, line in zip(texts, lines, strict=True)
    )
    draws_floor = len(counts) > 1 and (is_even or counts[1][1] > 1)
    drawn = draws_floor and (is_even if is_delimited else is_packed or is_gapped)
    ranked = "".join(char for char, _ in counts)
    ground = 2 if drawn else 1  # Which is the wall is settled later. The rest may be anything.
    return ANY._replace(walls=ranked[:ground], ghosts=ranked[ground:], space_is_floor=not drawn)


def _is_candidate(dialect: Dialect, marks: str) -> bool:
    return dialect.detected and (not dialect.needs or any(c in marks for c in dialect.needs))


def _outside(alphabet: str) -> re.Pattern[str]:
    return re.compile(f"[^{re.escape(alphabet + FILLER)}]")


def _stray_character(lines: Sequence[Line], dialect: Dialect) -> BoardError:
    line, index = find(lines, _outside(dialect.alphabet)) or (lines[0], 0)
    char = line.text[index]
    if (char in "+-|_" or "\u2500" <= char <= "\u257f") and find(lines[:8], _THIN_WALLS):
        return BoardError(
            "This looks like a thin-wall drawing. It needs its whole top line, with only a title "
            "or its size above it, and the dialect posts, underscores or boxes.",
            *line.place(index),
        )
    return Foreign(
        "Unknown character `{character}`. The {dialect} dialect uses: {alphabet}",
        *line.place(index),
        character=line.shown(index),
        dialect=dialect.name,
        alphabet=" ".join(dict.fromkeys(dialect.alphabet)),
    )
