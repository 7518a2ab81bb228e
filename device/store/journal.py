"""The append-only journal, ordered by `seq`, and the receipts that make a retry count once."""

import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from device.games.players import Actor

Action = Literal["do", "undo", "redo", "note"]
_COLUMNS = "seq, game_id, action, verb, target, body, at, clock, source, keeper, seat"


@dataclass(frozen=True)
class Entry:
    seq: int
    game_id: int | None
    action: Action
    verb: str
    target: int | None  # the entry that an undo or a redo is about
    body: str  # the events of a "do", as JSON; the public sentence of a "note"
    at: float  # Unix time, for showing only
    clock: int
    actor: Actor


def _entry(row: Any) -> Entry:
    seq, game_id, action, verb, target, body, at, clock, source, keeper, seat = row
    actor = Actor(source, bool(keeper), seat)
    return Entry(seq, game_id, action, verb, target, body, at, clock, actor)


@dataclass(frozen=True)
class Journal:
    connection: sqlite3.Connection

    def append(self, entry: Entry) -> None:
        self.connection.execute(
            f"INSERT INTO journal ({_COLUMNS}) VALUES (:{_COLUMNS.replace(', ', ', :')})",
            {**vars(entry), **vars(entry.actor)},
        )

    def _select(self, condition: str, *values: object) -> Iterator[Entry]:
        query = f"SELECT {_COLUMNS} FROM journal {condition}"
        return map(_entry, self.connection.execute(query, values))

    def get(self, seq: int) -> Entry:
        return next(self._select("WHERE seq = ?", seq))

    def last(self) -> Entry | None:
        return next(self._select("ORDER BY seq DESC LIMIT 1"), None)

    def of_game(self, game_id: int) -> Iterator[Entry]:
        return self._select("WHERE game_id = ? ORDER BY seq", game_id)

    def latest(self, game_id: int | None, limit: int, *, before: int = 2**62) -> list[Entry]:
        """Newest first. With no game, the notes made while none was on the table."""
        condition = "WHERE game_id IS ? AND seq < ? ORDER BY seq DESC LIMIT ?"
        return list(self._select(condition, game_id, before, limit))

    def before(self, seq: int, limit: int) -> list[Entry]:
        """Across games, newest first."""
        return list(self._select("WHERE seq < ? ORDER BY seq DESC LIMIT ?", seq, limit))

    def since(self, seq: int, limit: int) -> list[Entry]:
        """Across games, oldest first."""
        return list(self._select("WHERE seq > ? ORDER BY seq LIMIT ?", seq, limit))

    def has_receipt(self, holders: Iterable[int], command_id: str) -> bool:
        query = "SELECT 1 FROM receipts WHERE seat = ? AND id = ?"
        return any(
            self.connection.execute(query, (each, command_id)).fetchone() for each in holders
        )

    def add_receipt(self, holders: Iterable[int], command_id: str) -> None:
        rows = [(each, command_id) for each in holders]
        self.connection.executemany("INSERT INTO receipts VALUES (?, ?)", rows)
