"""The second step: settle what each symbol is, by a dialect, by the rules, or as the user says."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from boarmaze.messages import BoardError
from boarmaze.reader.reading import Role
from boarmaze.reader.shapes import Symbols
from boarmaze.reader.symbols import folded

Roles: TypeAlias = dict[str, Role]
Named: TypeAlias = str | Sequence[str]

_STARTS = "SAPR@O2"
_GOALS = "GEBFT"
_WALLS = "█■#%X@*1O0-_. "  # Of two symbols, the earlier is the wall.
_BLANKS = "-_. "
_COSTS = "123456789"
_ENDLESS = re.compile(r"[-+]?INF(INITY)?|\w+\.INF")


class Choice(NamedTuple):
    """What the user named. A string holds symbols side by side, or with commas between them."""

    wall: Named
    floor: Named
    ends: Named


def by_dialect(symbols: Symbols) -> Roles:
    """The legend of the grid's own dialect, whose ends may yet be too many."""
    dialect, counts = symbols.grid.dialect, symbols.counts
    roles: Roles = dict.fromkeys(counts, "floor")
    has_costs = any(cost in counts for cost in dialect.costs[1:])
    for char, count in counts.items():
        if char in dialect.walls:
            roles[char] = "wall"
        elif char in dialect.costs and has_costs:
            roles[char] = "cost"
        elif char in dialect.other_floor and char in "$*":
            roles[char] = "route"
        for start, goal in map(tuple, dialect.ends):
            if char == start:
                roles[char] = "start"
            elif char == goal and (count == 1 or not dialect.lone_goal):
                roles[char] = "goal"
    return roles


def by_rules(symbols: Symbols, start: str = "") -> tuple[Roles, bool]:
    """The likeliest legend, and whether the rules leave no other. A header may give the start."""
    if costs := _cost_grid(symbols):
        return costs, True
    roles, sure = _ends(symbols, start)
    left = [char for char in symbols.counts if char not in roles]
    if len(left) > 2 and len(roles) == 2:
        lines = [char for char in left if char != " " and symbols.joins(char, *roles)]
        if len(lines) == 1:
            roles[lines[0]] = "route"
            left.remove(lines[0])
    wall, is_known = _wall(symbols, left)
    if not sure and (frame := symbols.closed_frame()) in left and frame not in _BLANKS:
        wall = frame
    digits = [char for char in left if char in _COSTS]
    for char in left:
        is_cost = char in digits and len(digits) > 1 and wall not in digits
        roles[char] = "wall" if char == wall else "cost" if is_cost else "floor"
    are_costs = wall in ("#", "*") and len(digits) == len(left) - 1 > 1
    return roles, sure and (are_costs or (is_known and len(left) == 2))


def as_chosen(symbols: Symbols, choice: Choice, likely: Roles) -> tuple[Roles, bool]:
    """The legend that the user gave, filled up from the likely one, and whether it is whole."""
    named = _named(symbols, choice)
    agrees = all(likely[char] == "wall" for char in named if named[char] == "wall")
    roles, whole = {}, True
    for char, role in likely.items():
        is_end = role in ("start", "goal")
        if char in named:
            role = named[char]
        elif role == "route" or (is_end and not any(choice.ends)):
            pass
        elif choice.wall and choice.floor:
            whole &= char in _COSTS
            role = "cost" if char in _COSTS else "floor" if is_end else role
        elif choice.floor:
            role = "wall"
        elif is_end or (choice.wall and not (role == "cost" and agrees)):
            role = "floor"
        roles[char] = role
    return roles, whole


def is_plain(symbols: Symbols, roles: Roles) -> bool:
    """Whether the rules tell the wall from the floor, once the ends are known."""
    left = [char for char, role in roles.items() if role in ("wall", "floor", "cost")]
    wall, is_known = _wall(symbols, left)
    return len(left) == 2 and is_known and roles[wall] == "wall"


