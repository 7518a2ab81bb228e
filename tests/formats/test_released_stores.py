"""Stores made by each released format, beside what they held then. Never make one again."""

import json
import sqlite3
from contextlib import closing

import pytest

from device.games.catalog import GAMES
from tests.support.contents import contents
from tests.support.released import STORES, held_by, install
from tests.support.tables import play, seeded_table


@pytest.mark.parametrize("store", STORES, ids=lambda store: store.stem)
def test_a_released_store_opens_whole_and_plays_on(data, store):
    install(store, data)
    expected = held_by(store)
    expected.pop("phones", None)
    with seeded_table(data) as table:
        assert table.snapshot.faults == {}
        assert json.loads(json.dumps(contents(table))) == expected
        for number, game in enumerate(expected["games"], 1):
            if game["entries"]:
                play(table, "park", f"resume {number}")
                if table.snapshot.sitting.undo:
                    play(table, "undo", "redo")


def test_the_stores_hold_every_kind_of_event():
    stored = set()
    for store in STORES:
        with closing(sqlite3.connect(f"{store.as_uri()}?immutable=1", uri=True)) as connection:
            entries = connection.execute(
                "SELECT game, body FROM journal JOIN games ON id = game_id WHERE action = 'do'"
            )
            stored |= {(game, kind) for game, body in entries for kind, _ in json.loads(body)}
    assert stored == {(game.name, event.kind) for game in GAMES.values() for event in game.events}
