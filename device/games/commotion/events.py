"""What can happen in a game of Commotion, as it is stored."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from device.common.messages import Joined, Message, Plural, minus
from device.games.commotion.cards import Card, card_in_sentence
from device.games.commotion.settings import FEEDERS, Settings
from device.games.dice import Rolled
from device.games.players import Names, PlayerId
from device.games.protocol import Event
from device.games.text import listing, signed

Reason = Literal["rolled an 8", "start"]  # stored, and never shown as it is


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
    reason: Reason

    @property
    def working(self) -> str:
        term = f"{'−' if self.points < 0 else '+'} {abs(self.points)}"
        if self.reason == "start":
            # Translators: a latecomer's starting points in a sum, such as "+ 10 (start)".
            return Message("{points} (start)", points=term)
        return Message("{points} (rolled an 8)", points=term)

    @property
    def explained(self) -> str:
        return explain_extra(self.reason, signed(self.points))


def explain_extra(reason: Reason, signed_points: str) -> Message:
    if reason == "start":
        return Message("{points} to start", points=signed_points)
    return Message("{points} for rolling an 8", points=signed_points)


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
        if not own:
            return self.points, self.working
        points = self.points + sum(extra.points for extra in own)
        return points, Joined([self.working, *(extra.working for extra in own)])


@dataclass(frozen=True)
class ScoredRound:
    """Every player's line, with the die and the caller that they were scored under."""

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


def _points(line: Line, extras: tuple[Extra, ...], name: str) -> str:
    points = signed(line.on_sheet(extras)[0])
    own = [extra.explained for extra in extras if extra.player == line.player]
    if not own:
        return Joined([name, points])
    in_play = signed(line.points)
    parts = listing([Message("{points} in play", points=in_play), *own])
    return Message("{name} {points} ({parts})", name=name, points=points, parts=parts)


def named_sum(name: str, points: int, working: str) -> str:
    """Such as "Ann 24 − 2×0 + 5 = 29"."""
    return Joined([name, working, f"= {minus(points)}"])


def _with_winner(sentence: Message, winner: PlayerId | None, names: Names) -> str:
    if winner is None:
        return sentence
    return Joined([sentence, Message("{name} wins.", name=names[winner])])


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
        if self.deck:
            return Message("{name} plays deck {deck}.", name=names[self.player], deck=self.deck)
        return Message("{name} plays a deck without tags.", name=names[self.player])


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
        return Plural(
            "{name} is dealt {count} Feeder from now on.",
            "{name} is dealt {count} Feeders from now on.",
            self.dealt,
            name=names[self.player],
        )


@dataclass(frozen=True)
class PlayerJoined(Event):
    kind = "joined"

    seat: Seat
    at_once: bool  # the round had not started
    start: int

    def describe(self, names: Names) -> str:
        name = names[self.seat.player]
        if not self.start:
            if self.at_once:
                return Message("{name} joined.", name=name)
            return Message("{name} joined from the next round.", name=name)
        if self.at_once:
            return Plural(
                "{name} joined with {count} point.",
                "{name} joined with {count} points.",
                self.start,
                name=name,
            )
        return Plural(
            "{name} joined with {count} point from the next round.",
            "{name} joined with {count} points from the next round.",
            self.start,
            name=name,
        )


@dataclass(frozen=True)
class Left(Event):
    kind = "left"

    player: PlayerId
    counted: bool  # their count was in, so this round still scores for them
    winner: PlayerId | None = None  # who was level with them at the top

    def describe(self, names: Names) -> str:
        left = Message("{name} left the game.", name=names[self.player])
        return _with_winner(left, self.winner, names)


@dataclass(frozen=True)
class Penalised(Event):
    kind = "penalised"

    player: PlayerId
    points: int

    def describe(self, names: Names) -> str:
        return Message("{name} loses {points}.", name=names[self.player], points=self.points)


@dataclass(frozen=True)
class Started(Event):
    kind = "started"

    at: int  # after any countdown
    elapsed: int | None = None  # when play resumes: how long it had run

    def describe(self, names: Names) -> str:
        return Message("Go!") if self.elapsed is None else Message("Play goes on.")


@dataclass(frozen=True)
class CountdownCut(Event):
    kind = "countdown cut"

    player: PlayerId
    at: int

    def describe(self, names: Names) -> str:
        return Message("{name} cut the countdown short.", name=names[self.player])


