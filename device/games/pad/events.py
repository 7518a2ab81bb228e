"""What can happen on a pad. These are stored for ever."""

from dataclasses import dataclass

from device.common.messages import Joined, Message, Plural
from device.common.stored_text import StoredText
from device.games.pad.pads import Entry
from device.games.pad.state import Line
from device.games.players import Names, PlayerId
from device.games.protocol import Event
from device.games.text import signed


@dataclass(frozen=True)
class Began(Event):
    kind = "began"

    pad: str  # its definition
    players: tuple[PlayerId, ...]
    first: PlayerId
    target: int | None
    rounds: int | None
    teams: tuple[tuple[PlayerId, str], ...]
    given: dict[str, str]


@dataclass(frozen=True)
class Entered(Event):
    kind = "entered"

    player: PlayerId
    values: Entry
    shown: StoredText

    def describe(self, names: Names) -> str:
        return Message("{name} entered {numbers}.", name=names[self.player], numbers=self.shown)


@dataclass(frozen=True)
class WentOut(Event):
    kind = "went_out"

    player: PlayerId

    def describe(self, names: Names) -> str:
        return Message("{name} is out.", name=names[self.player])


@dataclass(frozen=True)
class Scored(Event):
    kind = "scored"

    round: int
    lines: tuple[Line, ...]
    out: PlayerId | None

    def describe(self, names: Names) -> str:
        points = (
            Message("{name} {points}", name=names[each.player], points=signed(each.points))
            for each in self.lines
        )
        return Message(
            "Round {number} scored: {points}.", number=self.round, points=Joined(points, ", ")
        )


@dataclass(frozen=True)
class Marked(Event):
    """A turn or a box, which counts at once."""

    kind = "marked"

    round: int
    line: Line
    points: int  # all of the line's, unless this adds an optional box to it
    box: StoredText = ""

    def describe(self, names: Names) -> str:
        name, points = names[self.line.player], self.points
        if self.box:
            return Message(
                "{name} scored {points} for {box}.", name=name, points=points, box=self.box
            )
        return Message("{name} scored {points}.", name=name, points=points)


@dataclass(frozen=True)
class Change:
    round: int
    line: Line


@dataclass(frozen=True)
class Corrected(Event):
    kind = "corrected"

    round: int
    changes: tuple[Change, ...]  # a box can move a bonus in a later round
    out: PlayerId | None
    shown: tuple[tuple[PlayerId, StoredText], ...]  # the numbers that were changed, as they now are

    def describe(self, names: Names) -> str:
        numbers = (
            Message("{name} has {numbers}.", name=names[player], numbers=shown)
            for player, shown in self.shown
        )
        return Joined([Message("Round {number} was corrected.", number=self.round), *numbers])


@dataclass(frozen=True)
class Came(Event):
    kind = "came"

    player: PlayerId
    round: int  # their first
    start: int

    def describe(self, names: Names) -> str:
        name = names[self.player]
        if self.start:
            return Message("{name} joins, with {points:+} to start.", name=name, points=self.start)
        return Message("{name} joins.", name=name)


@dataclass(frozen=True)
class Left(Event):
    kind = "left"

    player: PlayerId

    def describe(self, names: Names) -> str:
        return Message("{name} left the game.", name=names[self.player])


@dataclass(frozen=True)
class Ended(Event):
    kind = "ended"

    winners: tuple[PlayerId, ...]
    by_keeper: bool

    def describe(self, names: Names) -> str:
        winners = names.listing(self.winners)
        return Plural("{names} wins.", "{names} win.", len(self.winners), names=winners)


@dataclass(frozen=True)
class Reopened(Event):
    kind = "reopened"

    def describe(self, names: Names) -> str:
        return Message("The game goes on.")


EVENTS = (Began, Entered, WentOut, Scored, Marked, Corrected, Came, Left, Ended, Reopened)
