"""Single values, and the shelf of things that a table keeps between games. Both hold JSON."""

import json
import sqlite3
from collections.abc import ItemsView, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from device.store.checksums import META, SHELF
from device.store.codec import dumps


@dataclass(frozen=True)
class Meta:
    connection: sqlite3.Connection

    def get(self, key: str, default: Any = None) -> Any:
        row = next(META.select(self.connection, "value FROM meta WHERE key = ?", key), None)
        return default if row is None else json.loads(row[0])

    def put(self, key: str, value: object) -> None:
        self.connection.execute("REPLACE INTO meta (key, value) VALUES (?, ?)", (key, dumps(value)))


@dataclass(frozen=True)
class Shelf:
    connection: sqlite3.Connection

    def all(self, kind: str) -> dict[str, Any]:
        """By key, in the order they were first put."""
        query = "key, body FROM shelf WHERE kind = ? ORDER BY rowid"
        rows = SHELF.select(self.connection, query, kind)
        return {key: json.loads(body) for key, body in rows}

    def get(self, kind: str, key: str) -> Any:
        """None if there is no such thing."""
        query = "body FROM shelf WHERE kind = ? AND key = ?"
        row = next(SHELF.select(self.connection, query, kind, key), None)
        return None if row is None else json.loads(row[0])

    def of(self, kind: str) -> Mapping[str, Any]:
        """`all`, but only what is asked for is read."""
        return _Kind(self, kind)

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


@dataclass(frozen=True, eq=False)
class _Kind(Mapping[str, Any]):
    shelf: Shelf
    kind: str

    def __getitem__(self, key: str) -> Any:
        if (body := self.shelf.get(self.kind, key)) is None:
            raise KeyError(key)
        return body

    def __iter__(self) -> Iterator[str]:
        return iter(self.shelf.keys(self.kind))

    def __len__(self) -> int:
        return len(self.shelf.keys(self.kind))

    def items(self) -> ItemsView[str, Any]:
        return self.shelf.all(self.kind).items()
