"""Ready-made cards: nobody writes, the stack lasts, and every Day has an Event."""

from collections import Counter
from random import Random

import pytest

from device.games.perexod import GAME
from device.games.perexod.card_events import CardDrawn, EventHappened, StackShuffled
from device.games.perexod.events import DayBegan, TurnBegan, TurnSkipped
from device.games.perexod.first_game import FIRST_GAME
from tests.support.perexod import NAMES, begin, finish_day, go_to, opened, titles
from tests.support.rules import Rules
from tests.support.tables import play
from tests.support.thorough import cases

READY = "cards=screen stack=ready"


def started(count, seed=0):
    return Rules(GAME, f"{' '.join(NAMES[:count])} {READY}", seed=seed)


def take_baskets(game):
    game.do(*(f"take {name} 6 red" for name in game.names.of(game.state.active)))


def of_kind(game, kind):
    return [event for event in game.events if isinstance(event, kind)]


def events_by_day(game):
    happened = {}
    for event in game.events:
        if isinstance(event, DayBegan):
            today = happened[event.day] = []
        elif isinstance(event, EventHappened):
            today.append(event.card)
    return happened


def play_a_card(game, luck):
    """Whoever can make people miss a turn does so, often to everyone."""
    name = luck.choice(game.names.of(game.state.active))
    plays = [offer for offer in game.offers(name) if offer.verb == "chance"]
    skips = [offer for offer in plays if "overslept" in offer.words[2]]
    if plays:
        offer = luck.choice(skips or plays)
        answers = {field.name: luck.choice(field.choices).value for field in offer.fields}
        game.do(offer.line(answers), by=name)


def test_the_set_needs_no_ruling_and_has_events_for_every_day():
    days = Counter(card.day for card in FIRST_GAME)
    assert min(days[day] for day in range(1, 7)) >= 2 and days[None] >= 16
    assert all(card.effects for card in FIRST_GAME)
    assert not [e for card in FIRST_GAME for e in card.effects if "draw" in e]


@pytest.mark.parametrize("count", cases(range(2, 9), thorough=[5, 6, 7]))
def test_every_day_has_an_event_and_every_turn_a_card(count):
    stacks, weeks, skipped = set(), set(), 0
    for seed in range(12):
        game, luck = started(count, seed), Random(seed)
        take_baskets(game)
        while not game.view["over"]:
            begin(game)
            assert not game.view["needs_cards"]
            if game.view["turn"]:
                play_a_card(game, luck)
                game.do("end")
        happened = events_by_day(game)
        assert [day for day, cards in happened.items() if cards] == [1, 2, 3, 4, 5, 6]
        before_day_7 = game.events[: game.events.index(DayBegan(7))]
        turns = sum(isinstance(event, TurnBegan) for event in before_day_7)
        assert len(of_kind(game, CardDrawn)) == 2 * count + turns
        assert set(game.state.cards.values()) <= set(FIRST_GAME)
        (shuffled,) = of_kind(game, StackShuffled)
        stacks.add(tuple(game.state.cards[number] for number in shuffled.order))
        weeks.add(repr(happened))
        skipped += len(of_kind(game, TurnSkipped))
    assert game.replayed() == game.state
    assert len(stacks) == 12 and len(weeks) >= 10 and skipped


def test_a_day_has_its_event_though_nobody_ever_has_a_turn():
    game = started(2)
    game.do('write A event Sleep day=1 effects="skip all"', by="A")
    take_baskets(game)
    while "Sleep" not in [card["title"] for card in game.view["today"]] or game.view["ballot"]:
        begin(game) if game.view["ballot"] else game.do("end")
    game.do("propose sleep", "hands yes A B")
    while not game.view["over"]:
        begin(game) if game.view["ballot"] else game.do("end")
    assert len(of_kind(game, TurnBegan)) <= 2
    assert all(events_by_day(game)[day] for day in range(1, 7))


def test_nobody_is_asked_to_write():
    game = started(3)
    assert game.view["ready_stack"] and game.you("A")["to_write"] == 0
    assert game.view["headline"].startswith("Take a basket")
    assert [offer.confirm for offer in game.offers("A") if offer.verb == "take"] == [None]
    assert not Rules(GAME, "A B cards=screen").view["ready_stack"]


@pytest.mark.parametrize("count", [2, 8])
@pytest.mark.parametrize("face", ["chance {}", "event {} day=1", "event {} day=6"])
def test_drafts_written_anyway_are_drawn_or_kept(count, face):
    game = started(count)
    for name in NAMES[:count]:
        game.do(*(f"write {name} {face.format(f'Own{n}')}" for n in range(5)), by=name)
    take_baskets(game)
    go_to(game, 7)
    drawn = [game.state.cards[event.number].title for event in of_kind(game, CardDrawn)]
    assert sum(title.startswith("Own") for title in drawn) == 4 * count
    assert "never" not in [event.place for event in of_kind(game, CardDrawn)]
    assert titles(game, "A", "drafts") == ["Own4"]


def test_cards_are_asked_for_once_a_latecomer_makes_the_stack_too_short():
    game = started(2)
    take_baskets(game)
    game.do("join C")
    assert not game.view["needs_cards"]
    go_to(game, 5)
    assert game.view["needs_cards"]


@pytest.mark.parametrize(("count", "first_asked"), [(2, None), (3, None), (4, 4), (8, 1)])
def test_on_paper_cards_are_asked_for_when_one_printed_set_runs_low(count, first_asked):
    game, asked = opened(*[(6, 0, 0)] * count, options="stack=ready"), []
    while not game.view["over"]:
        begin(game)
        asked += [game.view["round"]] * game.view["needs_cards"]
        game.do("end")
    assert min(asked, default=None) == first_asked


def test_a_rematch_keeps_the_choice(table):
    assert play(table, f"new perexod Ann Bo {READY}", "rematch")["ready_stack"]


def test_skipped_names_those_passed_over_until_the_next_turn_ends():
    game = opened((1, 0, 0), (2, 0, 0), (3, 0, 0), (4, 0, 0))
    game.do("begin", "chance A overslept on B", "chance A overslept on C")
    assert game.view["skipped"] == []
    game.do("end")
    assert (game.view["turn"], game.view["skipped"]) == ("D", ["B", "C"])
    game.do("end", "begin")
    assert game.view["skipped"] == []
    game.do("chance A overslept on D", "end", "end", "end", "begin")
    assert (game.view["round"], game.view["skipped"]) == (3, ["D"])
    go_to(game, 7)
    game.do("begin", "chance A overslept on D")
    finish_day(game)
    assert game.view["over"] and game.view["skipped"] == []
