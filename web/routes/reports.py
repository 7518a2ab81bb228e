"""Work that reads the whole history. Anyone may ask for it, so it must not crowd out play."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import cast

from flask import current_app

from device.common.messages import Message
from device.records.statistics import GameFigures, statistics
from device.store.store import Store
from web.server.errors import TryLater

# Whoever waits holds one of the server's spare threads, and commands need the rest.
MOST_WAITING = 8
_STATISTICS_KEPT = 16
_PIECES_A_TURN = 20


class Reports:
    def __init__(self) -> None:
        self._places = threading.Semaphore(MOST_WAITING)
        self.turn = threading.Lock()  # one at a time: each further busy thread slows every command
        self._kept: dict[str | None, tuple[object, list[GameFigures]]] = {}

    @contextmanager
    def admitted(self) -> Iterator[None]:
        """Hold one of the few places for such requests, or be told to try later."""
        if not self._places.acquire(blocking=False):
            message = Message(
                "Too many are reading the whole history at once. Try again in a moment."
            )
            raise TryLater("too_many_reports", message, seconds=5)
        try:
            yield
        finally:
            self._places.release()

    def in_turns(self, pieces: Iterator[str]) -> Iterator[bytes]:
        """A turn for each chunk, so that a phone that is slow to take one holds up nobody."""
        while True:
            with self.turn:
                chunk = "".join(islice(pieces, _PIECES_A_TURN)).encode()
            if not chunk:
                return
            yield chunk

    def statistics(self, store: Store, player: str | None) -> list[GameFigures]:
        """Everyone's or one player's, worked out again only when the history has changed."""
        edition = store.games.edition()
        if (figures := self._recall(player, edition)) is not None:
            return figures
        with self.admitted(), self.turn:
            if (figures := self._recall(player, edition)) is None:
                figures = statistics(store, [player] if player else ())
                if len(self._kept) >= _STATISTICS_KEPT:
                    self._kept.clear()
                if not store.damage:  # each page must meet it, to name it
                    self._kept[player] = edition, figures
        return figures

    def _recall(self, player: str | None, edition: object) -> list[GameFigures] | None:
        made_from, figures = self._kept.get(player, (None, None))
        return figures if made_from == edition else None


def reports() -> Reports:
    return cast(Reports, current_app.extensions["reports"])
