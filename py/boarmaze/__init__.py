"""Shortest paths and the charging boar on grid mazes.

Each public name is imported on first use, so importing one submodule does not load the rest.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from boarmaze.boar import boar_route, hardest_pair
    from boarmaze.board import Board
    from boarmaze.export import Export, write
    from boarmaze.generators import generate
    from boarmaze.link import from_fragment, to_fragment
    from boarmaze.messages import BoardError, Message
    from boarmaze.options import Options
    from boarmaze.path import shortest_path
    from boarmaze.path.distances import distances
    from boarmaze.reader import Reading, default_ends, read
    from boarmaze.results import BoarResult, PathResult, corners
    from boarmaze.svg import to_svg

__all__ = [
    "BoarResult",
    "Board",
    "BoardError",
    "Export",
    "Message",
    "Options",
    "PathResult",
    "Reading",
    "boar_route",
    "corners",
    "default_ends",
    "distances",
    "from_fragment",
    "generate",
    "hardest_pair",
    "read",
    "shortest_path",
    "to_fragment",
    "to_svg",
    "write",
]

_HOMES = {
    "boar": ("boar_route", "hardest_pair"),
    "board": ("Board",),
    "export": ("Export", "write"),
    "generators": ("generate",),
    "link": ("from_fragment", "to_fragment"),
    "messages": ("BoardError", "Message"),
    "options": ("Options",),
    "path": ("shortest_path",),
    "path.distances": ("distances",),
    "reader": ("Reading", "default_ends", "read"),
    "results": ("BoarResult", "PathResult", "corners"),
    "svg": ("to_svg",),
}

if not TYPE_CHECKING:  # To a type checker, `__getattr__` would make every misspelt name valid.

    def __getattr__(name):
        for module, names in _HOMES.items():
            if name in names:
                return getattr(__import__("boarmaze." + module, None, None, names), name)
        raise AttributeError(f"module 'boarmaze' has no attribute '{name}'")

    def __dir__():
        return sorted(set(__all__) | set(globals()))
