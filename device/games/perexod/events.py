"""The week as it is stored: Days, turns, deals, and who comes and goes."""

from dataclasses import dataclass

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

    def describe(self, names: Names) -> str:
        return f"Perexod begins for {names.listing(self.players)}."


@dataclass(frozen=True)
class BasketTaken(Event):
    kind = "basket taken"

    player: PlayerId
    pieces: Pieces

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} took {self.pieces.spoken}."


@dataclass(frozen=True)
class DayBegan(Event):
    kind = "day began"

    day: int

    def describe(self, names: Names) -> str:
        return f"Day {self.day} dawns."


@dataclass(frozen=True)
class MorningEnded(Event):
    kind = "morning ended"


@dataclass(frozen=True)
class TurnBegan(Event):
    kind = "turn began"

    player: PlayerId

    def describe(self, names: Names) -> str:
        return f"It is {names[self.player]}'s turn."


@dataclass(frozen=True)
class TurnSkipped(Event):
    kind = "turn skipped"

    player: PlayerId

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} misses this turn."


@dataclass(frozen=True)
class TurnEnded(Event):
    kind = "turn ended"

    player: PlayerId

    def describe(self, names: Names) -> str:
        return f"{names[self.player]}'s turn ended."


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
        values = (f"{names[each.player]} {each.value}" for each in self.standings)
        return f"Day {self.day} ends: {', '.join(values)}."


@dataclass(frozen=True)
class GameEnded(Event):
    kind = "game ended"

    winners: tuple[PlayerId, ...]

    def describe(self, names: Names) -> str:
        verb = "wins" if len(self.winners) == 1 else "share the win"
        return f"{names.listing(self.winners)} {verb}."


@dataclass(frozen=True)
class BankDealt(Event):
    kind = "bank dealt"

    player: PlayerId
    given: Pieces
    received: Pieces

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} pays the bank {self.given.spoken} for {self.received.spoken}."


@dataclass(frozen=True)
class Trade:
    player: PlayerId
    other: PlayerId
    given: Pieces
    received: Pieces

    def terms(self, names: Names) -> str:
        return f"{names[self.other]} {self.given.spoken} for {self.received.spoken}"


@dataclass(frozen=True)
class TradeOffered(Event):
    kind = "trade offered"

    trade: Trade

    def describe(self, names: Names) -> str:
        return f"{names[self.trade.player]} offers {self.trade.terms(names)}."


@dataclass(frozen=True)
class TradeDeclined(Event):
    kind = "trade declined"

    player: PlayerId
    withdrawn: bool

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} {'withdrew' if self.withdrawn else 'declined'} the offer."


@dataclass(frozen=True)
class Traded(Event):
    kind = "traded"

    trade: Trade

    def describe(self, names: Names) -> str:
        return f"{names[self.trade.player]} gives {self.trade.terms(names)}."


@dataclass(frozen=True)
class Overridden(Event):
    kind = "overridden"

    rules: tuple[str, ...]  # without names, which may change

    def describe(self, names: Names) -> str:
        return f"A keeper overrode the rules. {' '.join(self.rules)}"


@dataclass(frozen=True)
class Joined(Event):
    kind = "joined"

    player: PlayerId
    on_lowest: bool

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} joins from the next morning."


@dataclass(frozen=True)
class Seated(Event):
    kind = "seated"

    player: PlayerId
    pieces: Pieces | None  # None before the game, when they take a basket like everyone else

    def describe(self, names: Names) -> str:
        holding = "" if self.pieces is None else f" with {self.pieces.spoken}"
        return f"{names[self.player]} sits down{holding}."


@dataclass(frozen=True)
class Left(Event):
    kind = "left"

    standing: Standing

    def describe(self, names: Names) -> str:
        return f"{names[self.standing.player]} left the game."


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
    Joined,
    Seated,
    Left,
)
