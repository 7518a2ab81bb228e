"""What a keeper can do with tags now."""

from collections.abc import Iterator
from itertools import count

from device.games.catalog import GAMES
from device.games.offers import Choice, Field, Offer, choices_of
from device.games.players import MAX_NAME
from device.games.protocol import View
from device.games.tagging import MAX_DECK
from device.table.table_state import TableState
from device.tags.kinds import LIBRARY
from device.tags.meanings import CARDS

_CARD = Field("card", "Which card?", "choice", choices_of(CARDS))


def while_enrolling(enrolment: View) -> Iterator[Offer]:
    kind, tapped = enrolment["kind"], enrolment["tapped"]
    if kind == "audit":
        yield Offer("Replace the missing cards", ("enrol", "missing"))
    elif kind == "identify":
        if tapped:
            yield Offer("Forget this tag", ("forget", "tag"), confirm="Forget what this tag is?")
    else:
        if tapped:
            yield Offer("Back one", ("enrol", "back"))
        if kind != "tally":
            yield Offer("Skip", ("enrol", "skip"))
    yield Offer("Done", ("enrol", "done"))


def to_begin(table_state: TableState, decks: dict[str, int]) -> Iterator[Offer]:
    spare = next(str(number) for number in count(1) if str(number) not in decks)
    name = Field("deck", "The deck's name", "text", minimum=1, maximum=MAX_DECK, default=spare)
    yield Offer("Enrol a deck", ("enrol", "deck", name))
    yield Offer("Enrol a tally deck", ("enrol", "tally", name))
    if known := table_state.lobby.known:
        who = Field("player", "Whose badge?", "choice", choices_of(known))
    else:
        who = Field("player", "Whose badge?", "text", minimum=1, maximum=MAX_NAME)
    yield Offer("Enrol a badge", ("enrol", "badge", who))
    command = Field("command", "Which command?", "choice", _usual_commands())
    yield Offer("Enrol a command card", ("enrol", "command", command))
    yield Offer(f"Enrol {LIBRARY.label}", ("enrol", "library"))
    yield Offer("Identify a tag", ("identify",))
    if decks:
        deck = Field("deck", "Which deck?", "choice", choices_of(decks))
        yield Offer("Audit a deck", ("audit", deck))
        yield Offer("Replace a card", ("enrol", "card", deck, _CARD))
        yield Offer("Finish a deck", ("enrol", "rest", deck))
        yield Offer("Forget a deck", ("forget", "deck", deck), confirm="Forget all of its tags?")


def _usual_commands() -> tuple[Choice, ...]:
    """So that the buttons can make the usual cards with no typing."""
    games = GAMES.values()
    return (
        *dict.fromkeys(card for game in games for card in game.command_cards),
        Choice("undo", "Undo"),
        Choice("rematch", "Rematch"),
        *(Choice(f"new {game.name}", f"New {game.name.title()}") for game in games),
    )
