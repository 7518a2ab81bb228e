"""Enrolled tags."""

import sqlite3
from dataclasses import dataclass


@dataclass(frozen=True)
class Tags:
    connection: sqlite3.Connection

    def decks(self) -> dict[str, int]:
        """How many tags each deck has, in the order of enrolment."""
        rows = self.connection.execute(
            "SELECT deck, count(*) FROM tags WHERE deck IS NOT NULL "
            "GROUP BY deck ORDER BY min(rowid)"
        )
        return dict(rows)