def _named(symbols: Symbols, choice: Choice) -> Roles:
    known = {folded(symbols.typed(char)): char for char in symbols.counts}
    ends = split_ends(choice.ends, known)
    groups: dict[Role, list[str]] = {
        "wall": _split(choice.wall, known),
        "floor": _split(choice.floor, known),
        "start": ends[:1],
        "goal": ends[1:],
    }
    named: Roles = {}
    for role, group in groups.items():
        if any(group) and known.keys().isdisjoint(group):
            raise BoardError("The grid has no `{symbol}`.", symbol=max(group))
        for char in (known[each] for each in group if each in known):
            if named.setdefault(char, role) != role:
                raise BoardError("`{symbol}` was given two roles.", symbol=symbols.typed(char))
    return named


def split_ends(named: Named, known: Iterable[str]) -> list[str]:
    """The start's symbol and then the goal's, of which either may be empty or lacking."""
    ends = _split(named, known)
    if isinstance(named, str) and named.startswith(","):
        ends.insert(0, "")
    if len(ends) > 2:
        raise BoardError("The ends are two symbols: the start's, then the goal's.")
    return ends


def in_order(marks: list[str]) -> list[str]:
    """Two marks in reading order, as the start's and the goal's."""
    return sorted(marks, key=lambda char: ((_STARTS + char).index(char), char in _GOALS))


def _split(named: Named, known: Iterable[str]) -> list[str]:
    if not isinstance(named, str):
        return [folded(str(symbol)) for symbol in named]
    longest_first = sorted(known, key=len, reverse=True)
    return re.findall("|".join([*map(re.escape, longest_first), "[^,]"]), folded(named))


def _cost_grid(symbols: Symbols) -> Roles | None:
    """Numbers among which `inf`, or `-1` beside costs, is the wall."""
    marks: Roles = {"S": "start", "G": "goal"}
    digits = {char for char in symbols.counts if char in "0" + _COSTS}
    others = [char for char in symbols.counts if char not in digits and char not in marks]
    if len(others) != 1 or not digits or ("0" in digits and len(digits) > 1):
        return None
    wall = folded(symbols.typed(others[0]))
    if not (_ENDLESS.fullmatch(wall) or (wall == "-1" and len(digits) > 1)):
        return None
    if any(symbols.counts.get(mark, 0) > 1 for mark in marks):
        return None
    ground: Role = "floor" if digits in ({"0"}, {"1"}) else "cost"
    return {char: marks.get(char, ground if char in digits else "wall") for char in symbols.counts}


def _ends(symbols: Symbols, given: str) -> tuple[Roles, bool]:
    """The start and then the goal, and whether no other symbol could be one."""
    once = [char for char, count in symbols.counts.items() if count == 1 and char != " "]
    once.sort(key=symbols.cells.index)
    if once == [given]:
        return {given: "start"}, True
    if len(once) == 2:
        start, goal = in_order(once)
        return {start: "start", goal: "goal"}, True
    roles: Roles = {}
    if start := next((char for char in _STARTS if char in once), ""):
        roles[start] = "start"
    if goal := next((char for char in _GOALS + "3" if char in once), ""):
        roles[goal] = "goal"
    # Another lone letter is as likely a slip, unless it is a usual mark in a walled maze.
    is_usual = [*roles] == once and "".join(once).isalpha() and "0" not in symbols.counts
    is_walled = symbols.closed_frame() not in _BLANKS
    return roles, once in ([], ["S"], ["G"]) or (is_usual and is_walled)


def _wall(symbols: Symbols, left: list[str]) -> tuple[str, bool]:
    """The likeliest wall among these symbols, and whether a rule says so."""
    listed = [char for char in _WALLS if char in left]
    if len(listed) == len(left) == 2:
        return listed[0], True
    if (framing := symbols.framing()) in left and framing not in _BLANKS:
        return framing, True
    solid = [char for char in left if char not in _BLANKS]
    solid = [char for char in solid if symbols.counts[char] > 1] or solid
    if usual := [char for char in _WALLS + "W" if char in solid and char != "0"]:
        return usual[0], False
    if "0" in solid and len(solid) == 2:
        solid.remove("0")
    return max(solid, key=symbols.border.count, default=""), False
