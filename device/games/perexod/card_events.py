"""Where cards go. An event names its card in the log only if that made the card public."""

from dataclasses import dataclass
from typing import Literal

from device.games.perexod.cards import Card
from device.games.players import Actor, Names, PlayerId
from device.games.protocol import Event
from device.games.text import plural


@dataclass(frozen=True)
class CardEvent(Event):
    pass


@dataclass(frozen=True)
class CardDrafted(CardEvent):
    kind = "card drafted"

    player: PlayerId
    number: int
    card: Card

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} has a new card ready."


@dataclass(frozen=True)
class CardScrapped(CardEvent):
    kind = "card scrapped"

    player: PlayerId
    number: int

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} scrapped a draft."


@dataclass(frozen=True)
class CardShown(CardEvent):
    """A real card is made known to the table, without being played."""

    kind = "card shown"
    reveals = True

    player: PlayerId
    number: int
    card: Card

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} showed the card {self.card.summary()}"


@dataclass(frozen=True)
class CardTapped(CardEvent):
    kind = "card tapped"

    card: Card

    def describe(self, names: Names) -> str:
        return "A card was tapped. It stays hidden until it is played."


@dataclass(frozen=True)
class StackShuffled(CardEvent):
    kind = "stack shuffled"

    order: tuple[int, ...]  # the top first
    borrowed: tuple[tuple[int, Card], ...]  # from the library, for those who wrote too few

    def describe(self, names: Names) -> str:
        borrowed = f", {len(self.borrowed)} of them from the library" if self.borrowed else ""
        return f"The stack is shuffled: {plural(len(self.order), 'card')}{borrowed}."


@dataclass(frozen=True)
class CardAdded(CardEvent):
    kind = "card added"

    player: PlayerId
    number: int
    card: Card
    position: int

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} added a card to the stack."


@dataclass(frozen=True)
class CardDrawn(CardEvent):
    kind = "card drawn"
    reveals = True

    player: PlayerId
    number: int
    place: Literal["hand", "cell", "now", "never"]
    day: int | None = None

    def describe(self, names: Names) -> str:
        drawn = {
            "hand": "a Chance",
            "cell": f"an Event, face down for Day {self.day}",
            "now": "an Event for today",
            "never": "an Event whose Day has passed. It never happens",
        }
        return f"{names[self.player]} drew {drawn[self.place]}."


@dataclass(frozen=True)
class EventHappened(CardEvent):
    kind = "event happened"
    reveals = True

    number: int
    card: Card

    def describe(self, names: Names) -> str:
        return f"Event {self.card.summary()}"


def sender_of(actor: Actor) -> str:
    return actor.source if actor.seat is None else f"seat {actor.seat}"


@dataclass(frozen=True)
class ChancePlayed(CardEvent):
    kind = "chance played"
    reveals = True

    number: int
    card: Card
    player: PlayerId
    target: PlayerId | None  # None is all
    colour: str | None = None
    sender: str = ""  # who entered a real card, as `sender_of` gives it

    def describe(self, names: Names) -> str:
        target = "all" if self.target is None else names[self.target]
        colour = f", choosing {self.colour}" if self.colour else ""
        return f"{names[self.player]} played a Chance on {target}{colour}. {self.card.summary()}"


@dataclass(frozen=True)
class LawFired(CardEvent):
    kind = "law fired"

    number: int
    card: Card

    def describe(self, names: Names) -> str:
        lead = "Law" if self.card.effects else "Remember the Law"
        return f"{lead} {self.card.summary(as_law=True)}"


CARD_EVENTS: tuple[type[Event], ...] = (
    CardDrafted,
    CardScrapped,
    CardShown,
    CardTapped,
    StackShuffled,
    CardAdded,
    CardDrawn,
    EventHappened,
    ChancePlayed,
    LawFired,
)
