"""The people whom the table knows."""

import sqlite3
from dataclasses import dataclass
from uuid import uuid4

from device.games.players import Names, PlayerId
from device.games.text import fold
from device.store.checksums import GAME_PLAYERS, PLAYERS
from device.store.imports import Imports

UNREADABLE_NAME = "'Unreadable ' || players.id"
NAME = f"iif({PLAYERS.sound}, players.name, {UNREADABLE_NAME})"

# The seats that `players` has had, under any name that was merged into theirs.
_SEATS = (
    "FROM players alias JOIN game_players ON player_id = alias.id "
    "JOIN games ON games.id = game_id WHERE players.id IN (alias.id, alias.merged_into)"
)
_HAS_BADGE = "players.id IN (SELECT player_id FROM tags WHERE player_id IS NOT NULL)"


@dataclass(frozen=True)
class Person:
    id: PlayerId
    uuid: str
    name: str


@dataclass(frozen=True)
class Players:
    connection: sqlite3.Connection

    @property
    def _seats(self) -> str:
        return f"{_SEATS} AND {Imports(self.connection).shown_games()}"

    @property
    def _is_person(self) -> str:
        """Not a name that only bots have played under, or that was only in an abandoned game."""
        return (
            f"merged_into IS NULL AND ({_HAS_BADGE} "
            f"OR EXISTS (SELECT 1 {self._seats} AND NOT is_bot AND status != 'abandoned'))"
        )

    def find(self, name: str) -> PlayerId | None:
        row = self.connection.execute(
            "SELECT id FROM players WHERE folded = ?", (fold(name),)
        ).fetchone()
        return None if row is None else int(row[0])

    def enlist(self, name: str) -> PlayerId:
        """The known player of that name, or a new one."""
        if (known := self.find(name)) is not None:
            return known
        return int(
            self.connection.execute(
                "INSERT INTO players (uuid, name, folded) VALUES (?, ?, ?) RETURNING id",
                (str(uuid4()), name, fold(name)),
            ).fetchone()[0]
        )

    def recent(self, limit: int) -> list[str]:
        """People's names, those who played last first."""
        rows = self.connection.execute(
            f"SELECT {NAME} FROM players WHERE {self._is_person} "
            "ORDER BY last_game DESC, id LIMIT ?",
            (limit,),
        )
        return [name for (name,) in rows]

    def people(self) -> dict[PlayerId, Person]:
        """Who each stored id is today. Merged ids share one Person."""
        rows = self.connection.execute(
            f"SELECT stored.id, players.id, players.uuid, {NAME} FROM players stored JOIN players "
            f"ON players.id = iif({PLAYERS.holds_for('stored.')}, "
            "coalesce(stored.merged_into, stored.id), stored.id)"
        )
        return {stored: Person(*today) for stored, *today in rows}

    def names_in(self, game_id: int) -> Names:
        query = f"id, {NAME} FROM players JOIN game_players ON player_id = id WHERE game_id = ?"
        rows = GAME_PLAYERS.select(self.connection, query, game_id)
        return Names(dict(rows))

    def rename(self, player: PlayerId, name: str) -> None:
        self.connection.execute("UPDATE players SET folded = ? WHERE id = ?", (fold(name), player))
        self.connection.execute(
            "UPDATE players SET name = ? WHERE ? IN (id, merged_into)", (name, player)
        )

    def merge(self, player: PlayerId, into: PlayerId) -> None:
        """The journal keeps the old id, which from now on answers to the other's name."""
        both = {"player": player, "into": into}
        self.connection.execute(
            "UPDATE players SET merged_into = :into, folded = NULL, "
            "name = (SELECT name FROM players WHERE id = :into) WHERE :player IN (id, merged_into)",
            both,
        )
        self.connection.execute("UPDATE tags SET player_id = :into WHERE player_id = :player", both)
        self.connection.execute(
            "UPDATE players SET last_game = (SELECT max(last_game) FROM players "
            "WHERE id IN (:player, :into)) WHERE id = :into",
            both,
        )

    def forget_unused(self) -> None:
        """Those with no game and no badge go. A phone in such a seat stays signed in."""
        unused = (
            "SELECT id FROM players WHERE coalesce(merged_into, id) IN (SELECT id FROM players "
            f"WHERE merged_into IS NULL AND NOT {_HAS_BADGE} AND NOT EXISTS (SELECT 1 {_SEATS}))"
        )
        self.connection.execute(f"UPDATE sign_ins SET seat = NULL WHERE seat IN ({unused})")
        self.connection.execute(f"DELETE FROM players WHERE id IN ({unused})")

    def ids_of(self, name: str) -> set[PlayerId]:
        """The player's own id, and those merged into it."""
        query = "SELECT id FROM players WHERE ? IN (id, merged_into)"
        return {each for (each,) in self.connection.execute(query, (self.find(name),))}

    def games_played(self) -> dict[str, int]:
        """People by name, and how many games each has finished, as statistics count them."""
        rows = self.connection.execute(
            f"SELECT {NAME}, (SELECT count(*) {self._seats} AND NOT is_bot AND status = 'over') "
            f"FROM players WHERE {self._is_person} ORDER BY folded"
        )
        return dict(rows)

    def finishers(self) -> list[str]:
        """Every name in a finished game, those of bots included."""
        rows = self.connection.execute(
            f"SELECT name FROM players WHERE EXISTS (SELECT 1 {self._seats} AND status = 'over')"
        )
        return [name for (name,) in rows]

    def games_of(self, player: PlayerId) -> set[int]:
        rows = self.connection.execute(
            "SELECT game_id FROM game_players JOIN players ON id = player_id "
            "WHERE ? IN (id, merged_into)",
            (player,),
        )
        return {game_id for (game_id,) in rows}
