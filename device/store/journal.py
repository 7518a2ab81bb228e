"""The append-only journal, ordered by `seq`, and the receipts that make a retry count once."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from device.common.messages import Message
from device.games.players import Actor
from device.store.checksums import JOURNAL
from device.store.errors import StoreDamaged

Action = Literal["do", "undo", "redo", "note"]
_COLUMNS = ", ".join(JOURNAL.covered)
_APPEND = (
    f"INSERT INTO journal ({_COLUMNS}, checksum) "
    f"VALUES (:{', :'.join(JOURNAL.covered)}, {JOURNAL.sum_of(':')})"
)


@dataclass(frozen=True)
class Entry:
    seq: int
    game_id: int | None
    action: Action
    verb: str
    target: int | None  # the entry that an undo or a redo is about
    body: str  # JSON: the events of a "do", or the public message of a "note"
    at: float  # Unix time, for showing only
    clock: int
    actor: Actor


def _entry(row: Any) -> Entry:
    seq, game_id, action, verb, target, body, at, clock, source, keeper, seat = row
    actor = Actor(source, bool(keeper), seat)
    return Entry(seq, game_id, action, verb, target, body, at, clock, actor)


@cache
def _finding_receipts(count: int) -> str:
    """For `IN`, SQLite would build a table with each move."""
    return " UNION ALL ".join(["SELECT 1 FROM receipts WHERE seat = ? AND id = ?"] * count)


@dataclass(frozen=True)
class Course:
    """What a game's moves come to, once undo and redo have had their say."""

    applied: list[int]  # the entries in force, by seq; the first is `new`
    undone: list[int]  # the last of these is the next to redo
    last_step: int  # the seq of the last undo or redo, or 0


@dataclass(frozen=True)
class Journal:
    """Reads pass over a damaged entry. A game counts its moves, so `course` misses none."""

    connection: sqlite3.Connection

    def append(self, entry: Entry) -> None:
        self.connection.execute(_APPEND, {**vars(entry), **vars(entry.actor)})
        if entry.action != "note":
            count = "UPDATE games SET moves = moves + 1 WHERE id = ?"
            self.connection.execute(count, (entry.game_id,))

    def _select(self, condition: str, *values: object) -> Iterator[Entry]:
        query = f"{_COLUMNS} FROM journal {condition}"
        return map(_entry, JOURNAL.select(self.connection, query, *values))

    def get(self, seq: int) -> Entry:
        if (entry := next(self._select("WHERE seq = ?", seq), None)) is None:
            raise StoreDamaged(Message("An entry in this game's log is damaged."))
        return entry

    def last_seq(self) -> int:
        """A damaged entry counts, since its number cannot be used again."""
        return int(self.connection.execute("SELECT ifnull(max(seq), 0) FROM journal").fetchone()[0])

    def last(self) -> Entry | None:
        return next(self._select("ORDER BY seq DESC"), None)

    def of_game(self, game_id: int) -> Iterator[Entry]:
        return self._select("WHERE game_id = ? ORDER BY seq", game_id)

    def course(self, game_id: int, moves: int) -> Course:
        """Raises StoreDamaged unless all of the game's `moves` are there."""
        query = (
            "SELECT seq, action FROM journal "
            f"WHERE game_id = ? AND action != 'note' AND {JOURNAL.holds} ORDER BY seq"
        )
        steps = self.connection.execute(query, (game_id,)).fetchall()
        if len(steps) != moves:
            raise StoreDamaged(f"Game {game_id} has {len(steps)} sound moves of {moves}.")
        applied: list[int] = []
        undone: list[int] = []
        last_step = 0
        for seq, action in steps:
            if action == "do":
                applied.append(seq)
                undone.clear()
            else:
                source, sink = (applied, undone) if action == "undo" else (undone, applied)
                sink.append(source.pop())
                last_step = seq
        return Course(applied, undone, last_step)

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

    def has_receipt(self, holders: Sequence[int], command_id: str) -> bool:
        values = [value for holder in holders for value in (holder, command_id)]
        return (
            self.connection.execute(_finding_receipts(len(holders)), values).fetchone() is not None
        )

    def add_receipt(self, holders: Iterable[int], command_id: str) -> None:
        rows = [(each, command_id) for each in holders]
        self.connection.executemany("INSERT INTO receipts VALUES (?, ?)", rows)


@contextmanager
def editing_journal(connection: sqlite3.Connection) -> Iterator[None]:
    """Lift the append-only triggers, for a migration or a repair. Be in a transaction."""
    triggers = connection.execute(
        "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name = 'journal'"
    ).fetchall()
    for name, _ in triggers:
        connection.execute(f'DROP TRIGGER "{name}"')
    yield
    for _, definition in triggers:
        connection.execute(definition)
