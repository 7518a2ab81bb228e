from collections import Counter

import pytest

from device.games.commands import parse
from device.games.context import Context
from device.games.dice import roll
from device.games.players import TERMINAL, Actor, Names
from device.games.refusal import Forbidden, Malformed, Refusal

NAMES = Names({1: "Ann"})
ANN = Actor("phone", seat=1)


def rolled(line="roll", *, key="round 1", seed=b"s", actor=TERMINAL, before=(), faces=range(1, 9)):
    context = Context(actor, NAMES, 0, seed, frozenset(before), lambda kind: {})
    return roll(parse(line), context, key=key, player=1, faces=faces)


def test_the_same_occasion_always_comes_up_the_same():
    assert len({rolled(actor=actor, before=["round 1"]).face for actor in (TERMINAL, ANN) * 9}) == 1


def test_other_occasions_and_other_games_come_up_otherwise():
    assert {rolled(key=f"round {n}").face for n in range(99)} == set(range(1, 9))
    assert {rolled(seed=bytes([n])).face for n in range(99)} == set(range(1, 9))


def test_a_face_comes_up_as_often_as_it_is_listed():
    faces = Counter(rolled(key=str(n), faces=(1, 1, 1, 2)).face for n in range(2000))
    assert 1420 < faces[1] < 1580  # four standard deviations


def test_a_real_die_is_recorded_as_one():
    assert rolled("roll 7", actor=ANN).describe(NAMES) == "Ann rolled 7 on a real die."
    assert rolled().virtual


def test_only_a_keeper_replaces_an_undone_roll():
    with pytest.raises(Forbidden):
        rolled("roll 7", actor=ANN, before=["round 1"])
    assert rolled("roll 7", before=["round 1"]).face == 7


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(Refusal, match="must be 1 or 2"):
        rolled("roll 3", faces=(1, 1, 2))
    with pytest.raises(Malformed):
        rolled("roll 1 2")
