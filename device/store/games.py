"""The list of games. A played game's truth is its journal; its record is a copy for lists."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal
from uuid import uuid4

from device.games.players import PlayerId
from device.games.record import Record
from device.store.codec import dumps, from_json, loads, to_json

Status = Literal["open", "over", "abandoned"]
_COLUMNS = "id, uuid, game, status, started_at, updated_at, fingerprint, options, record"
_LAST = "(SELECT max(id) FROM games)"


@dataclass(frozen=True)
class StoredGame:
    id: int
    uuid: str
    game: str
    status: Status
    started_at: float  # Unix time, as good as the device's clock was
    updated_at: float
    fingerprint: str | None
    options_json: str
    record_json: str

    @property
    def imported(self) -> bool:
        return self.fingerprint is not None

    @property
    def options(self) -> dict[str, str]:
        return dict(loads(self.options_json))

    @property
    def record(self) -> Record:
        """Without its notes, which hold names. For the game on the table it may lag."""
        return from_json(Record, loads(self.record_json))


@dataclass(frozen=True)
class Games:
    connection: sqlite3.Connection

    def add(
        self,
        game: str,
        *,
        at: float,
        seed: bytes,
        fingerprint: str | None = None,
        uuid: str | None = None,
    ) -> int:
        """Follow it with `seat` and `summarise` in the same transaction."""
        return int(
            self.connection.execute(
                "INSERT INTO games (uuid, game, status, started_at, updated_at, seed, fingerprint) "
                "VALUES (?, ?, 'open', ?, ?, ?, ?) RETURNING id",
                (uuid or str(uuid4()), game, at, at, seed, fingerprint),
            ).fetchone()[0]
        )

    def seat(self, game_id: int, players: Iterable[PlayerId]) -> None:
        pairs = [(game_id, player) for player in players]
        self.connection.executemany("INSERT OR IGNORE INTO game_players VALUES (?, ?)", pairs)
        self.connection.executemany("UPDATE players SET last_game = ? WHERE id = ?", pairs)

    def summarise(
        self, game_id: int, record: Record, options: Mapping[str, str], *, at: float
    ) -> None:
        nameless = replace(
            record, notes=(), rows=tuple(replace(row, notes=()) for row in record.rows)
        )
        self.connection.execute(
            "UPDATE games SET status = ?, record = ?, options = ?, updated_at = ? WHERE id = ?",
            (
                "over" if record.over else "open",
                dumps(to_json(nameless)),
                dumps(options),
                at,
                game_id,
            ),
        )
        self.connection.executemany(
            "UPDATE players SET is_bot = ? WHERE id = ? AND last_game = ?",
            [(player in record.bots, player, game_id) for player in record.players],
        )

    def set_status(self, game_id: int, status: Status) -> None:
        self.connection.execute("UPDATE games SET status = ? WHERE id = ?", (status, game_id))

    def delete(self, game_id: int) -> None:
        self.connection.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def get(self, game_id: int) -> StoredGame | None:
        return next(self.select("id = ?", game_id), None)

    def seed(self, game_id: int) -> bytes:
        row = self.connection.execute("SELECT seed FROM games WHERE id = ?", (game_id,)).fetchone()
        return bytes(row[0])

    def before(self, game_id: int, limit: int) -> list[StoredGame]:
        """Newest first."""
        return list(self.select("id < ?", game_id, limit=limit))

    def finished(self) -> Iterator[StoredGame]:
        """Oldest first."""
        return self.select("status = 'over'", newest_first=False)

    def recent(self, game: str, *, among: int) -> Iterator[StoredGame]:
        """Those of this game that are `among` the last so many of all, newest first."""
        return self.select(f"game = ? AND id > {_LAST} - ?", game, among)

    def recent_without_bots(
        self, game: str, player: PlayerId, *, among: int, limit: int
    ) -> list[int]:
        """The ids of the `recent` games that this player had a seat in, newest first."""
        rows = self.connection.execute(
            "SELECT game_id FROM game_players JOIN games ON id = game_id "
            f"WHERE player_id = ? AND game = ? AND game_id > {_LAST} - ? "
            "AND json_array_length(record, '$.bots') = 0 ORDER BY game_id DESC LIMIT ?",
            (player, game, among, limit),
        )
        return [game_id for (game_id,) in rows]

    def imported_as(self, fingerprint: str) -> StoredGame | None:
        return next(self.select("fingerprint = ?", fingerprint), None)

    def uuids(self) -> set[str]:
        return {uuid for (uuid,) in self.connection.execute("SELECT uuid FROM games")}

    def count_by_status(self) -> dict[str, int]:
        return dict(self.connection.execute("SELECT status, count(*) FROM games GROUP BY status"))

    def edition(self) -> tuple[str, str]:
        """Differs whenever the finished games do, or the names of their players."""
        games, players = self.connection.execute(
            "SELECT (SELECT json_group_array(json_array(id, "
            "(SELECT max(seq) FROM journal WHERE game_id = id))) FROM games WHERE status = 'over'),"
            "(SELECT json_group_array(json_array(id, name, merged_into)) FROM players)"
        ).fetchone()
        return games, players

    def select(
        self, where: str, *values: object, limit: int = -1, newest_first: bool = True
    ) -> Iterator[StoredGame]:
        """`where` is the caller's own SQL; whatever came from a user goes in `values`."""
        order = "DESC" if newest_first else "ASC"
        rows = self.connection.execute(
            f"SELECT {_COLUMNS} FROM games WHERE {where} ORDER BY id {order} LIMIT ?",
            (*values, limit),
        )
        return (StoredGame(*row) for row in rows)
