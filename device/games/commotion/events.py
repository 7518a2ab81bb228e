"""What can happen in a game of Commotion, as it is stored."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from device.games.commotion.cards import Card, spoken
from device.games.commotion.settings import FEEDERS, Settings
from device.games.dice import Rolled
from device.games.players import Names, PlayerId
from device.games.protocol import Event
from device.games.text import listing, plural


@dataclass(frozen=True)
class Seat:
    player: PlayerId
    deck: str | None = None
    dealt: int = FEEDERS
    bot: str | None = None


@dataclass(frozen=True)
class Figures:
    """What things are worth in one game.

    The defaults are those of the games stored without figures, so they never change.
    """

    feeder_cost: int = 2
    bonus: int = 5
    raised_bonuses: tuple[tuple[int, int], ...] = ((2, 10), (6, 20))  # a face, and its bonus
    penalty: int = 10

    def bonus_under(self, die: int | None) -> int:
        return next((bonus for face, bonus in self.raised_bonuses if face == die), self.bonus)


@dataclass(frozen=True)
class Extra:
    """Points that count at once, outside a round's score: an 8, or a latecomer's start."""

    round: int
    player: PlayerId
    points: int
    reason: Literal["rolled an 8", "start"]

    @property
    def working(self) -> str:
        return f"{'−' if self.points < 0 else '+'} {abs(self.points)} ({self.reason})"

    @property
    def spoken(self) -> str:
        return f"{self.points:+} {'to start' if self.reason == 'start' else 'for rolling an 8'}"


@dataclass(frozen=True)
class Line:
    """One player's count and what it scored."""

    player: PlayerId
    arena: int
    feeders: int
    dealt: int
    points: int
    working: str

    def on_sheet(self, extras: Iterable[Extra]) -> tuple[int, str]:
        """The points and working of its cell, which takes in the player's share of `extras`."""
        own = [extra for extra in extras if extra.player == self.player]
        points = self.points + sum(extra.points for extra in own)
        return points, " ".join([self.working, *(extra.working for extra in own)])


@dataclass(frozen=True)
class ScoredRound:
    """A scored round."""

    number: int
    caller: PlayerId | None
    die: int | None
    roller: PlayerId | None
    lines: tuple[Line, ...]
    extras: tuple[Extra, ...] = ()  # for the log: they counted when they happened


def _extras(sheet: ScoredRound) -> tuple[Extra, ...]:
    """A sheet stored without its extras still tells of an 8."""
    if not sheet.extras and sheet.die == 8 and sheet.roller is not None:
        return (Extra(sheet.number, sheet.roller, -Figures().penalty, "rolled an 8"),)
    return sheet.extras


def _points(line: Line, extras: tuple[Extra, ...]) -> str:
    points, _ = line.on_sheet(extras)
    own = [extra.spoken for extra in extras if extra.player == line.player]
    parts = listing([f"{line.points:+} in play", *own])
    return f"{points:+} ({parts})" if own else f"{points:+}"


def _sum(line: Line, extras: tuple[Extra, ...]) -> str:
    points, working = line.on_sheet(extras)
    return f"{working} = {points}"


def _won(winner: PlayerId | None, names: Names) -> str:
    return "" if winner is None else f" {names[winner]} wins."


@dataclass(frozen=True)
class Began(Event):
    kind = "began"

    settings: Settings
    seats: tuple[Seat, ...]
    figures: Figures = Figures()


@dataclass(frozen=True)
class TagsNoted(Event):
    """The decks that have tags, which may be enrolled while a game goes on."""

    kind = "tags noted"

    decks: tuple[str, ...]
    unreadable: tuple[str, ...] = ()  # in `live`: those whose tags do not name their cards


@dataclass(frozen=True)
class DeckTaken(Event):
    kind = "deck taken"

    player: PlayerId
    deck: str | None

    def describe(self, names: Names) -> str:
        deck = f"deck {self.deck}" if self.deck else "a deck without tags"
        return f"{names[self.player]} plays {deck}."


@dataclass(frozen=True)
class DecksPassed(Event):
    kind = "decks passed"

    decks: tuple[tuple[PlayerId, str | None], ...]


@dataclass(frozen=True)
class Handicapped(Event):
    kind = "handicapped"

    player: PlayerId
    dealt: int

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} is dealt {plural(self.dealt, 'Feeder')} from now on."


@dataclass(frozen=True)
class Joined(Event):
    kind = "joined"

    seat: Seat
    at_once: bool  # the round had not started
    start: int

    def describe(self, names: Names) -> str:
        when = "" if self.at_once else " from the next round"
        start = f" with {plural(self.start, 'point')}" if self.start else ""
        return f"{names[self.seat.player]} joined{start}{when}."


