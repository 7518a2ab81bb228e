"""A game in progress: its state, folded from the journal, and what undo and redo can reach."""

from array import array
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

from device.common.frozen import replace
from device.games.dice import Rolled
from device.games.players import Names, PlayerId
from device.games.protocol import AnyGame, Event
from device.games.record import Record
from device.store.codec import decode_events
from device.store.games import StoredGame
from device.store.store import Store
from device.table.spells import Spells

# Undo refolds from a kept state, never from the start, and memory stays level in a long game.
_CHECKPOINT_EVERY = 50
_CHECKPOINTS_KEPT = 4


@dataclass(frozen=True)
class Play:
    """Immutable, so a failed commit is taken back by dropping the newer one."""

    id: int
    game: AnyGame
    seed: bytes = field(repr=False)
    names: Names
    state: Any = field(repr=False)
    rules_version: int
    spells: Spells = field(default_factory=Spells)
    # The entries in force, by seq; the first is `new`. Each move copies it, so it is an array.
    applied: "array[int]" = field(default_factory=lambda: array("q"))
    undone: tuple[int, ...] = ()  # the last of these is the next to redo
    checkpoints: tuple[tuple[int, Any, Spells], ...] = field(default=(), repr=False)
    rolled: frozenset[str] = frozenset()
    changed_at: Mapping[str, int] = field(default_factory=dict)  # by target: the seq of its change
    last_seq: int = 0
    shown: object = field(default_factory=object)  # a new one whenever all may see a change
    own_moves: Mapping[PlayerId, object] = field(default_factory=dict)  # the same, for one seat

    @property
    def over(self) -> bool:
        return self.game.is_over(self.state)

    @property
    def record(self) -> Record:
        return self.game.record(self.state, self.names)

    def basis(self, declared: object = None, seat: PlayerId | None = None) -> object:
        """What a result is made from: what its game has declared, or else all that it can see."""
        if declared is None:
            declared = self.shown, seat and self.own_moves.get(seat)
        return self.id, self.names, declared

    def after(self, seq: int, events: tuple[Event, ...]) -> "Play":
        """With a new entry, which ends the chance to redo."""
        seats = [seat for event in events if (seat := event.only_concerns()) is not None]
        if seats and len(seats) == len(events):
            own_moves = {**self.own_moves, **dict.fromkeys(seats, object())}
            return self._folded(
                seq, events, self.spells, undone=(), last_seq=seq, own_moves=own_moves
            )
        moved = self._folded(seq, events, undone=(), rolled=self.rolled | _rolls(events))
        return moved._changed_from(self, seq)

    def after_undo(self, seq: int, store: Store) -> "Play":
        kept = self.applied[:-1]
        checkpoints = tuple(each for each in self.checkpoints if each[0] <= len(kept))
        count, state, spells = checkpoints[-1] if checkpoints else (0, self.game.blank, Spells())
        play = replace(
            self, state=state, spells=spells, applied=kept[:count], checkpoints=checkpoints
        )
        for earlier in kept[count:]:
            play = play._folded(earlier, self.events_of(earlier, store))
        return replace(play, undone=(*self.undone, self.applied[-1]))._changed_from(self, seq)

    def after_redo(self, seq: int, store: Store) -> "Play":
        target = self.undone[-1]
        play = self._folded(target, self.events_of(target, store), undone=self.undone[:-1])
        return play._changed_from(self, seq)

    def events_of(self, seq: int, store: Store) -> tuple[Event, ...]:
        return decode_events(self.game, store.journal.get(seq).body)

    def _folded(
        self, seq: int, events: Iterable[Event], spells: Spells | None = None, **more: Any
    ) -> "Play":
        """Give `spells` if the events are known to leave them as they are."""
        state = reduce(self.game.apply, events, self.state)
        spells = spells or self.spells.after(self.game, state)
        applied, checkpoints = self.applied + array("q", [seq]), self.checkpoints
        if len(applied) % _CHECKPOINT_EVERY == 0:
            checkpoints = (*checkpoints, (len(applied), state, spells))[-_CHECKPOINTS_KEPT:]
        return replace(
            self, state=state, spells=spells, applied=applied, checkpoints=checkpoints, **more
        )

    def _changed_from(self, before: "Play", seq: int) -> "Play":
        old = self.game.targets(before.state) if before.applied else {}
        new = self.game.targets(self.state)
        changed = {name: seq for name in {*old, *new} if old.get(name) != new.get(name)}
        return replace(
            self, changed_at={**self.changed_at, **changed}, last_seq=seq, shown=object()
        )


def _rolls(events: Iterable[Event]) -> set[str]:
    return {event.key for event in events if isinstance(event, Rolled) and event.virtual}


def replay(store: Store, stored: StoredGame) -> Play:
    """Fold a played game's journal, or raise SetAside. An imported game has none."""
    with store.damage.loading(stored.id):
        return _replayed(store, stored)


def _replayed(store: Store, stored: StoredGame) -> Play:
    game, course = stored.rules, store.journal.course(stored.id, stored.moves)
    seed = store.games.seed(stored.id)
    play = Play(stored.id, game, seed, stored.names, game.blank, stored.rules_version)
    in_force, rolled = set(course.applied), set[str]()
    for entry in store.journal.of_game(stored.id):
        if entry.action == "do":
            events = decode_events(game, entry.body)
            rolled |= _rolls(events)
            if entry.seq in in_force:
                play = play.after(entry.seq, events)
    # Which targets an old undo moved is not worth a refold each: count them all as moved.
    changed_at = {
        name: max(play.changed_at.get(name, 0), course.last_step)
        for name in {*play.changed_at, *game.targets(play.state)}
    }
    return replace(
        play,
        undone=tuple(course.undone),
        rolled=frozenset(rolled),
        changed_at=changed_at,
        last_seq=max(play.last_seq, course.last_step),
    )
