"""The list of games. A played game's truth is its journal; its record is a copy for lists."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args
from uuid import uuid4

from device.games import catalog
from device.games.players import Names, PlayerId
from device.games.protocol import AnyGame
from device.games.record import Record
from device.store.checksums import GAME_PLAYERS, GAMES, RECORDS
from device.store.codec import dumps
from device.store.damage import Damage, SetAside
from device.store.errors import StoreDamaged
from device.store.imports import Imports
from device.store.journal import Journal
from device.store.meta import Meta
from device.store.players import Players
from device.store.records import Summary, adds_up, has_best_total, rebuilt

Status = Literal["open", "over", "abandoned"]
_VARIANT = "ifnull(json_extract(iif(json_valid(record), record, '{}'), '$.variant'), '')"
_LAST = "(SELECT max(id) FROM games)"


@dataclass(frozen=True)
class StoredGame:
    id: int
    uuid: str
    game: str
    rules_version: int  # that it began under
    status: Status
    started_at: float  # Unix time, as good as the device's clock was
    imported: bool
    moves: int  # its journal's entries, notes apart
    names: Names
    summary: Summary
    record: Record  # for the game on the table it may lag
    is_kept: bool  # else the stored record was bad or out of date, and this one is yet to be stored

    @property
    def rules(self) -> AnyGame:
        return catalog.GAMES[self.game].as_defined(self.record.variant)

    @property
    def updated_at(self) -> float:
        return self.summary.updated_at

    @property
    def options(self) -> dict[str, str]:
        return self.summary.options(self.names)


class _Row(NamedTuple):
    id: int
    uuid: str
    game: str
    rules: int
    status: Status
    started_at: float
    imported: int
    moves: int
    record: str
    options: str
    updated_at: float
    record_moves: int | None
    is_sound: int
    record_is_sound: int
    is_from_format_1: int


_COLUMNS = (
    "id, uuid, game, rules, status, started_at, fingerprint IS NOT NULL, moves, record, options, "
    f"updated_at, record_moves, {GAMES.holds}, {RECORDS.holds}, record_checksum IS NULL"
)


@dataclass(frozen=True)
class Games:
    """A game that cannot be read is noted in `damage`. Lists skip it, and `get` raises SetAside."""

    connection: sqlite3.Connection
    damage: Damage

    def add(
        self,
        game: AnyGame,
        *,
        at: float,
        seed: bytes,
        fingerprint: str | None = None,
        uuid: str | None = None,
        number: int | None = None,
    ) -> int:
        """Follow it with `seat` and `summarise` in the same transaction."""
        head = number, uuid or str(uuid4()), game.name, game.rules_version
        return int(
            self.connection.execute(
                "INSERT INTO games (id, uuid, game, rules, status, started_at, updated_at, seed, "
                "fingerprint) VALUES (?, ?, ?, ?, 'open', ?, ?, ?, ?) RETURNING id",
                (*head, at, at, seed, fingerprint),
            ).fetchone()[0]
        )

    def seat(self, game_id: int, players: Iterable[PlayerId]) -> None:
        pairs = [(game_id, player) for player in players]
        self.connection.executemany(
            "INSERT OR IGNORE INTO game_players (game_id, player_id) VALUES (?, ?)", pairs
        )
        self.connection.executemany("UPDATE players SET last_game = ? WHERE id = ?", pairs)

    def summarise(self, game_id: int, summary: Summary, record: Record) -> None:
        """Store the summary of the game as its journal now stands. `record` is the one in it."""
        self.connection.execute(
            "UPDATE games SET status = iif(status = 'abandoned', status, ?), record = ?, "
            "options = ?, updated_at = ?, record_moves = moves WHERE id = ?",
            ("over" if record.over else "open", *vars(summary).values(), game_id),
        )
        self.connection.execute(f"{RECORDS.renewal} WHERE id = ?", (game_id,))
        self.connection.executemany(
            "UPDATE game_players SET is_bot = ?1 "
            "WHERE game_id = ?2 AND player_id = ?3 AND is_bot != ?1",
            [(player in record.bots, game_id, player) for player in record.players],
        )

    def set_status(self, game_id: int, status: Status) -> None:
        self.connection.execute("UPDATE games SET status = ? WHERE id = ?", (status, game_id))

    def delete(self, game_id: int) -> None:
        self.connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
        Players(self.connection).forget_unused()

    def has(self, game_id: int) -> bool:
        """Readable or not."""
        return bool(self.numbers("id = ?", game_id))

    def get(self, game_id: int | None) -> StoredGame | None:
        return next(map(self._read, self._rows("id = ?", game_id)), None)

    def seed(self, game_id: int) -> bytes:
        row = self.connection.execute("SELECT seed FROM games WHERE id = ?", (game_id,)).fetchone()
        return bytes(row[0])

    def finished(self) -> Iterator[StoredGame]:
        """Oldest first. A damaged row's status cannot be trusted, so it is named whatever it is."""
        return self.select(f"status = 'over' OR NOT {GAMES.holds}", newest_first=False)

    def recent(self, game: str, *, among: int) -> Iterator[StoredGame]:
        """Those of this game that are `among` the last so many of all, newest first."""
        return self.select(f"game = ? AND id > {_LAST} - ?", game, among)

    def recent_without_bots(
        self, game: str, player: PlayerId, *, among: int, limit: int
    ) -> list[int]:
        """The ids of the `recent` games that this player had a seat in, newest first."""
        rows = self.connection.execute(
            "SELECT game_id FROM game_players JOIN games ON id = game_id "
            f"WHERE player_id = ? AND game = ? AND game_id > {_LAST} - ? AND NOT EXISTS "
            "(SELECT 1 FROM game_players WHERE game_id = games.id AND is_bot) "
            "ORDER BY game_id DESC LIMIT ?",
            (player, game, among, limit),
        )
        return [game_id for (game_id,) in rows]

    def in_doubt(self) -> list[int]:
        """Those whose stored record will not do as it is, newest first."""
        lags = "record_moves IS NOT moves AND id IS NOT ?"
        unsound = f"NOT ({GAMES.holds} AND {RECORDS.holds})"
        return self.numbers(f"{unsound} OR {lags}", Meta(self.connection).get("current"))

    def note_unreadable(self) -> None:
        """Note in `damage` the games that lists would skip, without reading the rest."""
        for game_id in self.in_doubt():
            with suppress(SetAside):
                self.get(game_id)

    def fingerprints(self) -> set[str]:
        query = f"SELECT fingerprint FROM games WHERE fingerprint IS NOT NULL AND {self._shown}"
        return {each for (each,) in self.connection.execute(query)}

    def uuids(self) -> set[str]:
        query = f"SELECT uuid FROM games WHERE {self._shown}"
        return {uuid for (uuid,) in self.connection.execute(query)}

    def kinds(self) -> list[tuple[str, str]]:
        """Each game and variant that the list has."""
        query = f"SELECT DISTINCT game, {_VARIANT} FROM games WHERE {self._shown}"
        return self.connection.execute(query).fetchall()

    def by_date(
        self,
        *,
        before: int | None,
        limit: int,
        kinds: Iterable[tuple[str, str]] | None = None,
        players: Iterable[PlayerId] | None = None,
    ) -> list[int]:
        """Newest first, from just after game `before`. `kinds` and `players` narrow the list."""
        where: dict[str, object] = {}
        if before is not None:
            # If that game has been deleted, the list goes on from the one entered before it.
            place = "SELECT started_at, ?1 FROM games WHERE id <= ?1 ORDER BY id DESC LIMIT 1"
            where[f"(started_at, id) < ({place})"] = before
        if kinds is not None:
            listed = [game + variant for game, variant in kinds]
            where[f"game || {_VARIANT} IN (SELECT value FROM json_each(?))"] = dumps(listed)
        if players is not None:
            seats = "game_players WHERE player_id IN (SELECT value FROM json_each(?))"
            where[f"id IN (SELECT game_id FROM {seats})"] = dumps(list(players))
        query = (
            f"SELECT id FROM games WHERE {' AND '.join([*where, self._shown])} "
            "ORDER BY started_at DESC, id DESC LIMIT ?"
        )
        return [each for (each,) in self.connection.execute(query, (*where.values(), limit))]

    def have_ascii_titles(self) -> bool:
        """Of the finished games. Only a variant can have another."""
        return not self.numbers(f"status = 'over' AND {_VARIANT} GLOB '*[^ -~]*'", limit=1)

    def count_by_status(self) -> dict[str, int]:
        query = f"SELECT status, count(*) FROM games WHERE {self._shown} GROUP BY status"
        return dict(self.connection.execute(query))

    def edition(self) -> tuple[str, str]:
        """Differs whenever the finished games do, or the names of their players."""
        games, players = self.connection.execute(
            "SELECT (SELECT json_group_array(json_array(id, "
            "(SELECT max(seq) FROM journal WHERE game_id = id))) "
            f"FROM games WHERE status = 'over' AND {self._shown}),"
            "(SELECT group_concat(checksum) FROM players)"
        ).fetchone()
        return games, players

    def numbers(self, where: str, *values: object, limit: int = -1) -> list[int]:
        """Of games that are readable or not, newest first."""
        query = f"SELECT id FROM games WHERE ({where}) AND {self._shown} ORDER BY id DESC LIMIT ?"
        return [game_id for (game_id,) in self.connection.execute(query, (*values, limit))]

    def select(
        self, where: str, *values: object, newest_first: bool = True
    ) -> Iterator[StoredGame]:
        """`where` is the caller's own SQL; whatever came from a user goes in `values`."""
        for row in self._rows(where, *values, newest_first=newest_first):
            try:
                game = self._read(row)
            except SetAside:
                continue
            yield game

    @property
    def _shown(self) -> str:
        return Imports(self.connection).shown_games()

    def _rows(self, where: str, *values: object, newest_first: bool = True) -> Iterator[_Row]:
        order = "DESC" if newest_first else "ASC"
        query = (
            f"SELECT {_COLUMNS} FROM games WHERE ({where}) AND {self._shown} ORDER BY id {order}"
        )
        return map(_Row._make, self.connection.execute(query, values))

    def _read(self, row: _Row) -> StoredGame:
        with self.damage.loading(row.id, vouched_for=not row.is_from_format_1):
            if not row.is_sound or row.status not in get_args(Status):
                raise StoreDamaged("Its row is damaged.")
            if row.rules > catalog.GAMES[row.game].rules_version:
                raise SetAside(row.id, damaged=False)
            names = Players(self.connection).names_in(row.id)
            stored = Summary(row.record, row.options, row.updated_at)
            is_kept = bool(row.record_is_sound) and not self._lags(row)
            summary = stored if is_kept else self._in_place_of(stored, row, names)
            try:
                record = summary.record(names)
                names.of(record.players)
            except KeyError as error:
                raise StoreDamaged("One of its seats is lost.") from error
        head = row.id, row.uuid, row.game, row.rules, row.status, row.started_at
        return StoredGame(*head, bool(row.imported), row.moves, names, summary, record, is_kept)

    def _lags(self, row: _Row) -> bool:
        """The game on the table is not summarised after every move, and that is no fault."""
        return row.record_moves != row.moves and row.id != Meta(self.connection).get("current")

    def _in_place_of(self, stored: Summary, row: _Row, names: Names) -> Summary:
        """Format 1 had no checksums, so arithmetic and the journal vouch for its records."""
        trusted = _if_it_adds_up(stored, names) if row.is_from_format_1 else None
        if row.imported:
            if trusted is None:
                raise StoreDamaged("Its record is damaged, and it has no journal.")
            return stored
        rules = catalog.GAMES[row.game]
        summary = rebuilt(Journal(self.connection), row.id, rules, row.moves, names)
        if trusted and trusted.over and _contradicts(summary.record(names), trusted, rules):
            raise StoreDamaged("Its journal disagrees with a record that adds up.")
        return summary


def reseat(connection: sqlite3.Connection) -> None:
    """Give each game back any seat that it has lost and that its record names."""
    connection.execute(
        "INSERT OR IGNORE INTO game_players (game_id, player_id, is_bot) "
        "SELECT games.id, seat.value, "
        "seat.value IN (SELECT value FROM json_each(record, '$.bots')) "
        f"FROM games, json_each(iif({RECORDS.holds}, record, '{{}}'), '$.players') AS seat "
        f"WHERE {GAMES.holds} AND seat.value IN (SELECT id FROM players)"
    )
    connection.execute(f"{GAME_PLAYERS.renewal} WHERE checksum IS NULL")


def _contradicts(replayed: Record, stored: Record, rules: AnyGame) -> bool:
    """Where only the winners differ, the journal is doubted unless the record is the odd one."""
    if replayed.totals != stored.totals:
        return True
    return replayed.winners != stored.winners and has_best_total(stored, rules.ranking)


def _if_it_adds_up(summary: Summary, names: Names) -> Record | None:
    with suppress(ValueError, TypeError):
        if adds_up(record := summary.record(names)):
            return record
    return None
