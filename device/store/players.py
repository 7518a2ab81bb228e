"""The people whom the table knows."""

import sqlite3
from dataclasses import dataclass
from uuid import uuid4

from device.games.players import Names, PlayerId
from device.games.text import fold


@dataclass(frozen=True)
class Person:
    id: PlayerId
    uuid: str
    name: str


@dataclass(frozen=True)
class Players:
    connection: sqlite3.Connection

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
            "SELECT name FROM players WHERE merged_into IS NULL AND NOT is_bot "
            "ORDER BY last_game DESC, id LIMIT ?",
            (limit,),
        )
        return [name for (name,) in rows]

    def people(self) -> dict[PlayerId, Person]:
        """Who each stored id is today. Merged ids share one Person."""
        rows = self.connection.execute(
            "SELECT stored.id, today.id, today.uuid, today.name FROM players stored "
            "JOIN players today ON today.id = coalesce(stored.merged_into, stored.id)"
        )
        return {stored: Person(*today) for stored, *today in rows}

    def names_in(self, game_id: int) -> Names:
        rows = self.connection.execute(
            "SELECT id, name FROM players JOIN game_players ON player_id = id WHERE game_id = ?",
            (game_id,),
        )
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

    def ids_of(self, name: str) -> set[PlayerId]:
        """The player's own id, and those merged into it."""
        query = "SELECT id FROM players WHERE ? IN (id, merged_into)"
        return {each for (each,) in self.connection.execute(query, (self.find(name),))}

    def games_played(self) -> dict[str, int]:
        """People by name, and how many games each has had a seat in."""
        rows = self.connection.execute(
            "SELECT name, count(game_id) FROM players LEFT JOIN game_players ON player_id = id "
            "WHERE NOT is_bot GROUP BY name ORDER BY max(folded)"
        )
        return dict(rows)

    def games_of(self, player: PlayerId) -> set[int]:
        rows = self.connection.execute(
            "SELECT game_id FROM game_players JOIN players ON id = player_id "
            "WHERE ? IN (id, merged_into)",
            (player,),
        )
        return {game_id for (game_id,) in rows}
