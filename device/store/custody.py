"""Which sign-ins have held each seat's secrets. `device.table.secrecy` says what follows."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

from device.games.players import PlayerId
from device.store.checksums import CUSTODY

_UPGRADED = -1  # for a spell: whichever the seat was in when its store left format 1


@dataclass(frozen=True)
class Custody:
    connection: sqlite3.Connection

    def owners(self, game_id: int, seat: PlayerId, spell: int) -> set[str]:
        """Who held this spell's secrets, or else a later one's, which an undo has taken back."""
        rows = CUSTODY.select(
            self.connection,
            "token_hash FROM custody WHERE game_id = ?1 AND seat = ?2 AND spell = "
            "(SELECT min(spell) FROM custody WHERE game_id = ?1 AND seat = ?2 AND spell >= ?3)",
            game_id,
            seat,
            spell,
        )
        return {token_hash for (token_hash,) in rows}

    def grant(self, game_id: int, seat: PlayerId, spell: int, holders: Iterable[str]) -> None:
        self.connection.executemany(
            "INSERT OR IGNORE INTO custody (game_id, seat, spell, token_hash) VALUES (?, ?, ?, ?)",
            [(game_id, seat, spell, token_hash) for token_hash in holders],
        )

    def place_upgraded(self, game_id: int, seat: PlayerId, spell: int) -> None:
        """A migration cannot tell a seat's spell, so this does once the game is loaded."""
        self.connection.execute(
            "UPDATE OR REPLACE custody SET spell = ? WHERE game_id = ? AND seat = ? AND spell = ?",
            (spell, game_id, seat, _UPGRADED),
        )

    def lift(self, seats: Iterable[PlayerId]) -> None:
        """In every game."""
        self.connection.executemany("DELETE FROM custody WHERE seat = ?", [(s,) for s in seats])

    def lift_all(self) -> None:
        self.connection.execute("DELETE FROM custody")
