"""A command as it was sent: how it runs on the writer, once, and what its sender is told."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from device.games.players import SPECTATOR, Actor
from device.games.refusal import Refusal
from device.table.seating import hashed
from device.table.snapshot import Reply, Snapshot
from device.table.table_state import TableState
from device.table.work import Work


class Order(NamedTuple):
    """`Table.submit` explains the fields."""

    line: str
    actor: Actor
    id: str | None = None
    seen: int | None = None
    exact: bool = False
    token: str | None = None

    def run(self, work: Work) -> tuple[tuple[str, ...], tuple[str, ...]]:
        work.actor = self._still_seated(work.actor, work.table_state)
        journal, seq, holders = work.store.journal, work.table_state.seq, self._receipt_holders()
        if self.id is None or not journal.has_receipt(holders, self.id):
            if self.exact:
                work.require_fresh(work.play.last_seq, "last move")
            work.run(self.line)
            if self.id is not None and work.table_state.seq != seq:
                work.store.journalling(partial(journal.add_receipt, holders, self.id))
        return tuple(work.warnings), tuple(work.said)

    def reply(self, snapshot: Snapshot, outcome: Any) -> Reply:
        """`outcome` is what `run` returned, or its Refusal."""
        viewer = self._still_seated(self.actor, snapshot.table_state)
        if isinstance(outcome, Refusal):
            return Reply(snapshot, viewer, outcome)
        return Reply(snapshot, viewer, None, *outcome)

    def _still_seated(self, actor: Actor, table_state: TableState) -> Actor:
        """A phone may have lost its seat while its command was waiting."""
        if self.token is None:
            return actor
        now = table_state.seating.actor_for(self.token) or SPECTATOR
        return actor if now.seat == actor.seat else replace(actor, seat=None)

    def _receipt_holders(self) -> tuple[int, ...]:
        """Ids are kept by seat (0 for none), so that one seat's cannot use up another's.

        They are also kept by sign-in, as a negative number that no seat has.
        """
        seat = self.actor.seat or 0
        return (seat,) if self.token is None else (seat, -1 - int(hashed(self.token)[:12], 16))
