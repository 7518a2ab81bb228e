"""Cards as the choices of a menu."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from device.games.offers import Choice, Field
from device.games.perexod.cards import Card
from device.games.perexod.naming import reference
from device.games.perexod.pieces import COLOURS

LISTED_CARDS = 60  # from one pile: a menu of more is too long to scroll

_LONGEST_GIST = 90


def _gist(card: Card) -> str:
    said = " ".join(card.sentences()) or card.text or "The table rules on it."
    said = f"Day {card.day}. {said}" if card.day else said
    return said if len(said) <= _LONGEST_GIST else f"{said[: _LONGEST_GIST - 1]}…"


def labels(cards: Iterable[Card]) -> dict[Card, str]:
    """Each card's title. Those that share one are numbered, and say what they do."""
    different = dict.fromkeys(cards)
    sharing, so_far = Counter(card.key for card in different), Counter[str]()
    labelled = {}
    for card in different:
        so_far[card.key] += 1
        numbered = sharing[card.key] > 1 and f"{card.title} ({so_far[card.key]}): {_gist(card)}"
        labelled[card] = numbered or card.title
    return labelled


def by_reference(cards: Iterable[Card]) -> dict[str, Card]:
    return {reference(card): card for card in cards}


def card_choices(cards: Mapping[str, Card], *, coloured: bool = False) -> Iterator[Choice]:
    """With `coloured`, a card that asks for a colour comes once for each."""
    labelled = labels(cards.values())
    for key, card in cards.items():
        if coloured and card.uses("chosen"):
            title, rest = card.title, labelled[card].removeprefix(card.title)
            yield from (Choice(f"{key}:{each}", f"{title}: {each}{rest}") for each in COLOURS)
        else:
            yield Choice(key, labelled[card])


def newest(cards: Iterable[Card]) -> list[Card]:
    return list(islice(cards, LISTED_CARDS))


def unlisted(cards: Iterable[Card]) -> Iterator[Card]:
    """Those that `newest` leaves out."""
    return islice(cards, LISTED_CARDS, None)


def card_field(label: str, *choices: Choice) -> Field:
    return Field("card", label, "choice", choices, default=choices[0].value)
