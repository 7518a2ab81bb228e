from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.addons.commotion.bot import Bot
from device.games.commotion import GAME
from device.games.commotion.cards import DECK, run_of
from device.games.refusal import Refusal
from tests.support.commotion import commotion

WHOLE_DECK = Counter(DECK)


def random_line(offer, chance):
    def answer(field):
        if field.kind == "number":
            return chance.randint(field.minimum, field.maximum)
        return chance.choice(field.choices).value if field.choices else chance.choice("ABCDEF")

    return offer.line({field.name: answer(field) for field in offer.fields})


def assert_the_sheet_adds_up(game):
    record, sums = game.record, Counter()
    for row in record.rows:
        for cell in row.cells:
            sums[cell.player] += cell.points
            assert cell.total == sums[cell.player]
    assert [sums[player] for player in record.players] == list(record.totals) == game.scores


@settings(max_examples=40)
@given(st.sampled_from(["count", "live", "tally", "screen"]), st.integers(0, 10**6))
def test_any_run_of_offers_keeps_the_game_whole(mode, seed):
    chance = Random(seed)
    game = commotion(f"A B C mode={mode} target=60 countdown=0", tagged="w x y z", seed=seed)
    for _ in range(120):
        seat = game.names[chance.choice(game.state.seated)]
        by = chance.choice([None, seat])
        offers = game.offers(by)
        primary = [offer for offer in offers if offer.primary]
        assert len(primary) <= 1
        if offers:
            offer = primary[0] if primary and chance.random() < 0.5 else chance.choice(offers)
            if offer.fields:
                with suppress(Refusal):
                    game.do(random_line(offer, chance), by=by)
            else:
                game.do(offer.line(), by=by)
        assert_the_sheet_adds_up(game)
        decks = [player["deck"] for player in game.view["players"] if player["deck"]]
        assert len(decks) == len(set(decks))
    assert game.replayed() == game.state


@given(st.sampled_from(["count", "live", "tally"]), st.integers(2, 10))
def test_the_first_offer_with_its_defaults_always_leads_to_the_next_round(mode, players):
    game = commotion(f"{' '.join('ABCDEFGHIJ'[:players])} mode={mode}", tagged="w x y")
    for _ in range(60):
        game.do(game.offers()[0].line())
        if game.view["round"] == 3:
            return
    pytest.fail(f"Still at: {game.view['headline']}")


def assert_every_card_is_somewhere(round_):
    piles = {}
    cards = {player: [*h.front, *h.feeders, *h.playmakers] for player, h in round_.hands.items()}
    for play in round_.plays:
        piles.setdefault(play.pile, []).append(play.card)
        cards[play.player].append(play.card)
    assert all(Counter(held) == WHOLE_DECK for held in cards.values())
    assert [pile[-1] for pile in piles.values()] == [pile.top for pile in round_.arena.piles]
    for pile in piles.values():
        colour = pile[1].split()[0] if len(pile) > 1 else "red"
        assert tuple(pile) == run_of(colour)[: len(pile)]


def seat_view(game, name):
    offers = [offer.as_json() for offer in game.offers(name)]
    return {**game.view, "you": {"name": name, **game.you(name)}, "offers": offers}


@pytest.mark.parametrize(("players", "games"), [(2, 3), (6, 1), (10, 1)])
def test_bots_finish_games_with_all_52_cards_accounted_for(players, games):
    names = "ABCDEFGHIJ"[:players]
    seats = " ".join(f"{name} bot.{name}=fast" for name in names)
    for seed in range(games):
        game = commotion(f"{seats} mode=screen countdown=0 target=50", seed=seed)
        bots, plans = {name: Bot("fast", Random(f"{seed}{name}")) for name in names}, {}
        while not game.view["over"]:
            for name in names:
                if name not in plans and (move := bots[name].choose(seat_view(game, name))):
                    plans[name] = (game.now + move.delay, move.line)
            assert plans, "The round never ended"
            name = min(plans, key=plans.get)
            (game.now, line), state = plans.pop(name), game.state
            with suppress(Refusal):
                # The last card and the scoring come together, so look after each event.
                for event in game.do(line, by=name).events:
                    state = GAME.apply(state, event)
                    assert_every_card_is_somewhere(state.round)
        last = game.state.sheets[-1]
        assert sum(line.arena for line in last.lines) == len(game.view["replay"])
        assert_the_sheet_adds_up(game)
        assert game.replayed() == game.state