@dataclass(frozen=True)
class Left(Event):
    kind = "left"

    player: PlayerId
    counted: bool  # their count was in, so this round still scores for them
    winner: PlayerId | None = None  # who was level with them at the top

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} left the game.{_won(self.winner, names)}"


@dataclass(frozen=True)
class Penalised(Event):
    kind = "penalised"

    player: PlayerId
    points: int

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} loses {self.points}."


@dataclass(frozen=True)
class Started(Event):
    kind = "started"

    at: int  # after any countdown
    elapsed: int | None = None  # when play resumes: how long it had run

    def describe(self, names: Names) -> str:
        return "Go!" if self.elapsed is None else "Play goes on."


@dataclass(frozen=True)
class CountdownCut(Event):
    kind = "countdown cut"

    player: PlayerId
    at: int

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} cut the countdown short."


@dataclass(frozen=True)
class Stopped(Event):
    kind = "stopped"

    at: int

    def describe(self, names: Names) -> str:
        return "Play stopped."


@dataclass(frozen=True)
class Ended(Event):
    kind = "ended"

    caller: PlayerId | None
    at: int

    def describe(self, names: Names) -> str:
        if self.caller is None:
            return "The round ended with no caller."
        return f"{names[self.caller]} called Out."


@dataclass(frozen=True)
class Placed(Event):
    """A real card, tapped or typed. In `tally` it has no pile, and may have no name."""

    kind = "placed"

    player: PlayerId
    deck: str
    card: Card | None
    uid: str | None
    pile: int | None = None
    skipped: tuple[Card, ...] = ()
    late: bool = False  # it had been skipped, and is under the pile's top

    def describe(self, names: Names) -> str:
        card = spoken(self.card) if self.card else "a card"
        if self.pile is None or self.late:
            return f"Counted {card} for {names[self.player]}."
        gap = f", skipping {listing(map(spoken, self.skipped))}" if self.skipped else ""
        return f"{names[self.player]} played {card}{gap}."


@dataclass(frozen=True)
class Counted(Event):
    kind = "counted"

    player: PlayerId
    arena: int | None  # None leaves it to the taps
    feeders: int

    def describe(self, names: Names) -> str:
        arena = "" if self.arena is None else f"Arena {self.arena}, "
        return f"{names[self.player]} counted {arena}Feeders {self.feeders}."


@dataclass(frozen=True)
class Scored(Event):
    kind = "scored"

    sheet: ScoredRound
    winner: PlayerId | None

    def describe(self, names: Names) -> str:
        extras, lines = _extras(self.sheet), self.sheet.lines
        points = ", ".join(f"{names[line.player]} {_points(line, extras)}" for line in lines)
        return f"Round {self.sheet.number} scored: {points}.{_won(self.winner, names)}"


@dataclass(frozen=True)
class Corrected(Event):
    kind = "corrected"

    sheet: ScoredRound
    changed: tuple[PlayerId, ...]
    winner: PlayerId | None

    def describe(self, names: Names) -> str:
        points = ", ".join(
            f"{names[line.player]} {_sum(line, _extras(self.sheet))}"
            for line in self.sheet.lines
            if line.player in self.changed
        )
        what = points or "no change"
        return f"Round {self.sheet.number} corrected: {what}.{_won(self.winner, names)}"


@dataclass(frozen=True)
class Dealt(Event):
    kind = "dealt"
    reveals = True

    player: PlayerId
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Laid(Event):
    kind = "laid"
    reveals = True

    player: PlayerId
    card: Card
    pile: int
    slot: int | None  # None for the top Playmaker
    refilled: bool
    elapsed: int

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} played {spoken(self.card)}."


@dataclass(frozen=True)
class Flipped(Event):
    kind = "flipped"
    reveals = True

    player: PlayerId
    count: int
    turned_over: bool


@dataclass(frozen=True)
class SixthAdded(Event):
    kind = "sixth added"
    reveals = True

    players: tuple[PlayerId, ...]

    def describe(self, names: Names) -> str:
        return f"Nobody could play: a sixth card for {names.listing(self.players)}."


@dataclass(frozen=True)
class Stuck(Event):
    """The last possible play let its player call Out, so the round waits for the call."""

    kind = "stuck"

    def describe(self, names: Names) -> str:
        return "Nobody can play."


EVENTS: tuple[type[Event], ...] = (
    *(Began, TagsNoted, DeckTaken, DecksPassed, Handicapped, Joined, Left, Rolled, Penalised),
    *(Started, Stopped, Ended, Placed, Counted, Scored, Corrected),
    *(Dealt, CountdownCut, Laid, Flipped, SixthAdded, Stuck),
)
