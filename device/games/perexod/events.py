"""The week as it is stored: Days, turns, deals, and who comes and goes."""

from dataclasses import dataclass

from device.common.messages import Joined, Message
from device.common.stored_text import StoredText
from device.games.perexod.cards import Card
from device.games.perexod.pieces import Pieces
from device.games.players import Names, PlayerId
from device.games.protocol import Event


@dataclass(frozen=True)
class Started(Event):
    kind = "started"

    players: tuple[PlayerId, ...]
    cards: str
    weight: str
    library: tuple[tuple[str, Card], ...] = ()  # the invented cards that the menus list
    stack: str = "own"

    def describe(self, names: Names) -> str:
        return Message("Perexod begins for {names}.", names=names.listing(self.players))


@dataclass(frozen=True)
class BasketTaken(Event):
    kind = "basket taken"

    player: PlayerId
    pieces: Pieces

    def describe(self, names: Names) -> str:
        return Message("{name} took {pieces}.", name=names[self.player], pieces=self.pieces.spoken)


@dataclass(frozen=True)
class DayBegan(Event):
    kind = "day began"

    day: int

    def describe(self, names: Names) -> str:
        return Message("Day {day} dawns.", day=self.day)


@dataclass(frozen=True)
class MorningEnded(Event):
    kind = "morning ended"


@dataclass(frozen=True)
class TurnBegan(Event):
    kind = "turn began"

    player: PlayerId

    def describe(self, names: Names) -> str:
        return Message("It is {name}'s turn.", name=names[self.player])


@dataclass(frozen=True)
class TurnSkipped(Event):
    kind = "turn skipped"

    player: PlayerId

    def describe(self, names: Names) -> str:
        return Message("{name} misses this turn.", name=names[self.player])


@dataclass(frozen=True)
class TurnEnded(Event):
    kind = "turn ended"

    player: PlayerId

    def describe(self, names: Names) -> str:
        return Message("{name}'s turn ended.", name=names[self.player])


@dataclass(frozen=True)
class Standing:
    player: PlayerId
    pieces: Pieces
    prices: Pieces

    @property
    def value(self) -> int:
        return self.pieces.worth(self.prices)


@dataclass(frozen=True)
class DayEnded(Event):
    kind = "day ended"

    day: int
    standings: tuple[Standing, ...]

    def describe(self, names: Names) -> str:
        values = (
            Message("{name} {value}", name=names[each.player], value=each.value)
            for each in self.standings
        )
        return Message("Day {day} ends: {values}.", day=self.day, values=Joined(values, ", "))


@dataclass(frozen=True)
class GameEnded(Event):
    kind = "game ended"

    winners: tuple[PlayerId, ...]

    def describe(self, names: Names) -> str:
        winners = names.listing(self.winners)
        if len(self.winners) == 1:
            return Message("{name} wins.", name=winners)
        return Message("{names} share the win.", names=winners)


@dataclass(frozen=True)
class BankDealt(Event):
    kind = "bank dealt"

    player: PlayerId
    given: Pieces
    received: Pieces

    def describe(self, names: Names) -> str:
        return Message(
            "{name} pays the bank {given} for {received}.",
            name=names[self.player],
            given=self.given.spoken,
            received=self.received.spoken,
        )


@dataclass(frozen=True)
class Trade:
    player: PlayerId
    other: PlayerId
    given: Pieces
    received: Pieces

    def parameters(self, names: Names) -> dict[str, str]:
        """For a sentence about it."""
        return {
            "name": names[self.player],
            "other": names[self.other],
            "given": self.given.spoken,
            "received": self.received.spoken,
        }


@dataclass(frozen=True)
class TradeOffered(Event):
    kind = "trade offered"

    trade: Trade

    def describe(self, names: Names) -> str:
        return Message(
            "{name} offers {other} {given} for {received}.", **self.trade.parameters(names)
        )


@dataclass(frozen=True)
class TradeDeclined(Event):
    kind = "trade declined"

    player: PlayerId
    withdrawn: bool

    def describe(self, names: Names) -> str:
        if self.withdrawn:
            return Message("{name} withdrew the offer.", name=names[self.player])
        return Message("{name} declined the offer.", name=names[self.player])


@dataclass(frozen=True)
class Traded(Event):
    kind = "traded"

    trade: Trade

    def describe(self, names: Names) -> str:
        return Message(
            "{name} gives {other} {given} for {received}.", **self.trade.parameters(names)
        )


@dataclass(frozen=True)
class Overridden(Event):
    kind = "overridden"

    rules: tuple[StoredText, ...]  # without names, which may change

    def describe(self, names: Names) -> str:
        return Joined([Message("A keeper overrode the rules."), *self.rules])


@dataclass(frozen=True)
class PlayerJoined(Event):
    kind = "joined"

    player: PlayerId
    on_lowest: bool

    def describe(self, names: Names) -> str:
        return Message("{name} joins from the next morning.", name=names[self.player])


@dataclass(frozen=True)
class Seated(Event):
    kind = "seated"

    player: PlayerId
    pieces: Pieces | None  # None before the game, when they take a basket like everyone else

    def describe(self, names: Names) -> str:
        name = names[self.player]
        if self.pieces is None:
            return Message("{name} sits down.", name=name)
        return Message("{name} sits down with {pieces}.", name=name, pieces=self.pieces.spoken)


@dataclass(frozen=True)
class Left(Event):
    kind = "left"

    standing: Standing

    def describe(self, names: Names) -> str:
        return Message("{name} left the game.", name=names[self.standing.player])


WEEK_EVENTS: tuple[type[Event], ...] = (
    Started,
    BasketTaken,
    DayBegan,
    MorningEnded,
    TurnBegan,
    TurnSkipped,
    TurnEnded,
    DayEnded,
    GameEnded,
    BankDealt,
    TradeOffered,
    TradeDeclined,
    Traded,
    Overridden,
    PlayerJoined,
    Seated,
    Left,
)
