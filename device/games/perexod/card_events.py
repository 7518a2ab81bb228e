"""Where cards go. An event names its card in the log only if that made the card public."""

from dataclasses import dataclass
from typing import Literal

from device.common.messages import Joined, Message, Plural
from device.games.perexod.cards import Card
from device.games.perexod.pieces import COLOUR_NAMES
from device.games.perexod.translatable import translatable
from device.games.players import Actor, Names, PlayerId
from device.games.protocol import Event


@dataclass(frozen=True)
class CardEvent(Event):
    pass


@dataclass(frozen=True)
class CardDrafted(CardEvent):
    kind = "card drafted"

    player: PlayerId
    number: int
    card: Card
    edited: bool = False  # the draft of this number has a new face

    def describe(self, names: Names) -> str:
        if self.edited:
            return Message("{name} changed a draft.", name=names[self.player])
        return Message("{name} has a new card ready.", name=names[self.player])


@dataclass(frozen=True)
class CardScrapped(CardEvent):
    kind = "card scrapped"

    player: PlayerId
    number: int

    def describe(self, names: Names) -> str:
        return Message("{name} scrapped a draft.", name=names[self.player])


@dataclass(frozen=True)
class CardShown(CardEvent):
    """A real card is made known to the table, without being played."""

    kind = "card shown"
    reveals = True

    player: PlayerId
    number: int
    card: Card

    def describe(self, names: Names) -> str:
        # Translators: {card} is a title and what the card says. It brings its own full stop.
        return Message(
            "{name} showed the card {card}", name=names[self.player], card=self.card.summary()
        )


@dataclass(frozen=True)
class CardTapped(CardEvent):
    kind = "card tapped"

    card: Card

    def describe(self, names: Names) -> str:
        return Message("A card was tapped. It stays hidden until it is played.")


@dataclass(frozen=True)
class StackShuffled(CardEvent):
    kind = "stack shuffled"

    order: tuple[int, ...]  # the top first
    borrowed: tuple[tuple[int, Card], ...]  # from the library, for those who wrote too few
    laid: tuple[tuple[int, Card], ...] = ()  # Events put face down on their Days, not in the stack

    def describe(self, names: Names) -> str:
        laid = Message("One Event lies face down on each Day.") if self.laid else None
        return Joined([self._shuffled(), laid])

    def _shuffled(self) -> Message:
        count = len(self.order)
        if not self.borrowed:
            return Plural(
                "The stack is shuffled: {count} card.",
                "The stack is shuffled: {count} cards.",
                count,
            )
        return Plural(
            "The stack is shuffled: {count} card, {borrowed} of them from the library.",
            "The stack is shuffled: {count} cards, {borrowed} of them from the library.",
            count,
            borrowed=len(self.borrowed),
        )


@dataclass(frozen=True)
class CardAdded(CardEvent):
    kind = "card added"

    player: PlayerId
    number: int
    card: Card
    position: int

    def describe(self, names: Names) -> str:
        return Message("{name} added a card to the stack.", name=names[self.player])


@dataclass(frozen=True)
class CardDrawn(CardEvent):
    kind = "card drawn"
    reveals = True

    player: PlayerId
    number: int
    place: Literal["hand", "cell", "now", "never"]
    day: int | None = None

    def describe(self, names: Names) -> str:
        name = names[self.player]
        if self.place == "hand":
            return Message("{name} drew a Chance.", name=name)
        if self.place == "now":
            return Message("{name} drew an Event for today.", name=name)
        if self.day is None:
            return Message(
                "{name} drew an Event whose Day has passed. It never happens.", name=name
            )
        return Message("{name} drew an Event, face down for Day {day}.", name=name, day=self.day)


@dataclass(frozen=True)
class EventHappened(CardEvent):
    kind = "event happened"
    reveals = True

    number: int
    card: Card

    def describe(self, names: Names) -> str:
        return Message("Event {card}", card=self.card.summary())


def sender_of(actor: Actor) -> str:
    return actor.source if actor.seat is None else f"seat {actor.seat}"


# By whether it has one target, and whether it has a colour.
_PLAYED = {
    (False, False): translatable("{name} played a Chance on all."),
    (False, True): translatable("{name} played a Chance on all, choosing {colour}."),
    (True, False): translatable("{name} played a Chance on {target}."),
    (True, True): translatable("{name} played a Chance on {target}, choosing {colour}."),
}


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
        said = {"name": names[self.player]}
        if self.colour:
            said["colour"] = COLOUR_NAMES[self.colour]
        if self.target is not None:
            said["target"] = names[self.target]
        played = _PLAYED["target" in said, "colour" in said]
        return Joined([played(**said), self.card.summary()])


@dataclass(frozen=True)
class LawFired(CardEvent):
    kind = "law fired"

    number: int
    card: Card

    def describe(self, names: Names) -> str:
        card = self.card.summary(as_law=True)
        if self.card.effects:
            return Message("Law {card}", card=card)
        return Message("Remember the Law {card}", card=card)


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
