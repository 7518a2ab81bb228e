"""Where a game on a pad stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from device.games.pad.arithmetic import is_whole
from device.games.pad.pads import Entry, Pad
from device.games.players import PlayerId


@dataclass(frozen=True)
class Line:
    """One player's round or turn. With boxes, `values` holds the box that the turn filled."""

    player: PlayerId
    values: Entry
    points: int


@dataclass(frozen=True)
class Round:
    lines: Mapping[PlayerId, Line] = field(default_factory=dict)
    out: PlayerId | None = None
    starts: Mapping[PlayerId, int] = field(default_factory=dict)  # latecomers' points


@dataclass(frozen=True)
class State:
    pad: Pad
    players: tuple[PlayerId, ...] = ()
    left: frozenset[PlayerId] = frozenset()
    waiting: frozenset[PlayerId] = frozenset()  # for the next round
    teams: Mapping[PlayerId, str] = field(default_factory=dict)
    target: int | None = None
    most_rounds: int | None = None
    given: Mapping[str, str] = field(default_factory=dict)  # the options that a rematch repeats
    rounds: tuple[Round, ...] = ()  # all that counts so far, so the last may be unfinished
    played: int = 0  # how many of them are finished
    totals: Mapping[PlayerId, int] = field(default_factory=dict)
    entries: Mapping[PlayerId, Entry] = field(default_factory=dict)  # not scored yet
    out: PlayerId | None = None
    latest: tuple[int, PlayerId] | None = None  # the round and the player of the last turn
    lead: PlayerId = 0  # who deals, or whose turn it is, unless they have left
    winners: tuple[PlayerId, ...] = ()
    was_finished: bool = False  # by a keeper, so no correction reopens it

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def number(self) -> int:
        """The round in play."""
        return self.played + 1

    @cached_property
    def seated(self) -> tuple[PlayerId, ...]:
        return tuple(each for each in self.players if each not in self.left)

    @cached_property
    def playing(self) -> tuple[PlayerId, ...]:
        return tuple(each for each in self.seated if each not in self.waiting)

    @cached_property
    def missing(self) -> tuple[PlayerId, ...]:
        """In a pad of rounds, those who have numbers still to enter."""
        return tuple(
            each
            for each in self.playing
            if not is_whole(self.pad, self.entries.get(each, {}), is_out=each == self.out)
        )

    @cached_property
    def missing_ahead(self) -> tuple[PlayerId, ...]:
        """Those whose bids, or the like, are awaited before the round is played."""
        names = {each.name for each in self.pad.columns if each.ahead}
        return tuple(each for each in self.playing if names - self.entries.get(each, {}).keys())

    def clockwise_from(self, player: PlayerId) -> list[PlayerId]:
        """Those who are playing, beginning with this one if they are."""
        at = self.players.index(player)
        return [each for each in (*self.players[at:], *self.players[:at]) if each in self.playing]

    def after(self, player: PlayerId) -> PlayerId:
        return next((each for each in self.clockwise_from(player) if each != player), player)

    def round(self, number: int) -> Round:
        return self.rounds[number - 1] if number <= len(self.rounds) else Round()

    @property
    def last_entered(self) -> int:
        """The last round in which anyone has scored, or 0."""
        return next((at for at in range(len(self.rounds), 0, -1) if self.round(at).lines), 0)

    def lines_of(self, player: PlayerId) -> list[Line]:
        return [each.lines[player] for each in self.rounds if player in each.lines]

    @cached_property
    def cards(self) -> dict[PlayerId, Entry]:
        """Everyone's filled boxes."""
        return {
            player: {box: n for line in self.lines_of(player) for box, n in line.values.items()}
            for player in self.players
        }

    @cached_property
    def turn(self) -> PlayerId | None:
        """Whose number is expected next. With boxes, whoever is behind catches up first."""
        if self.over or self.pad.style == "rounds":
            return None
        order = self.clockwise_from(self.lead)
        if self.pad.style == "turns":
            return order[0]
        return next((each for each in order if each not in self.round(self.number).lines), None)

    @property
    def dealer(self) -> PlayerId | None:
        is_dealt = self.pad.deal and self.pad.style == "rounds" and not self.over
        return self.clockwise_from(self.lead)[0] if is_dealt else None
