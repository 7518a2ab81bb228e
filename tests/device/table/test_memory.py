"""What the writer holds in memory is what a restart would load, all through an evening."""

import random
from dataclasses import fields

import pytest

from device.games.players import TERMINAL
from device.table.table_state import TableState
from tests.support.scripts import BASE_ROUND

SCENES = [
    ("new commotion A B C D target=20", *BASE_ROUND),
    ("new commotion A B C target=20", "join D", *BASE_ROUND),
    ("new notion A E", "join F", "undo"),
    ("new perexod F B C",),
    *[(line,) for line in ("undo", "undo", "redo", "park", "resume", "abandon", "rematch")],
    *[(f"resume {game}",) for game in (1, 2, 3)],
    *[(line,) for line in ("delete 2 confirm", "abandon 3", "merge E D", "rename F G", "renew")],
    *[(line,) for line in ("join H", "leave B", "release A", "correct 1 B 2 4", "roll")],
]


def held(table_state):
    play = table_state.play
    game = play and (play.state, play.names, play.applied, play.undone, play.rolled, play.last_seq)
    kept = {each.name: getattr(table_state, each.name) for each in fields(table_state)}
    return {**kept, "play": game, "edition": None}  # each connection counts its own editions


@pytest.mark.parametrize("seed", range(3))
def test_memory_matches_the_store_after_every_command(table, seed):
    chance, accepted = random.Random(seed), 0
    for scene in chance.choices(SCENES, k=80):
        for line in scene:
            reply = table.do(line, TERMINAL)
            assert reply.ok or reply.refusal.code != "internal", line
            accepted += reply.ok
            with table.reading() as store:
                assert held(table.snapshot.table_state) == held(TableState.load(store)), line
    assert accepted > 50
