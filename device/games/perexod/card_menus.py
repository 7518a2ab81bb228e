"""Cards as the choices of a menu."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from device.common.messages import Joined, Message
from device.games.offers import Choice, Field
from device.games.perexod.cards import Card
from device.games.perexod.naming import reference
from device.games.perexod.pieces import COLOUR_NAMES, COLOURS

LISTED_CARDS = 60  # from one pile: a menu of more is too long to scroll

_LONGEST_GIST = 90


def _gist(card: Card) -> Message:
    """Enough of what it does to tell it from another card of the same title."""
    said = card.sentences()
    if not said:
        cut = len(card.text) > _LONGEST_GIST and not isinstance(card.text, Message)
        text = f"{card.text[: _LONGEST_GIST - 1]}…" if cut else card.text
        said = [text or Message("The table rules on it.")]
    elif len(said) > 1 and sum(map(len, said)) > _LONGEST_GIST:
        said = [said[0], "…"]
    return Joined([Message("Day {day}.", day=card.day) if card.day else None, *said])


def namesakes(cards: Iterable[Card]) -> dict[Card, int]:
    """Numbers from 1 for the different cards that share a title, whatever their order."""
    different = set(cards)
    sharing, so_far = Counter(card.key for card in different), Counter[str]()
    numbers = {}
    for card in sorted((each for each in different if sharing[each.key] > 1), key=reference):
        so_far[card.key] += 1
        numbers[card] = so_far[card.key]
    return numbers


def card_label(card: Card, number: int | None, colour: str | None = None) -> str:
    """Its title. With a `number` from `namesakes`, it also says what the card does."""
    title = card.title
    if colour:
        title = Message("{title}: {colour}", title=title, colour=COLOUR_NAMES[colour])
    if number is None:
        return title
    return Message("{title} ({number}): {gist}", title=title, number=number, gist=_gist(card))


def by_reference(cards: Iterable[Card]) -> dict[str, Card]:
    return {reference(card): card for card in cards}


def card_choices(cards: Mapping[str, Card], *, coloured: bool = False) -> Iterator[Choice]:
    """With `coloured`, a card that asks for a colour comes once for each."""
    numbers = namesakes(cards.values())
    for key, card in cards.items():
        number = numbers.get(card)
        if coloured and card.uses("chosen"):
            yield from (Choice(f"{key}:{each}", card_label(card, number, each)) for each in COLOURS)
        else:
            yield Choice(key, card_label(card, number))


def newest(cards: Iterable[Card]) -> list[Card]:
    return list(islice(cards, LISTED_CARDS))


def unlisted(cards: Iterable[Card]) -> Iterator[Card]:
    """Those that `newest` leaves out."""
    return islice(cards, LISTED_CARDS, None)


def card_field(label: str, *choices: Choice) -> Field:
    return Field("card", label, "choice", choices, default=choices[0].value)