@dataclass(frozen=True)
class Stopped(Event):
    kind = "stopped"

    at: int

    def describe(self, names: Names) -> str:
        return Message("Play stopped.")


@dataclass(frozen=True)
class Ended(Event):
    kind = "ended"

    caller: PlayerId | None
    at: int

    def describe(self, names: Names) -> str:
        if self.caller is None:
            return Message("The round ended with no caller.")
        return Message("{name} called Out.", name=names[self.caller])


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
    is_own: bool = False  # played on the seat's own reader, so it does not follow its deck

    def describe(self, names: Names) -> str:
        name = names[self.player]
        card = card_in_sentence(self.card) if self.card else Message("a card")
        if self.pile is None or self.late:
            return Message("Counted {card} for {name}.", card=card, name=name)
        if not self.skipped:
            return Message("{name} played {card}.", name=name, card=card)
        skipped = listing(map(card_in_sentence, self.skipped))
        return Message(
            "{name} played {card}, skipping {skipped}.", name=name, card=card, skipped=skipped
        )


@dataclass(frozen=True)
class Counted(Event):
    kind = "counted"

    player: PlayerId
    arena: int | None  # None leaves it to the taps
    feeders: int

    def describe(self, names: Names) -> str:
        name = names[self.player]
        if self.arena is None:
            return Message("{name} counted Feeders {feeders}.", name=name, feeders=self.feeders)
        return Message(
            "{name} counted Arena {arena}, Feeders {feeders}.",
            name=name,
            arena=self.arena,
            feeders=self.feeders,
        )


@dataclass(frozen=True)
class Scored(Event):
    kind = "scored"

    sheet: ScoredRound
    winner: PlayerId | None

    def describe(self, names: Names) -> str:
        extras, lines = _extras(self.sheet), self.sheet.lines
        points = Joined((_points(line, extras, names[line.player]) for line in lines), ", ")
        scored = Message(
            "Round {number} scored: {points}.", number=self.sheet.number, points=points
        )
        return _with_winner(scored, self.winner, names)


@dataclass(frozen=True)
class Corrected(Event):
    kind = "corrected"

    sheet: ScoredRound
    changed: tuple[PlayerId, ...]
    winner: PlayerId | None

    def describe(self, names: Names) -> str:
        number = self.sheet.number
        if sums := self._sums(names):
            said = Message("Round {number} corrected: {sums}.", number=number, sums=sums)
        else:
            said = Message("Round {number} corrected: no change.", number=number)
        return _with_winner(said, self.winner, names)

    def foretell(self, names: Names) -> str:
        number = self.sheet.number
        if sums := self._sums(names):
            said = Message("Round {number} would be: {sums}.", number=number, sums=sums)
        else:
            said = Message("Round {number} would not change.", number=number)
        if self.winner is None:
            return said
        return Joined([said, Message("{name} would win.", name=names[self.winner])])

    def _sums(self, names: Names) -> str:
        lines = (line for line in self.sheet.lines if line.player in self.changed)
        extras = _extras(self.sheet)
        return Joined(
            (named_sum(names[line.player], *line.on_sheet(extras)) for line in lines), ", "
        )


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
        card = card_in_sentence(self.card)
        return Message("{name} played {card}.", name=names[self.player], card=card)


@dataclass(frozen=True)
class Flipped(Event):
    kind = "flipped"
    reveals = True

    player: PlayerId
    count: int
    turned_over: bool

    def only_concerns(self) -> PlayerId:
        return self.player


@dataclass(frozen=True)
class SixthAdded(Event):
    kind = "sixth added"
    reveals = True

    players: tuple[PlayerId, ...]

    def describe(self, names: Names) -> str:
        return Message(
            "Nobody could play: a sixth card for {names}.", names=names.listing(self.players)
        )


@dataclass(frozen=True)
class Stuck(Event):
    """The last possible play let its player call Out, so the round waits for the call."""

    kind = "stuck"

    def describe(self, names: Names) -> str:
        return Message("Nobody can play.")


EVENTS: tuple[type[Event], ...] = (
    *(Began, TagsNoted, DeckTaken, DecksPassed, Handicapped, PlayerJoined, Left, Rolled, Penalised),
    *(Started, Stopped, Ended, Placed, Counted, Scored, Corrected),
    *(Dealt, CountdownCut, Laid, Flipped, SixthAdded, Stuck),
)
