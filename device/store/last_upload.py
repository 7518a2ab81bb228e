"""What the latest import of tags, clues, cards or the like changed, so that it can be undone."""

import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from device.store.codec import dumps
from device.store.meta import Meta, Shelf
from device.store.tags import Tag, Tags

_KEY = "last upload"
_TAGS = ""  # in place of a kind of thing on the shelf


@dataclass(frozen=True)
class LastUpload:
    connection: sqlite3.Connection

    def get(self) -> tuple[float, int] | None:
        """When it was, and how many things it changed."""
        kept = Meta(self.connection).get(_KEY)
        return (kept["at"], len(kept["changes"])) if kept else None

    @contextmanager
    def recording(self) -> Iterator[None]:
        before = self._everything()
        yield
        changes = [
            [*place, before.get(place), _mark(thing)]
            for place, thing in self._everything().items()
            if before.get(place) != thing
        ]
        if changes:
            Meta(self.connection).put(_KEY, {"at": time.time(), "changes": changes})

    def take_back(self) -> bool:
        """False, with nothing done, if any of those things has been changed since."""
        changes, now = Meta(self.connection).get(_KEY)["changes"], self._everything()
        if any(_mark(now.get((kind, key))) != mark for kind, key, _, mark in changes):
            return False
        tags, shelf = Tags(self.connection), Shelf(self.connection)
        for kind, key, before, _ in changes:
            if kind != _TAGS and before is None:
                shelf.remove(kind, key)
            elif kind != _TAGS:
                shelf.put(kind, key, before)
            elif before is None:
                tags.remove(key)
            else:
                tags.put(Tag(**before))
        Meta(self.connection).put(_KEY, None)
        return True

    def _everything(self) -> dict[tuple[str, str], Any]:
        things = {(_TAGS, tag.uid): vars(tag) for tag in Tags(self.connection).all()}
        for (kind,) in self.connection.execute("SELECT DISTINCT kind FROM shelf").fetchall():
            things |= {(kind, key): each for key, each in Shelf(self.connection).all(kind).items()}
        return things


def _mark(thing: object) -> int:
    return zlib.crc32(dumps(thing).encode())
