"""What a card or a ruling did. These are stored, so a replay never reads a card's effects."""

from dataclasses import dataclass

from device.common.messages import Joined, Message, Plural
from device.common.stored_text import StoredText
from device.games.perexod.pieces import COLOUR_SUBJECTS, Pieces
from device.games.perexod.translatable import translatable
from device.games.players import Names, PlayerId
from device.games.protocol import Event
from device.games.text import listing

_COSTS_FOR_GOOD = translatable("{colour} costs {price} from now on.")
_COSTS_TODAY = translatable("{colour} costs {price} today.")
_ALL_BANNED = {
    "bank": Message("The bank is closed today."),
    "trades": Message("Nobody may trade with players today."),
    "chances": Message("Nobody may play Chances today."),
    "proposals": Message("Nobody may propose Laws today."),
    "cards": Message("Nobody may add new cards today."),
}
_SOME_BANNED = {
    # Translators: {names} is one name or several.
    "bank": translatable("{names} may not use the bank today."),
    "trades": translatable("{names} may not trade with players today."),
    "chances": translatable("{names} may not play Chances today."),
    "proposals": translatable("{names} may not propose Laws today."),
    "cards": translatable("{names} may not add new cards today."),
}
_DIRECTIONS = {
    "clockwise": Message("Turns go clockwise today."),
    "anticlockwise": Message("Turns go anticlockwise today."),
}


@dataclass(frozen=True)
class Outcome(Event):
    source: int | None  # the card's number; None for the table's ruling

    def attributed(self, said: Message) -> Message:
        return Message("Ruling: {outcome}", outcome=said) if self.source is None else said


def _gains_and_losses(name: str, change: Pieces) -> Message:
    gained = Pieces(*(max(count, 0) for count in change))
    lost = gained.minus(change)
    if not lost.total:
        return Message("{name} gains {pieces}.", name=name, pieces=gained.spoken)
    if not gained.total:
        return Message("{name} loses {pieces}.", name=name, pieces=lost.spoken)
    return Message(
        "{name} gains {gained}, and loses {lost}.",
        name=name,
        gained=gained.spoken,
        lost=lost.spoken,
    )


@dataclass(frozen=True)
class PiecesMoved(Outcome):
    kind = "pieces moved"

    changes: tuple[tuple[PlayerId, Pieces], ...]

    def describe(self, names: Names) -> str:
        said = (_gains_and_losses(names[player], change) for player, change in self.changes)
        return self.attributed(Joined(said))


@dataclass(frozen=True)
class PriceMoved(Outcome):
    kind = "price moved"

    colour: str
    step: int
    permanent: bool
    price: int

    def repeats(self, other: "PriceMoved") -> bool:
        return (self.source, self.colour, self.step) == (other.source, other.colour, other.step)

    def describe(self, names: Names) -> str:
        costs = _COSTS_FOR_GOOD if self.permanent else _COSTS_TODAY
        return self.attributed(costs(colour=COLOUR_SUBJECTS[self.colour], price=self.price))


@dataclass(frozen=True)
class Banned(Outcome):
    kind = "banned"

    ban: str
    players: tuple[PlayerId, ...] | None  # None is everyone

    def covers(self, player: PlayerId) -> bool:
        return self.players is None or player in self.players

    def describe(self, names: Names) -> str:
        if self.players is None:
            return _ALL_BANNED[self.ban]
        return _SOME_BANNED[self.ban](names=names.listing(self.players))


@dataclass(frozen=True)
class RuleSet(Outcome):
    kind = "rule set"

    rule: str
    value: str

    def describe(self, names: Names) -> str:
        if self.rule == "direction":
            return _DIRECTIONS[self.value]
        if self.rule == "limit":
            return Message("The deal limit is {number} today.", number=self.value)
        return Plural(
            "Each turn draws {count} card today.",
            "Each turn draws {count} cards today.",
            int(self.value),
        )


@dataclass(frozen=True)
class HandsPassed(Outcome):
    kind = "hands passed"
    reveals = True

    moves: tuple[tuple[PlayerId, PlayerId], ...]  # from, to

    def describe(self, names: Names) -> str:
        pairs = (
            Message("{giver} to {taker}", giver=names[giver], taker=names[taker])
            for giver, taker in self.moves
        )
        return Message("Hands pass from {pairs}.", pairs=listing(pairs))


@dataclass(frozen=True)
class Discarded(Outcome):
    kind = "discarded"

    player: PlayerId
    numbers: tuple[int, ...]

    def describe(self, names: Names) -> str:
        return Plural(
            "{name} discards {count} card.",
            "{name} discards {count} cards.",
            len(self.numbers),
            name=names[self.player],
        )


@dataclass(frozen=True)
class HandledOnPaper(Outcome):
    """A draw or a discard that players make with real cards."""

    kind = "handled on paper"

    players: tuple[PlayerId, ...]
    task: StoredText  # "draw 2 cards"

    def describe(self, names: Names) -> str:
        return Message("{names}: {task}.", names=names.listing(self.players), task=self.task)


@dataclass(frozen=True)
class SkipOrdered(Outcome):
    kind = "skip ordered"

    players: tuple[PlayerId, ...]

    def describe(self, names: Names) -> str:
        return Plural(
            "{names} will miss a turn.",
            "{names} will miss a turn.",
            len(self.players),
            names=names.listing(self.players),
        )


@dataclass(frozen=True)
class LawRepealed(Outcome):
    kind = "law repealed"

    number: int
    title: StoredText

    def describe(self, names: Names) -> str:
        return Message("The Law “{title}” is repealed.", title=self.title)


@dataclass(frozen=True)
class EffectFailed(Outcome):
    kind = "effect failed"

    reason: StoredText  # with no full stop: "The stack is empty"
    players: tuple[PlayerId, ...] = ()  # when it failed for these alone

    def describe(self, names: Names) -> str:
        if not self.players:
            # Translators: {reason} is a whole clause, such as "The stack is empty".
            return Message("{reason}, so that effect does nothing.", reason=self.reason)
        return Message(
            "{reason}, so that effect does nothing for {names}.",
            reason=self.reason,
            names=names.listing(self.players),
        )


OUTCOMES: tuple[type[Event], ...] = (
    PiecesMoved,
    PriceMoved,
    Banned,
    RuleSet,
    HandsPassed,
    Discarded,
    HandledOnPaper,
    SkipOrdered,
    LawRepealed,
    EffectFailed,
)
