"""Whole games of whatever is on offer."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.games.refusal import Refusal
from tests.support.notion import notion, shelf_of

DECK = 30
# An offer's blanks are filled independently, so these combinations can be wrong.
MISMATCHES = {"own_play", "not_in_round", "needs_parties", "duplicate_name"}
RARE = {"correct", "join", "leave", "pass", "close"}


def answer(field, chance):
    values = [choice.value for choice in field.choices]
    if field.kind == "many":
        return chance.sample(values, chance.randint(field.minimum, field.maximum))
    if field.kind == "number":
        return chance.randint(field.minimum, min(field.maximum, 4))
    return chance.choice(values or "ABCDEFGH")


def take_an_offer(game, chance):
    offers = [(by, offer) for by in (None, game.view["turn"]) for offer in game.offers(by)]
    weights = [1 if offer.verb in RARE else 20 if offer.primary else 4 for _, offer in offers]
    [(by, offer)] = chance.choices(offers, weights)
    try:
        game.do(offer.line({field.name: answer(field, chance) for field in offer.fields}), by=by)
    except Refusal as refusal:
        assert refusal.code in MISMATCHES and len(offer.fields) > 1, (offer, refusal)


@pytest.mark.parametrize("die", ["off", "on"])
@pytest.mark.parametrize("mode", ["tally", "turns", "screen"])
@settings(max_examples=15)
@given(
    seed=st.integers(0, 9999),
    seats=st.integers(2, 8),
    tie=st.sampled_from(["defender", "challenger", "void"]),
)
def test_a_rounds_points_equal_its_cards_played(mode, die, seed, seats, tie):
    setup = f"{' '.join('ABCDEFGH'[:seats])} mode={mode} die={die} tie={tie} rack=4"
    game, chance = notion(setup, seed=seed, shelf=shelf_of(DECK)), Random(seed)
    for _ in range(80):
        take_an_offer(game, chance)
        state = game.state
        if state.winner is not None:
            break
        assert {offer.verb for offer in game.offers()} - {"correct", "join", "leave"}
        assert state.turn is None or state.turn in state.still_in
        held = [card for rack in state.racks.values() for card in rack]
        cards = [*state.holder, *state.used, *held, *state.round.clues]
        assert len(set(cards)) == len(cards) == (DECK if mode == "screen" else 0)

    record = game.record
    for row, scored in zip(record.rows[: record.rounds_played], game.state.scored, strict=True):
        points = sum(cell.points - cell.facts.get("start", 0) for cell in row.cells)
        assert points == sum(cell.facts["cards"] for cell in row.cells)
        if mode != "tally" and not scored.corrected:
            assert points == sum(play.count for play in scored.plays)
    assert list(record.totals) == game.scores
    assert game.replayed() == game.state
