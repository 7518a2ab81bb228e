"""Offers, filled in at random and then often damaged, played against every game."""

import json
import random

import pytest

from device.common.messages import Message
from device.games.commands import line_of, parse
from device.games.players import PANEL, SPECTATOR, TERMINAL, Actor
from device.table.play import replay
from tests.support.tables import play

GAMES = [
    "commotion A B C target=40",
    "commotion A B C mode=live decks=x,y,z",
    "commotion A B C mode=tally decks=x,y,z",
    "commotion A B C mode=screen countdown=0",
    "notion A B C die=on",
    "notion A B C mode=turns target=5",
    "notion A B C mode=screen die=on rack=3",
    "perexod A B C",
    "perexod A B C cards=screen",
]
ODD_WORDS = [
    *["", " ", "?", "all", "nobody", "nothing", "for", "with", "on", "A", "b", "Z", "red", "red 7"],
    *["0", "1", "-1", "+1", "13", "999999999", "9" * 400, "1.5", "٣", "²", "=", "x=", "a.b=c"],
    *["front=9", "id=", "day=7", "'", '"', "%s", "{0}", "\x1b[2J", "\u202e", "💥", "é" * 600],
]
LEAVES_THE_GAME = {"new", "rematch", "park", "abandon", "resume", "delete", "demo", "practice"}


def answer(field, chance):
    values = [choice.value for choice in field.choices]
    if field.kind == "number":
        return chance.randint(field.minimum, min(field.maximum, field.minimum + 6))
    if field.kind in {"many", "names"}:
        return chance.sample(values, min(len(values), chance.randint(field.minimum, field.maximum)))
    return chance.choice(values) if values else f"Text {chance.randrange(9)}"


def damaged(line, verbs, chance):
    command = parse(line)
    words = [command.verb, *command.words]
    place = chance.randint(1, len(words))
    match chance.randrange(5):
        case 0:
            words[place:] = []
        case 1:
            words.insert(place, chance.choice(ODD_WORDS))
        case 2:
            words[place : place + 1] = [chance.choice(ODD_WORDS)]
        case 3:
            words[0] = chance.choice(verbs)
        case _:
            return "".join(chance.choices('ab "“”\t\n\0\ud800#=', k=chance.randrange(12)))
    return line_of(*words)


def fuzz(table, setup, chance, steps):
    play(table, f"new {setup}")
    accepted = 0
    for _ in range(steps):
        before = table.snapshot
        seats = [Actor("phone", seat=seat) for seat in before.table_state.names.by_id]
        actor = chance.choice([TERMINAL, PANEL, *seats])
        offers = [each for each in before.offers(actor) if each.verb not in LEAVES_THE_GAME]
        if not offers:
            continue
        weights = [8 if each.primary else 1 for each in offers]
        (offer,) = chance.choices(offers, weights)
        line = offer.line({field.name: answer(field, chance) for field in offer.fields})
        if chance.random() < 0.5:
            line = damaged(line, sorted(set(table.verbs) - LEAVES_THE_GAME), chance)
        reply = table.do(line, actor)
        json.dumps([reply.as_json(), reply.snapshot.view(SPECTATOR)], ensure_ascii=False).encode()
        assert reply.snapshot.record is not None
        if not line.startswith("help"):
            told = [reply.refusal.message] if reply.refusal else [*reply.said, *reply.warnings]
            assert [each for each in told if not isinstance(each, Message)] == [], line
        if reply.ok:
            accepted += 1
        else:
            assert reply.refusal.code != "internal", line
            assert reply.snapshot.table_state is before.table_state, line
    with table.reading() as store:
        live = table.snapshot.table_state.play
        assert store.last_seq() == table.snapshot.seq
        assert replay(store, store.games.get(live.id)).state == live.state
    return accepted


@pytest.mark.parametrize("setup", GAMES)
def test_no_line_breaks_the_table_and_a_refused_one_changes_nothing(table, setup):
    assert 40 < fuzz(table, setup, random.Random(setup), 400) < 400
