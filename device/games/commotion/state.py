"""Where a game of Commotion stands."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Literal

from device.games.commotion.arena import Arena
from device.games.commotion.events import Counted, Extra, Figures, Laid, Placed, ScoredRound, Seat
from device.games.commotion.hands import Hand
from device.games.commotion.settings import Settings
from device.games.dice import Rolled
from device.games.players import PlayerId
from device.games.text import fold

Stage = Literal["ready", "playing", "stopped", "counting"]
Phase = Stage | Literal["roll", "over"]


@dataclass(frozen=True)
class Round:
    players: tuple[PlayerId, ...] = ()
    stage: Stage = "ready"
    roll: Rolled | None = None
    since: int | None = None  # moved on by each pause, so that now - since is the time played
    until: int | None = None
    go_at: int = 0
    caller: PlayerId | None = None
    arena: Arena = field(default_factory=Arena)
    taps: tuple[Placed, ...] = ()
    counts: Mapping[PlayerId, Counted] = field(default_factory=dict)
    hands: Mapping[PlayerId, Hand] = field(default_factory=dict)
    plays: tuple[Laid, ...] = ()
    stuck: bool = False
    decks_told: bool = False  # someone has said which deck they really have

    @property
    def die(self) -> int | None:
        return self.roll.face if self.roll else None

    def elapsed(self, now: int) -> int:
        return 0 if self.since is None else max(0, now - self.since)

    def follows_deck(self, deck: str | None) -> tuple[Placed, ...]:
        """The taps that count for whoever holds this deck."""
        return tuple(
            tap for tap in self.taps if deck and not tap.is_own and fold(tap.deck) == fold(deck)
        )

    def cards_of(self, player: PlayerId) -> int:
        """How many Arena cards the device has seen."""
        return self._cards_by_player[player]

    @cached_property
    def _cards_by_player(self) -> Counter[PlayerId]:
        return Counter(map(attrgetter("player"), self.taps or self.plays))


@dataclass(frozen=True)
class State:
    settings: Settings = field(default_factory=Settings)
    seats: Mapping[PlayerId, Seat] = field(default_factory=dict)  # clockwise, leavers included
    left: frozenset[PlayerId] = frozenset()
    tagged: tuple[str, ...] = ()
    unreadable: tuple[str, ...] = ()  # of the tagged decks, those that this mode cannot follow
    round: Round = field(default_factory=Round)  # the next to be scored, even once the game is over
    sheets: tuple[ScoredRound, ...] = ()
    extras: tuple[Extra, ...] = ()
    rolls: tuple[Rolled, ...] = ()
    last_plays: tuple[Laid, ...] = ()
    winner: PlayerId | None = None
    figures: Figures = field(default_factory=Figures)

    @property
    def number(self) -> int:
        return len(self.sheets) + 1

    @cached_property
    def seated(self) -> tuple[PlayerId, ...]:
        return tuple(player for player in self.seats if player not in self.left)

    @cached_property
    def totals(self) -> Mapping[PlayerId, int]:
        totals = dict.fromkeys(self.seats, 0)
        for sheet in self.sheets:
            for line in sheet.lines:
                totals[line.player] += line.points
        for extra in self.extras:
            totals[extra.player] += extra.points
        return totals

    @property
    def starter(self) -> PlayerId | None:
        """The last caller, who says Go."""
        caller = self.sheets[-1].caller if self.sheets else None
        return caller if caller in self.round.players else None

    @cached_property
    def roller(self) -> PlayerId | None:
        """Whose roll the round is waiting for."""
        due = self.settings.bonus and self.round.stage == "ready" and self.round.roll is None
        return self.starter if due and self.winner is None else None

    @cached_property
    def phase(self) -> Phase:
        if self.winner is not None:
            return "over"
        return self.round.stage if self.roller is None else "roll"

    def extras_in(self, number: int) -> tuple[Extra, ...]:
        return self._extras_by_round.get(number, ())

    @cached_property
    def _extras_by_round(self) -> Mapping[int, tuple[Extra, ...]]:
        by_round: dict[int, tuple[Extra, ...]] = {}
        for extra in self.extras:
            by_round[extra.round] = (*by_round.get(extra.round, ()), extra)
        return by_round

    def has_tags(self, player: PlayerId) -> bool:
        if any(tap.is_own and tap.player == player for tap in self.round.taps):
            return True
        deck = self.seats[player].deck
        if deck is None or not self.settings.uses_tags or fold(deck) in map(fold, self.unreadable):
            return False
        return fold(deck) in map(fold, self.tagged) or self.round.cards_of(player) > 0

    def holder_of(self, deck: str) -> PlayerId | None:
        for player in self.seats:
            held = self.seats[player].deck
            here = player in self.round.players or player not in self.left
            if here and held and fold(held) == fold(deck):
                return player
        return None

    def arena_count(self, player: PlayerId) -> int | None:
        count = self.round.counts.get(player)
        if count and count.arena is not None:
            return count.arena
        # Until a tally's first tap, the counts are missing and not zero.
        begun = self.settings.mode != "tally" or bool(self.round.taps)
        if self.settings.on_screen or (begun and self.has_tags(player)):
            return self.round.cards_of(player)
        return None

    def feeders_count(self, player: PlayerId) -> int | None:
        if player in self.round.hands:
            return len(self.round.hands[player].feeders)
        if player in self.round.counts:
            return self.round.counts[player].feeders
        return 0 if player == self.round.caller else None

    def count_of(self, player: PlayerId) -> tuple[int, int] | None:
        arena, feeders = self.arena_count(player), self.feeders_count(player)
        return None if arena is None or feeders is None else (arena, feeders)

    @cached_property
    def missing(self) -> tuple[PlayerId, ...]:
        if self.phase != "counting":
            return ()
        return tuple(player for player in self.round.players if self.count_of(player) is None)
