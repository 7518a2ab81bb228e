"""One command's turn at the store. Whatever it does is committed whole, or not at all."""

import time
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any, Protocol

from device.common.frozen import replace
from device.common.messages import Message, to_stored
from device.games.catalog import GAMES
from device.games.commands import Command, parse
from device.games.context import Context
from device.games.players import Actor
from device.games.protocol import Decision, Event
from device.games.refusal import Refusal
from device.store.codec import dumps, encode_events
from device.store.damage import SetAside
from device.store.journal import Action, Entry
from device.store.records import Summary
from device.store.store import Store
from device.table import log
from device.table.language import table_language
from device.table.lobby import Lobby
from device.table.play import Play
from device.table.table_state import NEWS_KEPT, TableState, step_labels

_STALE = {
    "game": Message("The game changed just before that arrived. Look again."),
    "round": Message("The round changed just before that arrived. Look again."),
    "turn": Message("The turn changed just before that arrived. Look again."),
    "ballot": Message("The ballot changed just before that arrived. Look again."),
    "dice": Message("The dice changed just before that arrived. Look again."),
    "last move": Message("The last move changed just before that arrived. Look again."),
}

_parsed = lru_cache(maxsize=128)(parse)  # a fast game sends the same few lines again and again


class Desks(Protocol):
    """All of the table's desks, and the game."""

    def dispatch(self, work: "Work", command: Command) -> None: ...

    def observe(self, work: "Work", events: tuple[Event, ...]) -> None: ...

    def follow_rename(self, work: "Work", old: str, new: str) -> None: ...


class Work:
    """What a desk, or a job given to `Table.call`, works with. It lives on the writer's thread."""

    def __init__(
        self,
        store: Store,
        table_state: TableState,
        actor: Actor,
        *,
        now: int,
        seen: int | None,
        desks: Desks,
    ) -> None:
        self.store = store
        self.table_state = table_state
        self.actor = table_state.rights_of(actor)
        self.now = now
        self.seen = seen
        self.warnings: list[str] = []
        self.said: list[str] = []  # the reply's sentences, for the actor alone
        self.desks = desks

    @property
    def sitting(self) -> TableState:
        """The released name of `table_state`."""
        return self.table_state

    @property
    def play(self) -> Play:
        if self.table_state.play is None:
            hint = f"Start one, such as: new {next(iter(GAMES))} Ann Bo"
            raise Refusal(
                "no_game",
                Message(
                    "No game is on the table.",
                    hint=hint,
                ),
            )
        return self.table_state.play

    def run(self, line: str) -> None:
        """Give a further command as the same actor, in the same transaction."""
        self.desks.dispatch(self, _parsed(line))

    def context(self, play: Play) -> Context:
        return Context(
            self.actor,
            play.names,
            self.now,
            play.seed,
            play.rolled,
            self.shelf,
            play.rules_version,
            lambda: table_language(self.store),
        )

    def shelf(self, kind: str) -> Mapping[str, Any]:
        tags = self.store.tags
        if kind == "tally decks":
            return tags.tally_decks()
        return tags.decks() if kind == "decks" else self.store.shelf.of(kind)

    def require_fresh(self, changed_at: int, what: str) -> None:
        """Refuse a command whose sender was looking at `what` as it was before `changed_at`."""
        if self.seen is not None and self.seen < changed_at:
            raise Refusal("stale", _STALE.get(what, _STALE["game"]))

    def changed(self) -> int:
        """Count a change that has no journal entry, so that every screen hears of it."""
        self.store.meta.put("seq", self._next_seq())
        return self.table_state.seq

    def reload(self) -> None:
        """Follow a change made to players, sign-ins or the list of games."""
        self._load(self.table_state.set_aside)

    def take_up_again(self) -> None:
        """`reload` after a repair, which may bring back the game that was set aside."""
        try:
            self._load(None)
        except SetAside:
            self.reload()

    def announce(self, verb: str, text: str) -> None:
        """Count a change, and tell everyone in the log. Undo does not reach it."""
        self._note(self._game_id, verb, text)

    def announce_chore(self, verb: str, text: str) -> None:
        """`announce`, for what belongs in no game's log, such as enrolling tags."""
        self._note(None, verb, text)

    def enter(self, verb: str, decision: Decision) -> None:
        """Store what the rules decided."""
        self.warnings += decision.warnings
        if events := decision.events:
            play = self.play
            entry = self._append(play.id, "do", verb, encode_events(events))
            text = log.sentences(events, play.names)
            undo = (text or log.unlogged(entry, play.names)) if play.applied else None
            self._move_to(play.after(entry.seq, events), undo, None)
            if text:
                self._tell(log.line(entry, text, play.names))
            self.desks.observe(self, events)
        self.said += decision.notes

    def step(self, action: Action, target: int, move: Callable[[int, Store], Play]) -> None:
        """Store an undo or a redo."""
        entry = self._append(self._game_id, action, action, "", target)
        play = move(entry.seq, self.store)
        self._move_to(play, *step_labels(self.store, play))
        if told := log.tell(self.store, entry, self.play.game, self.play.names):
            self._tell(told)
        self.desks.observe(self, ())

    def summarise(self) -> None:
        """Bring the list of games up to date with the one on the table."""
        play = self.play
        at = self.store.journal.get(play.last_seq).at
        summary = Summary.of_state(play.game, play.state, play.names.by_id, at)
        self.store.games.summarise(play.id, summary, summary.record(play.names))

    def _next_seq(self) -> int:
        self.table_state = replace(self.table_state, seq=self.table_state.seq + 1)
        return self.table_state.seq

    def _load(self, set_aside: int | None) -> None:
        self.store.meta.put("seq", self.table_state.seq)  # the newest entries may just have gone
        self.table_state = TableState.load(self.store, self.table_state.play, set_aside)

    @property
    def _game_id(self) -> int | None:
        return self.table_state.play.id if self.table_state.play else None

    def _note(self, game_id: int | None, verb: str, text: str) -> None:
        entry = self._append(game_id, "note", verb, dumps(to_stored(text)))
        self._tell(log.line(entry, text, self.table_state.names))

    def _append(
        self, game_id: int | None, action: Action, verb: str, body: str, target: int | None = None
    ) -> Entry:
        seq, at = self._next_seq(), time.time()
        entry = Entry(seq, game_id, action, verb, target, body, at, self.now, self.actor)
        self.store.journalling(partial(self.store.journal.append, entry))
        return entry

    def _move_to(self, play: Play, undo: str | None, redo: str | None) -> None:
        before = self.play
        self.table_state = replace(self.table_state, play=play, undo=undo, redo=redo)
        if not before.applied or before.over or play.over:
            self.summarise()
            self.table_state = replace(self.table_state, lobby=Lobby.load(self.store, play.id))

    def _tell(self, told: log.LogLine) -> None:
        self.table_state = replace(
            self.table_state, news=(*self.table_state.news, told)[-NEWS_KEPT:]
        )
        self.said.append(told.text)
