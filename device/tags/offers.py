"""What a keeper can do with tags now."""

from collections.abc import Iterable, Iterator
from itertools import count

from device.common.messages import Message
from device.games.catalog import GAMES
from device.games.commands import line_of
from device.games.offers import Choice, Field, Offer, choices_of
from device.games.players import MAX_NAME
from device.games.protocol import AnyGame
from device.games.tagging import MAX_DECK
from device.table.table_state import TableState
from device.table.views import EnrolmentView
from device.tags.decks import CARDS
from device.tags.kinds import DECK, LIBRARY

_CARD = Field(
    "card",
    Message("Which card?"),
    "choice",
    tuple(Choice(card, DECK.label(card)) for card in CARDS),
)


def while_enrolling(enrolment: EnrolmentView) -> Iterator[Offer]:
    kind, tapped = enrolment["kind"], enrolment["tapped"]
    if kind == "audit":
        yield Offer(Message("Replace the missing cards"), ("enrol", "missing"))
    elif kind == "identify":
        if tapped:
            yield Offer(
                Message("Forget this tag"),
                ("forget", "tag"),
                confirm=Message("Forget the tag that was tapped last?"),
            )
    else:
        if tapped:
            yield Offer(Message("Back one"), ("enrol", "back"))
        if kind != "tally":
            yield Offer(Message("Skip"), ("enrol", "skip"))
    yield Offer(Message("Done"), ("enrol", "done"))


def to_begin(table_state: TableState, decks: dict[str, int]) -> Iterator[Offer]:
    spare = next(str(number) for number in count(1) if str(number) not in decks)
    name = Field(
        "deck", Message("The deck's name"), "text", minimum=1, maximum=MAX_DECK, default=spare
    )
    yield Offer(Message("Enrol a deck"), ("enrol", "deck", name))
    yield Offer(Message("Enrol a count-only deck"), ("enrol", "tally", name))
    if known := table_state.lobby.known:
        who = Field("player", Message("Whose badge?"), "choice", choices_of(known))
    else:
        who = Field("player", Message("Whose badge?"), "text", minimum=1, maximum=MAX_NAME)
    yield Offer(Message("Enrol a badge"), ("enrol", "badge", who))
    command = Field(
        "command", Message("Which command?"), "choice", usual_commands(table_state.lobby.games)
    )
    yield Offer(Message("Enrol a command card"), ("enrol", "command", command))
    yield Offer(Message("Enrol {cards}", cards=LIBRARY.label), ("enrol", "library"))
    yield Offer(Message("Identify a tag"), ("identify",))
    if decks:
        deck = Field("deck", Message("Which deck?"), "choice", choices_of(decks))
        yield Offer(Message("Audit a deck"), ("audit", deck))
        yield Offer(Message("Replace a card"), ("enrol", "card", deck, _CARD))
        yield Offer(Message("Finish a deck"), ("enrol", "rest", deck))
        yield Offer(
            Message("Forget a deck"),
            ("forget", "deck", deck),
            confirm=Message(
                "Forget all the tags of the deck {deck}?", deck=Message("that you chose")
            ),
        )


def usual_commands(games: Iterable[AnyGame] = ()) -> tuple[Choice, ...]:
    """So that the buttons can make the usual cards with no typing."""
    return (
        *dict.fromkeys(card for game in GAMES.values() for card in game.command_cards),
        Choice("undo", Message("Undo")),
        Choice("rematch", Message("Rematch")),
        *(
            Choice(
                line_of("new", game.key, *game.preset_words),
                Message("New {game}", game=game.short_title),
            )
            for game in games
        ),
    )
