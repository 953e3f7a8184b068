"""The pack being made, and every way to change it. Knows no DOM."""

from collections.abc import Callable

from boarmaze.pack import Level, Pack, as_name


class Draft:
    def __init__(self, pack: Pack, keep: Callable[[Pack], object]) -> None:
        """`keep` hears of every change."""
        self.pack, self._keep = pack, keep
        self._before: list[Pack] = []  # What each step that lost a level replaced.

    def _set(self, levels: list[Level]) -> None:
        self.pack = Pack(self.pack.title, levels)
        self._keep(self.pack)

    def take_over(self, pack: Pack) -> None:
        """Carry on from what another tab has made."""
        self.pack, self._before = pack, []

    def retitle(self, title: str) -> None:
        self.pack.title = as_name(title)
        self._keep(self.pack)

    def rename(self, at: int, name: str) -> None:
        self.pack.levels[at].name = as_name(name)
        self._keep(self.pack)

    def add(self, level: Level) -> None:
        """Raises BoardError if the pack is full."""
        self._set(self.pack.levels + [level])
        self._before = []

    def move(self, at: int, to: int) -> None:
        levels = list(self.pack.levels)
        levels.insert(to, levels.pop(at))
        self._set(levels)
        self._before = []

    def remove(self, at: int) -> None:
        self.replace(Pack(self.pack.title, self.pack.levels[:at] + self.pack.levels[at + 1 :]))

    def discard(self, level: Level) -> None:
        self._set([each for each in self.pack.levels if each is not level])

    def replace(self, pack: Pack) -> None:
        if self.pack.levels:
            self._before.append(self.pack)
        self.pack = pack
        self._keep(pack)

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def undo(self) -> None:
        self.pack = self._before.pop()
        self._keep(self.pack)
