"""Ready-made cards for a first game, and the stack that is made of them."""

from collections.abc import Mapping
from itertools import chain, count, islice
from random import Random

from device.games.perexod.card_events import StackShuffled
from device.games.perexod.cards import LAST_DAY, Card
from device.games.perexod.starter import STOCK
from device.games.perexod.state import OPENING_DRAWS, State

EVENT_DAYS = range(1, LAST_DAY)

# None needs a ruling, and none draws cards or changes the draws, so the stack's length is known.
# fmt: off
FIRST_GAME = tuple(STOCK[key] for key in (
    "welcome-basket", "sunflowers", "soup-kitchen",
    "postal-strike", "spring-rain",
    "strawberry-craze", "tax-collector", "parcel-post",
    "ripening", "collectors'-fair",
    "burst-bubble", "roundtrip",
    "flood", "harvest-supper",
    "double-red", "lucky-find", "rich-aunt", "fishing-trip", "mail-order", "magpie",
    "pass-the-hat", "outlaw's-justice", "moths", "hole-in-the-pocket", "alchemy",
    "left-in-the-sun", "wrong-suitcase", "latest-fashion", "yesterday's-news",
    "closing-down-sale", "overslept", "good-neighbours",
))
# fmt: on

_CARDS_TO_AN_EVENT = 4
_OWN_CHANCES_BY = 4  # the Day by which a player's own Chance is drawn, so that it gets played


def _drawn_by(day: int, players: int) -> int:
    """How many cards have been drawn at the end of that Day, if every turn draws one."""
    return players * (OPENING_DRAWS + day)


def ready_stack(state: State, written: list[int], chance: Random) -> StackShuffled:
    """A card for every draw of the week, with the players' `written` cards among them.

    One Event is laid on each Day beforehand, so that no skipped turn can leave a Day without one.
    """
    players, numbers = len(state.active), count(state.next_number)
    size = _drawn_by(EVENT_DAYS[-1], players)
    events = [card for card in FIRST_GAME if card.kind == "event"]
    chances = [card for card in FIRST_GAME if card.kind == "chance"]
    chance.shuffle(events)
    laid = [next(card for card in events if card.day == day) for day in EVENT_DAYS]
    spare = [card for card in events if card not in laid][: size // _CARDS_TO_AN_EVENT]
    borrowed = {next(numbers): card for card in spare}
    timed = {number: state.cards[number] for number in written} | borrowed
    places = _in_good_time(timed, size, players, chance)
    rounds = chain.from_iterable(chance.sample(chances, len(chances)) for _ in count())
    free = [place for place in range(size) if place not in places]
    for place, card in zip(free, islice(rounds, len(free)), strict=True):
        places[place] = next(numbers)
        borrowed[places[place]] = card
    return StackShuffled(
        tuple(places[place] for place in range(size)),
        tuple(borrowed.items()),
        tuple((next(numbers), card) for card in laid),
    )


def _in_good_time(
    cards: Mapping[int, Card], size: int, players: int, chance: Random
) -> dict[int, int]:
    """Card numbers by place in the stack: anywhere that is drawn by their Day, if there is room."""
    due = {number: card.day or _OWN_CHANCES_BY for number, card in cards.items()}
    places: dict[int, int] = {}
    for number in sorted(chance.sample([*due], len(due)), key=due.__getitem__):
        free = [place for place in range(size) if place not in places]
        in_time = [place for place in free if place < _drawn_by(due[number], players)]
        places[chance.choice(in_time or free[:1])] = number
    return places


def printed_cards_left(state: State) -> int:
    """About how many are in a stack on paper that was made from one printed set."""
    drawn = _drawn_by(state.day - 1, len(state.active)) + len(state.gone)
    return len(FIRST_GAME) - len(EVENT_DAYS) - drawn


def draws_to_come(state: State) -> int:
    """Until the end of Day 6, by today's rule."""
    today = sum(player not in state.gone for player in state.active)
    later = len(state.seated) * (EVENT_DAYS[-1] - state.day)
    return (today + later) * int(state.rule("draws"))
