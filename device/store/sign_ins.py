"""The phones that are signed in. Only a hash of each token is stored."""

import sqlite3
from dataclasses import dataclass

from device.games.players import Actor, PlayerId
from device.store.checksums import SIGN_INS

MAX_SIGN_INS = 500


@dataclass(frozen=True)
class SignIns:
    connection: sqlite3.Connection

    def all(self) -> dict[str, Actor]:
        rows = SIGN_INS.select(self.connection, "token_hash, keeper, seat FROM sign_ins")
        return {hashed: Actor("phone", bool(keeper), seat) for hashed, keeper, seat in rows}

    def put(self, token_hash: str, actor: Actor) -> None:
        """Past the limit the oldest go, those with no role first and those with a seat last."""
        self.connection.execute(
            "REPLACE INTO sign_ins (token_hash, keeper, seat) VALUES (?, ?, ?)",
            (token_hash, actor.keeper, actor.seat),
        )
        self.connection.execute(
            "DELETE FROM sign_ins WHERE rowid IN (SELECT rowid FROM sign_ins WHERE token_hash != ? "
            "ORDER BY seat IS NULL, keeper DESC, rowid DESC LIMIT -1 OFFSET ?)",
            (token_hash, MAX_SIGN_INS - 1),
        )

    def release(self, seat: PlayerId) -> None:
        """A keeper's phone stays a keeper."""
        self.connection.execute("DELETE FROM sign_ins WHERE seat = ? AND NOT keeper", (seat,))
        self.vacate(seat)

    def vacate(self, seat: PlayerId) -> None:
        """Its phones stay signed in."""
        self.connection.execute("UPDATE sign_ins SET seat = NULL WHERE seat = ?", (seat,))

    def follow_merges(self, game_id: int) -> None:
        """Move phones to the id that their player has in this game, unless that seat is taken."""
        moves = self.connection.execute(
            "SELECT here.id, min(other.id) FROM game_players "
            "JOIN players here ON here.id = player_id JOIN sign_ins "
            "JOIN players other ON other.id = seat "
            "AND coalesce(other.merged_into, other.id) = coalesce(here.merged_into, here.id) "
            "WHERE game_id = ? GROUP BY here.id HAVING NOT max(other.id = here.id)",
            (game_id,),
        ).fetchall()
        self.connection.executemany("UPDATE sign_ins SET seat = ? WHERE seat = ?", moves)

    def clear(self) -> None:
        self.connection.execute("DELETE FROM sign_ins")
