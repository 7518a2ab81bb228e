"""A checksum on every row that matters, since SQLite cannot see a changed digit.

A checksum is the CRC-32 of the row's values and their types. What goes into it is part of the
store's format: a change here needs a migration that verifies the old sums and writes new ones.
"""

import sqlite3
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

# SQLite's versions spell a fraction differently, so times count in whole milliseconds.
_TIMES = {"at", "started_at", "updated_at"}


@dataclass(frozen=True)
class Seal:
    """The columns of a table that one checksum covers."""

    table: str
    key: tuple[str, ...]
    rest: tuple[str, ...]
    column: str = "checksum"

    @property
    def covered(self) -> tuple[str, ...]:
        return (*self.key, *self.rest)

    def sum_of(self, row: str) -> str:
        """`row` goes before each column's name: "tags.", "new." or ":"."""
        values = (
            f"ifnull(CAST({row}{name} * 1000 AS INTEGER), '')"
            if name in _TIMES
            else f"typeof({row}{name}) || ifnull({row}{name}, '')"
            for name in self.covered
        )
        return f"crc32(CAST({' || '.join(values)} AS BLOB))"

    def holds_for(self, row: str) -> str:
        return f"({row}{self.column} IS {self.sum_of(row)})"

    @cached_property
    def holds(self) -> str:
        return self.holds_for(f"{self.table}.")

    @cached_property
    def sound(self) -> str:
        """`holds`, and a row that fails is noted in the store's `damage`.

        Not for a WHERE: there SQLite may try it on unwanted rows, with the wanted values put in.
        """
        return f"iif({self.holds}, 1, note_damage('{self.table}'))"

    def fails_in(self, connection: sqlite3.Connection) -> bool:
        query = f"SELECT 1 FROM {self.table} WHERE NOT {self.holds}"
        return connection.execute(query).fetchone() is not None

    def select(
        self, connection: sqlite3.Connection, query: str, *values: object
    ) -> Iterator[tuple[Any, ...]]:
        """The sound rows of a query, which is given without its SELECT."""
        rows = connection.execute(f"SELECT {self.sound}, {query}", values)
        return (row[1:] for row in rows if row[0])

    @cached_property
    def renewal(self) -> str:
        """Vouches for rows as they are now. Add a WHERE."""
        return f"UPDATE {self.table} SET {self.column} = {self.sum_of('')}"


META = Seal("meta", ("key",), ("value",))
PLAYERS = Seal("players", ("id",), ("uuid", "name", "folded", "merged_into"))
GAMES = Seal(
    "games",
    ("id",),
    ("uuid", "game", "rules", "status", "started_at", "seed", "fingerprint", "moves"),
)
RECORDS = Seal(
    "games", ("id",), ("record", "options", "updated_at", "record_moves"), "record_checksum"
)
GAME_PLAYERS = Seal("game_players", ("game_id", "player_id"), ("is_bot",))
JOURNAL = Seal(
    "journal",
    ("seq",),
    ("game_id", "action", "verb", "target", "body", "at", "clock", "source", "keeper", "seat"),
)
SIGN_INS = Seal("sign_ins", ("token_hash",), ("keeper", "seat"))
CUSTODY = Seal("custody", ("game_id", "seat", "spell", "token_hash"), ())
TAGS = Seal("tags", ("uid",), ("deck", "card", "player_id", "command", "library_card"))
SHELF = Seal("shelf", ("kind", "key"), ("body",))

# Entries and records get their sums as they are written. Triggers keep the others up to date.
SELF_SEALING = (META, PLAYERS, GAMES, GAME_PLAYERS, SIGN_INS, CUSTODY, TAGS, SHELF)
SEALS = (*SELF_SEALING, RECORDS, JOURNAL)


def teach_checksums(connection: sqlite3.Connection) -> None:
    connection.create_function("crc32", 1, zlib.crc32, deterministic=True)


def seal_as_written(connection: sqlite3.Connection) -> None:
    """The triggers are this connection's own, so another program's edits show as damage.

    A damaged row stays damaged through an update, unless that clears its checksum to say that the
    whole row is new.
    """
    for seal in SELF_SEALING:
        same_row = " AND ".join(f"{name} = new.{name}" for name in seal.key)
        renew = f"BEGIN {seal.renewal} WHERE {same_row}; END"
        connection.execute(
            f"CREATE TEMP TRIGGER seal_new_{seal.table} AFTER INSERT ON {seal.table} "
            f"WHEN new.checksum IS NULL {renew}"
        )
        connection.execute(
            f"CREATE TEMP TRIGGER seal_changed_{seal.table} "
            f"AFTER UPDATE OF {', '.join(seal.covered)} ON {seal.table} "
            f"WHEN new.checksum IS NULL OR {seal.holds_for('old.')} {renew}"
        )
