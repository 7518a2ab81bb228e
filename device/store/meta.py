"""Single values, and the shelf of things that a table keeps between games. Both hold JSON."""

import json
import sqlite3
from dataclasses import dataclass
from typing import Any

from device.store.checksums import META, SHELF
from device.store.codec import dumps


@dataclass(frozen=True)
class Meta:
    connection: sqlite3.Connection

    def get(self, key: str, default: Any = None) -> Any:
        query = f"SELECT value FROM meta WHERE key = ? AND {META.sound}"
        row = self.connection.execute(query, (key,)).fetchone()
        return default if row is None else json.loads(row[0])

    def put(self, key: str, value: object) -> None:
        self.connection.execute("REPLACE INTO meta (key, value) VALUES (?, ?)", (key, dumps(value)))


@dataclass(frozen=True)
class Shelf:
    connection: sqlite3.Connection

    def all(self, kind: str) -> dict[str, Any]:
        """By key, in the order they were first put."""
        rows = self.connection.execute(
            f"SELECT key, body FROM shelf WHERE kind = ? AND {SHELF.sound} ORDER BY rowid", (kind,)
        )
        return {key: json.loads(body) for key, body in rows}

    def get(self, kind: str, key: str) -> Any:
        """None if there is no such thing."""
        row = self.connection.execute(
            "SELECT body FROM shelf WHERE kind = ? AND key = ?", (kind, key)
        ).fetchone()
        return None if row is None else loads(row[0])

    def keys(self, kind: str) -> list[str]:
        """In the order of `all`."""
        rows = self.connection.execute(
            "SELECT key FROM shelf WHERE kind = ? ORDER BY rowid", (kind,)
        )
        return [key for (key,) in rows]

    def put(self, kind: str, key: str, body: object) -> None:
        self.connection.execute(
            "INSERT INTO shelf (kind, key, body) VALUES (?, ?, ?) "
            "ON CONFLICT DO UPDATE SET body = excluded.body, checksum = NULL",
            (kind, key, dumps(body)),
        )

    def remove(self, kind: str, key: str) -> bool:
        gone = self.connection.execute("DELETE FROM shelf WHERE kind = ? AND key = ?", (kind, key))
        return gone.rowcount > 0
