"""Enrolled tags."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from device.store.checksums import TAGS
from device.store.players import NAME, Players

Kind = Literal["card", "badge", "command", "library"]

_TAGS = (
    f"uid, deck, card, iif(player_id IS NULL, NULL, {NAME}), command, library_card "
    "FROM tags LEFT JOIN players ON players.id = player_id"
)


@dataclass(frozen=True)
class Tag:
    """A tag stands for one thing. A deck's tag with no `card` is only for tallies."""

    uid: str
    deck: str | None = None
    card: str | None = None
    player: str | None = None  # today's name: the store keeps the id
    command: str | None = None
    library_card: str | None = None

    @property
    def kind(self) -> Kind:
        if self.deck is not None:
            return "card"
        if self.player is not None:
            return "badge"
        return "command" if self.command is not None else "library"


@dataclass(frozen=True)
class Tags:
    connection: sqlite3.Connection

    def get(self, uid: str) -> Tag | None:
        return next(iter(self._select("WHERE uid = ?", uid)), None)

    def all(self) -> list[Tag]:
        """In the order of enrolment."""
        return self._select("ORDER BY tags.rowid")

    def of_deck(self, deck: str) -> list[Tag]:
        return self._select("WHERE deck = ? ORDER BY tags.rowid", deck)

    def matching(self, patterns: Iterable[str]) -> list[Tag]:
        """Those whose UID fits any of these, where `*` and `?` are wildcards."""
        globs = set(patterns)
        fits = " OR ".join(["uid GLOB ?"] * len(globs))
        return self._select(f"WHERE {fits} ORDER BY tags.rowid", *globs) if globs else []

    def _select(self, condition: str, *values: object) -> list[Tag]:
        return [Tag(*row) for row in TAGS.select(self.connection, f"{_TAGS} {condition}", *values)]

    def count(self) -> int:
        return int(self.connection.execute("SELECT count(*) FROM tags").fetchone()[0])

    def decks(self) -> dict[str, int]:
        """How many tags each deck has, in the order of enrolment."""
        rows = self.connection.execute(
            "SELECT deck, count(*) FROM tags WHERE deck IS NOT NULL "
            "GROUP BY deck ORDER BY min(rowid)"
        )
        return dict(rows)

    def tally_decks(self) -> dict[str, int]:
        """As `decks`, for those with a tag that names no card."""
        rows = self.connection.execute(
            "SELECT deck, count(*) FROM tags WHERE deck IS NOT NULL "
            "GROUP BY deck HAVING count(card) < count(*) ORDER BY min(rowid)"
        )
        return dict(rows)

    def put(self, tag: Tag) -> None:
        """A badge for a new name makes that player known."""
        player = None if tag.player is None else Players(self.connection).enlist(tag.player)
        self.connection.execute(
            "INSERT INTO tags (uid, deck, card, player_id, command, library_card) "
            "VALUES (:uid, :deck, :card, :player, :command, :library_card) "
            "ON CONFLICT DO UPDATE SET deck = :deck, card = :card, player_id = :player, "
            "command = :command, library_card = :library_card, checksum = NULL",
            {**vars(tag), "player": player},
        )

    def remove(self, uid: str) -> None:
        gone = "DELETE FROM tags WHERE uid = ? RETURNING player_id"
        if any(player for (player,) in self.connection.execute(gone, (uid,)).fetchall()):
            Players(self.connection).forget_unused()
