"""What a keeper can do with tags now."""

from collections.abc import Iterator
from itertools import count

from device.games.commotion.decks import MAX_DECK
from device.games.offers import Choice, Field, Offer, choices_of
from device.games.players import MAX_NAME
from device.games.protocol import View
from device.table.sitting import Sitting
from device.tags.meanings import CARDS

# So that buttons can make the usual cards with no typing.
USUAL_COMMANDS = (
    Choice("vote good", "Vote good"),
    Choice("vote bad", "Vote bad"),
    Choice("vote yes", "Vote yes"),
    Choice("vote no", "Vote no"),
    *(
        Choice(line, line.capitalize())
        for line in ("undo", "roll", "go", "stop", "out", "score", "pass", "challenge", "rematch")
    ),
    *(Choice(f"new {game}", f"New {game.title()}") for game in ("commotion", "notion", "perexod")),
)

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


def to_begin(sitting: Sitting, decks: dict[str, int]) -> Iterator[Offer]:
    spare = next(str(number) for number in count(1) if str(number) not in decks)
    name = Field("deck", "The deck's name", "text", minimum=1, maximum=MAX_DECK, default=spare)
    yield Offer("Enrol a deck", ("enrol", "deck", name))
    yield Offer("Enrol a tally deck", ("enrol", "tally", name))
    if known := sitting.lobby.known:
        who = Field("player", "Whose badge?", "choice", choices_of(known))
    else:
        who = Field("player", "Whose badge?", "text", minimum=1, maximum=MAX_NAME)
    yield Offer("Enrol a badge", ("enrol", "badge", who))
    command = Field("command", "Which command?", "choice", USUAL_COMMANDS)
    yield Offer("Enrol a command card", ("enrol", "command", command))
    yield Offer("Enrol Perexod cards", ("enrol", "library"))
    yield Offer("Identify a tag", ("identify",))
    if decks:
        deck = Field("deck", "Which deck?", "choice", choices_of(decks))
        yield Offer("Audit a deck", ("audit", deck))
        yield Offer("Replace a card", ("enrol", "card", deck, _CARD))
        yield Offer("Finish a deck", ("enrol", "rest", deck))
        yield Offer("Forget a deck", ("forget", "deck", deck), confirm="Forget all of its tags?")
