"""The table at one committed moment, and what each viewer may know of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast

from device.common.languages import wording_in
from device.common.messages import Message, hint_of
from device.common.wording import Wording
from device.games.offers import Offer
from device.games.players import SPECTATOR, Actor
from device.games.protocol import View
from device.games.record import Record
from device.games.refusal import Refusal
from device.table.desks import Desk
from device.table.memo import Memo
from device.table.own_parts import OwnPart, own_part
from device.table.table_state import TableState
from device.table.tools.precedence import open_ballot
from device.table.views import PublicView, ViewerView

_NO_GAME: View = {
    "game": None,
    "engine": None,
    "game_id": None,
    "title": None,
    "short_title": None,
    "round_name": Message("Round"),
    "ranking": "highest",
    "round": None,
    "players": [],
    "turn": None,
    "die": None,
    "over": False,
    "winners": [],
    "phase": "idle",
    "headline": Message("No game is on the table."),
    "ballot": None,
    "timer": None,
    "seats": [],
}


def public_view(table_state: TableState, status: View) -> PublicView:
    view = {
        "seq": table_state.seq,
        **_NO_GAME,
        **status,
        "news": [told.as_json() for told in table_state.news],
    }
    if (play := table_state.play) is not None:
        game = play.game
        view.update(game=game.key, game_id=play.id, title=game.title, round_name=game.round_name)
        view.update(engine=game.name, ranking=game.ranking, short_title=game.short_title)
        view.update(game.view(play.state, play.names))
        view["seats"] = [
            {"name": play.names[seat], "taken": table_state.seating.is_taken(seat)}
            for seat in game.seated(play.state)
        ]
    return cast(PublicView, view)


@dataclass(frozen=True, eq=False)
class Snapshot:
    """Safe to read from any thread. Views are shared between viewers: never change one."""

    version: int  # grows with `seq`, and also when a fault comes or goes
    sitting: TableState  # its released name. Our own code says `table_state`
    public: PublicView
    faults: Mapping[str, str]
    desks: Sequence[Desk]
    memo: Memo = field(default_factory=Memo, repr=False)  # handed on to the next snapshot
    seen_at: int = 0  # the version of the last change that was not just one seat's own to see
    _views: dict[Actor, ViewerView] = field(default_factory=dict, init=False)
    _own_parts: dict[Actor, OwnPart] = field(default_factory=dict, init=False)

    @property
    def table_state(self) -> TableState:
        return self.sitting

    @property
    def seq(self) -> int:
        return self.table_state.seq

    @property
    def wording(self) -> Wording:
        """In the table's own language."""
        return wording_in(self.public["device"]["language"])

    @property
    def for_viewers(self) -> PublicView:
        """`public`, whose `ballot` is only ever the game's, with an open poll in that field."""
        public = self.public
        return {**public, "ballot": open_ballot(public)} if public["poll"] else public

    @cached_property
    def record(self) -> Record | None:
        """The sheet, by player id: `table_state.names` spells them."""
        if (play := self.table_state.play) is None:
            return None
        basis = play.basis(play.game.record_basis(play.state))
        return self.memo.get("record", basis, lambda: play.record)

    def followed_by(self, table_state: TableState, public: PublicView) -> "Snapshot":
        """The next one, which takes over the own parts of all whom the change does not concern."""
        version, is_unseen = self.version + 1, table_state.looks_like(self.table_state)
        seen_at = self.seen_at if is_unseen else version
        after = Snapshot(version, table_state, public, self.faults, self.desks, self.memo, seen_at)
        was, now = self.table_state.play, table_state.play
        if is_unseen and was and now:
            movers = {seat for seat, _ in now.own_moves.items() - was.own_moves.items()}
            after._own_parts.update(self._own_parts)
            # A keeper's Undo names whoever moved last.
            for viewer in [each for each in after._own_parts if each.keeper or each.seat in movers]:
                del after._own_parts[viewer]
        return after

    def own_part(self, viewer: Actor) -> OwnPart:
        if (part := self._own_parts.get(viewer)) is None:
            part = own_part(self.table_state, self.public, self.desks, viewer, self.memo)
            self._own_parts[viewer] = part
        return part

    def offers(self, viewer: Actor) -> list[Offer]:
        """The game's offers, then the table's."""
        return self.own_part(viewer).offers

    def view(self, viewer: Actor = SPECTATOR) -> ViewerView:
        if viewer not in self._views:
            own = self.own_part(viewer).view
            self._views[viewer] = {**self.for_viewers, "faults": dict(self.faults), **own}
        return self._views[viewer]


@dataclass(frozen=True)
class Reply:
    """The answer to a command, given only once it is committed."""

    snapshot: Snapshot
    actor: Actor
    refusal: Refusal | None = None
    warnings: tuple[str, ...] = ()
    said: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        return self.refusal is None

    @property
    def view(self) -> ViewerView:
        return self.snapshot.view(self.actor)

    def as_json(self, *, hints: bool | None = None) -> dict[str, Any]:
        """`hints` say what to type. By default only the terminal gets them."""
        hints = self.actor.source == "terminal" if hints is None else hints
        if self.refusal is not None:
            return refusal_json(self.refusal, hints=hints)
        return {"ok": True, "view": self.view, **self.sentences(hints=hints)}

    def sentences(self, *, hints: bool) -> dict[str, list[str]]:
        told = {"warnings": [*self.warnings], "said": [*self.said]}
        advice = list(filter(None, map(hint_of, (*self.said, *self.warnings)))) if hints else []
        return {**told, "hints": advice} if advice else told


def refusal_json(refusal: Refusal, *, hints: bool = False) -> dict[str, Any]:
    error = {"code": refusal.code, "message": refusal.message}
    if refusal.remedy is not None:
        error["remedy"] = "insist"
    if hints and (hint := hint_of(refusal.message)):
        error["hint"] = hint
    return {"ok": False, "error": error}
