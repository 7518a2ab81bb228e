"""Imports of games. Each has a run of game numbers, which is shown or hidden as a whole.

So a long import can be written, or removed, a little at a time between commands, and yet appear
or vanish in one step. If the program is killed meanwhile, the run stays hidden until it is swept.
"""

import sqlite3
from dataclasses import dataclass, replace

from device.store.meta import Meta

_KEY = "imports"
_REMEMBERED = 20


@dataclass(frozen=True)
class Import:
    first: int  # its first game's number, which is also its own
    last: int
    name: str
    at: float
    is_shown: bool = False

    @property
    def games(self) -> str:
        """As a condition on the table of games."""
        return f"(games.id BETWEEN {self.first:d} AND {self.last:d} AND fingerprint IS NOT NULL)"


@dataclass(frozen=True)
class Imports:
    connection: sqlite3.Connection

    def all(self) -> list[Import]:
        """Oldest first."""
        return [Import(**each) for each in Meta(self.connection).get(_KEY, [])]

    def hidden(self) -> list[Import]:
        return [each for each in self.all() if not each.is_shown]

    def latest(self) -> list[tuple[Import, int]]:
        """Those that can be taken back, newest first, with how many games each still has."""
        counted = ((each, self._count(each)) for each in reversed(self.all()) if each.is_shown)
        return [(each, count) for each, count in counted if count]

    def shown_games(self) -> str:
        """As a condition on the table of games."""
        return " AND ".join(f"NOT {each.games}" for each in self.hidden()) or "1"

    def begin(self, count: int, name: str, at: float) -> Import:
        """Set numbers aside for so many games. They are hidden until `show`."""
        known = self.all()
        used = self.connection.execute(
            "DELETE FROM sqlite_sequence WHERE name = 'games' RETURNING seq"
        ).fetchall()
        used += self.connection.execute("SELECT ifnull(max(id), 0) FROM games")
        first = 1 + max([*(seq for (seq,) in used), *(each.last for each in known)])
        begun = Import(first, first + count - 1, name, at)
        self.connection.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (begun.last,))
        forgotten = [each for each in known if each.is_shown][: 1 - _REMEMBERED]
        self._keep([*(each for each in known if each not in forgotten), begun])
        return begun

    def show(self, which: Import, *, is_shown: bool = True) -> None:
        changed = replace(which, is_shown=is_shown)
        self._keep([changed if each.first == which.first else each for each in self.all()])

    def sweep(self, which: Import, most: int) -> bool:
        """Delete some of a hidden import's games. True once none is left."""
        gone = self.connection.execute(
            f"DELETE FROM games WHERE id IN (SELECT id FROM games WHERE {which.games} LIMIT ?)",
            (most,),
        )
        if is_swept := gone.rowcount < most:
            self._keep([each for each in self.all() if each.first != which.first])
        return is_swept

    def _count(self, which: Import) -> int:
        query = f"SELECT count(*) FROM games WHERE {which.games}"
        return int(self.connection.execute(query).fetchone()[0])

    def _keep(self, imports: list[Import]) -> None:
        Meta(self.connection).put(_KEY, [vars(each) for each in imports])
