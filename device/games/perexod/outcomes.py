"""What a card or a ruling did. These are stored, so a replay never reads a card's effects."""

from dataclasses import dataclass

from device.games.perexod.pieces import Pieces
from device.games.perexod.vocabulary import BANS
from device.games.players import Names, PlayerId
from device.games.protocol import Event
from device.games.text import listing, plural


@dataclass(frozen=True)
class Outcome(Event):
    source: int | None  # the card's number; None for the table's ruling

    @property
    def lead(self) -> str:
        return "Ruling: " if self.source is None else ""


@dataclass(frozen=True)
class PiecesMoved(Outcome):
    kind = "pieces moved"

    changes: tuple[tuple[PlayerId, Pieces], ...]

    def describe(self, names: Names) -> str:
        def said(change: Pieces) -> str:
            gained = Pieces(*(max(count, 0) for count in change))
            sides = (("gains", gained), ("loses", gained.minus(change)))
            return ", and ".join(f"{verb} {side.spoken}" for verb, side in sides if side.total)

        return self.lead + " ".join(f"{names[who]} {said(change)}." for who, change in self.changes)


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
        span = "from now on" if self.permanent else "today"
        return f"{self.lead}{self.colour.capitalize()} costs {self.price} {span}."


@dataclass(frozen=True)
class Banned(Outcome):
    kind = "banned"

    ban: str
    players: tuple[PlayerId, ...] | None  # None is everyone

    def covers(self, player: PlayerId) -> bool:
        return self.players is None or player in self.players

    def describe(self, names: Names) -> str:
        if self.players is not None:
            return f"{names.listing(self.players)} may not {BANS[self.ban]} today."
        if self.ban == "bank":
            return "The bank is closed today."
        return f"Nobody may {BANS[self.ban]} today."


@dataclass(frozen=True)
class RuleSet(Outcome):
    kind = "rule set"

    rule: str
    value: str

    def describe(self, names: Names) -> str:
        if self.rule == "direction":
            return f"Turns go {self.value} today."
        if self.rule == "limit":
            return f"The deal limit is {self.value} today."
        return f"Each turn draws {plural(int(self.value), 'card')} today."


@dataclass(frozen=True)
class HandsPassed(Outcome):
    kind = "hands passed"
    reveals = True

    moves: tuple[tuple[PlayerId, PlayerId], ...]  # from, to

    def describe(self, names: Names) -> str:
        moves = (f"{names[giver]} to {names[taker]}" for giver, taker in self.moves)
        return f"Hands pass from {listing(moves)}."


@dataclass(frozen=True)
class Discarded(Outcome):
    kind = "discarded"

    player: PlayerId
    numbers: tuple[int, ...]

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} discards {plural(len(self.numbers), 'card')}."


@dataclass(frozen=True)
class HandledOnPaper(Outcome):
    """A draw or a discard that players make with real cards."""

    kind = "handled on paper"

    players: tuple[PlayerId, ...]
    task: str  # "draw 2 cards"

    def describe(self, names: Names) -> str:
        return f"{names.listing(self.players)}: {self.task}."


@dataclass(frozen=True)
class SkipOrdered(Outcome):
    kind = "skip ordered"

    players: tuple[PlayerId, ...]

    def describe(self, names: Names) -> str:
        return f"{names.listing(self.players)} will miss a turn."


@dataclass(frozen=True)
class LawRepealed(Outcome):
    kind = "law repealed"

    number: int
    title: str

    def describe(self, names: Names) -> str:
        return f"The Law “{self.title}” is repealed."


@dataclass(frozen=True)
class EffectFailed(Outcome):
    kind = "effect failed"

    reason: str
    players: tuple[PlayerId, ...] = ()  # when it failed for these alone

    def describe(self, names: Names) -> str:
        whom = f" for {names.listing(self.players)}" if self.players else ""
        return f"{self.reason}, so that effect does nothing{whom}."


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
