"""Saving every row that can still be read from a file whose structure is damaged."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from device.store.checksums import GAMES, JOURNAL, SELF_SEALING
from device.store.connection import columns_of, connect
from device.store.errors import StoreDamaged, is_garbled
from device.store.games import reseat
from device.store.schema import APPLICATION_ID, FORMAT, MIGRATIONS, format_of, migrate

Row = tuple[Any, ...]

# In the order of copying, each with the rows that a backup may make good. Nothing that was deleted
# with its game comes back, and no phone that was signed out.
_OF_A_GAME = "game_id IN (SELECT id FROM games)"
_TABLES = {
    "meta": "1",
    "players": "1",
    "games": "id IN (SELECT game_id FROM game_players)",
    "game_players": _OF_A_GAME,
    "journal": f"game_id IS NULL OR {_OF_A_GAME}",
    "custody": _OF_A_GAME,
    "tags": "1",
    "shelf": "1",
    "sign_ins": "0",
    "receipts": "0",
}
_ESSENTIAL = {"players", "games", "journal"}
_SEALS = {seal.table: seal for seal in (*SELF_SEALING, JOURNAL)}

# A game or player whose own row is lost gets a damaged one, so that it is named. A game that came
# from a backup may have had more moves since, and then its record is rebuilt.
_ACCOUNT_FOR_GAMES = f"""
INSERT INTO players (id, uuid, name, checksum) SELECT DISTINCT player_id, '', '', -1
FROM game_players
WHERE player_id NOT IN (SELECT id FROM players) AND {_SEALS["game_players"].holds};
INSERT INTO games (id, uuid, game, status, started_at, updated_at, seed, checksum)
SELECT DISTINCT game_id, '', '', 'open', 0, 0, '', -1 FROM game_players
WHERE game_id NOT IN (SELECT id FROM games) AND {_SEALS["game_players"].holds};
CREATE TEMP TABLE behind AS SELECT id, count(*) AS found FROM games JOIN journal ON game_id = id
WHERE action != 'note' AND {JOURNAL.holds} GROUP BY id HAVING found > moves AND {GAMES.holds};
UPDATE games SET moves = found, record_checksum = -1 FROM behind WHERE behind.id = games.id;
{GAMES.renewal} WHERE id IN (SELECT id FROM behind);
DROP TABLE behind;
"""


@dataclass
class Salvaged:
    torn: set[str] = field(default_factory=set)  # tables that may have lost rows
    unreadable: set[str] = field(default_factory=set)  # those of them that gave none

    @property
    def is_worth_keeping(self) -> bool:
        return not self.unreadable & _ESSENTIAL


def salvage(file: Path, draft: sqlite3.Connection, backups: Sequence[Path]) -> Salvaged:
    """Fill the blank `draft`, in the file's own format, or raise StoreDamaged.

    Where a table has lost rows, the `backups` give what they have of them, the newest first.
    """
    try:
        with closing(connect(file, writable=False)) as source:
            source.execute("PRAGMA writable_schema = ON")  # which reads on past a broken definition
            version = format_of(source)
            is_ours = source.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
            if not (is_ours and 1 <= version <= FORMAT):
                raise StoreDamaged(f"{file} is damaged past reading.")
            migrate(draft, MIGRATIONS[:version])
            return _copy_tables(source, draft, backups, version)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if not is_garbled(error):
            raise
        raise StoreDamaged(f"{file} is damaged past reading: {error}.") from error


def _copy_tables(
    source: sqlite3.Connection, draft: sqlite3.Connection, backups: Sequence[Path], version: int
) -> Salvaged:
    salvaged = Salvaged()
    copies = [_Copy(draft, name, sealed=version > 1) for name in _TABLES if columns_of(draft, name)]
    draft.execute("BEGIN")
    for copy in copies:
        copy.take_from(source, salvaged)
    for copy in copies:
        for backup in backups if copy.table in salvaged.torn and version == FORMAT else ():
            copy.make_good_from(backup)
        copy.keep_damaged()
    draft.execute("COMMIT")
    if version > 1:
        draft.executescript(_ACCOUNT_FOR_GAMES)
        reseat(draft)
    return salvaged


class _Copy:
    """One table on its way into the draft."""

    def __init__(self, draft: sqlite3.Connection, table: str, *, sealed: bool) -> None:
        self.table = table
        self._draft = draft
        columns = columns_of(draft, table)
        self._checksum_at = columns.index("checksum") if "checksum" in columns else None
        self._row = f"(SELECT {', '.join(f'? AS {name}' for name in columns)}) AS {table}"
        self._is_sound = _SEALS[table].holds if sealed and table in _SEALS else "1"
        self._damaged: set[Row] = set()

    def take_from(self, source: sqlite3.Connection, salvaged: Salvaged) -> None:
        """Forwards as far as it goes, and then backwards: that gets all but the broken stretch."""
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
            query = f"PRAGMA quick_check({self.table})"
            if source.execute(query).fetchone()[0] == "ok":
                for row in source.execute(f"SELECT * FROM {self.table} NOT INDEXED"):
                    self._take(row)
                return
        salvaged.torn.add(self.table)
        found = 0
        for order in ("", self._backwards()):
            for row in _until_broken(source, f"SELECT * FROM {self.table} NOT INDEXED {order}"):
                found += self._take(row)
        if not found:
            salvaged.unreadable.add(self.table)

    def make_good_from(self, backup: Path) -> None:
        wanted = f"{self._is_sound} AND ({_TABLES[self.table]})"
        with (
            suppress(sqlite3.DatabaseError, UnicodeDecodeError),
            closing(connect(backup, writable=False)) as source,
        ):
            if format_of(source) == FORMAT:
                for row in source.execute(f"SELECT * FROM {self.table}"):
                    self._insert(row, wanted)

    def keep_damaged(self) -> None:
        """Last, since a damaged key could take a sound row's place. Unless it was made good."""
        for row in self._damaged if self._checksum_at is not None else ():
            query = f"SELECT 1 FROM {self.table} WHERE checksum IS ?"
            if not self._draft.execute(query, [row[self._checksum_at or 0]]).fetchone():
                self._insert(row, "1")

    def _take(self, row: Row) -> bool:
        if len(row) != self._row.count("?"):
            return False
        if not self._insert(row, self._is_sound):
            self._damaged.add(row)
        return True

    def _insert(self, row: Row, condition: str) -> bool:
        query = f"INSERT OR IGNORE INTO {self.table} SELECT * FROM {self._row} WHERE {condition}"
        try:
            return self._draft.execute(query, row).rowcount > 0
        except sqlite3.IntegrityError:  # a key that is not a number
            return False

    def _backwards(self) -> str:
        keys = self._draft.execute(
            "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", [self.table]
        ).fetchall()
        try:
            self._draft.execute(f"SELECT rowid FROM {self.table} LIMIT 0")
        except sqlite3.OperationalError:
            return f"ORDER BY {', '.join(f'{name} DESC' for (name,) in keys)}"
        return "ORDER BY rowid DESC"


def _until_broken(source: sqlite3.Connection, query: str) -> Iterator[Row]:
    count = 0
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
        for row in source.execute(query):
            count += 1
            yield row
        return
    # A cursor reads one row ahead, so the last good row went with the error.
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
        yield from source.execute(f"{query} LIMIT 1 OFFSET {count}")
