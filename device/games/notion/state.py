"""A game at one moment."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from device.games.ballots import Ballot, BallotClosed
from device.games.dice import Rolled
from device.games.notion.events import Played, Score, Settled, Verdict
from device.games.notion.options import Mode, Options
from device.games.players import PlayerId

Phase = Literal["play", "challenge", "ballot", "count", "over"]


def next_after(player: PlayerId, circle: Sequence[PlayerId], among: Collection[PlayerId]) -> int:
    """The first of `among` to the left of `player`, who need not be one of them."""
    place = circle.index(player) + 1
    return next((each for each in (*circle[place:], *circle[:place]) if each in among), player)


@dataclass(frozen=True)
class Challenge:
    challenger: PlayerId
    defender: PlayerId
    answer: str | None = None
    ballot: Ballot | None = None  # while it is open
    reveal: BallotClosed | None = None
    settled: Settled | None = None

    @property
    def parties(self) -> tuple[PlayerId, PlayerId]:
        return self.challenger, self.defender

    @property
    def verdict(self) -> Verdict | None:
        return self.settled.verdict if self.settled else None

    @property
    def winner_and_loser(self) -> tuple[PlayerId, PlayerId] | None:
        if self.verdict is None:
            return None
        return self.parties if self.verdict == "bad" else (self.defender, self.challenger)


@dataclass(frozen=True)
class Round:
    number: int = 0
    opener: PlayerId = 0
    players: tuple[PlayerId, ...] = ()
    starter: str | None = None
    turn: PlayerId = 0
    die: int | None = None
    rolls: tuple[Rolled, ...] = ()
    plays: tuple[Played, ...] = ()
    open_play: Played | None = None  # the newest play, while it can still be challenged
    passed: frozenset[PlayerId] = frozenset()
    counts: Mapping[PlayerId, int] = field(default_factory=dict)  # cards laid
    challenge: Challenge | None = None
    scores: tuple[Score, ...] = ()  # once it is scored
    head_starts: Mapping[PlayerId, int] = field(default_factory=dict)  # booked when it is scored
    corrected: bool = False

    @property
    def turns_taken(self) -> int:
        return len(self.plays) + len(self.passed)

    @property
    def is_untouched(self) -> bool:
        return not (self.counts or self.passed or self.challenge)

    @property
    def clues(self) -> list[str]:
        laid = [card for play in self.plays for card in play.cards]
        return laid if self.starter is None else [self.starter, *laid]


@dataclass(frozen=True)
class State:
    options: Options = field(default_factory=Options)
    players: tuple[PlayerId, ...] = ()  # everyone who has had a seat, clockwise
    left: frozenset[PlayerId] = frozenset()
    round: Round = field(default_factory=Round)  # the last scored one if that ended the game
    scored: tuple[Round, ...] = ()
    earned: Mapping[PlayerId, int] = field(default_factory=dict)  # over the scored rounds
    head_starts: Mapping[PlayerId, int] = field(default_factory=dict)  # not yet in any round
    winner: PlayerId | None = None
    holder: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    racks: Mapping[PlayerId, tuple[str, ...]] = field(default_factory=dict)

    @property
    def mode(self) -> Mode:
        return self.options.mode

    @cached_property
    def seated(self) -> tuple[PlayerId, ...]:
        return tuple(player for player in self.players if player not in self.left)

    @cached_property
    def present(self) -> tuple[PlayerId, ...]:
        """Those dealt into this round who are still at the table."""
        return tuple(player for player in self.round.players if player not in self.left)

    @cached_property
    def still_in(self) -> tuple[PlayerId, ...]:
        return tuple(player for player in self.present if player not in self.round.passed)

    @property
    def uncounted(self) -> list[PlayerId]:
        """In `tally`: whose cards must still be entered. A verdict needs a leaver's too."""
        challenge = self.round.challenge
        parties = challenge.parties if challenge and challenge.verdict else ()
        owed = (each for each in self.round.players if each not in self.left or each in parties)
        return [player for player in owed if player not in self.round.counts]

    @property
    def phase(self) -> Phase:
        challenge = self.round.challenge
        if self.winner is not None:
            return "over"
        if challenge is None:
            return "count" if self.mode == "tally" and self.round.counts else "play"
        if challenge.settled:
            return "count"
        return "ballot" if challenge.ballot else "challenge"

    @property
    def turn(self) -> PlayerId | None:
        return self.round.turn if self.phase == "play" and self.mode != "tally" else None

    @property
    def must_roll(self) -> bool:
        """Whether the turn waits for the die. An empty rack can only pass."""
        return self.options.die and self.round.die is None and self.cards_due > 0

    @property
    def cards_due(self) -> int:
        """How many cards make this turn's play."""
        due = self.round.die or 1
        return min(due, len(self.rack(self.round.turn))) if self.mode == "screen" else due

    def rack(self, player: PlayerId) -> tuple[str, ...]:
        return self.racks.get(player, ())

    def total(self, player: PlayerId) -> int:
        waiting = 0 if self.winner is not None else self.head_starts.get(player, 0)
        return self.earned.get(player, 0) + waiting
