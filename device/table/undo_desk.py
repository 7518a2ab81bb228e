"""Undo, redo, and insisting on a move that was refused."""

from dataclasses import dataclass, field
from uuid import uuid4

from device.common.messages import Message
from device.games.commands import Command
from device.games.offers import Offer
from device.games.players import Actor
from device.games.protocol import Verb
from device.games.refusal import Refusal
from device.table.desks import Desk
from device.table.table_state import TableState
from device.table.views import PublicView
from device.table.work import Work

# Which remedies are used up is kept in the store's meta, so that a failed commit gives them back.
_SPENT = "spent remedies"


@dataclass(frozen=True)
class _Remedy:
    line: str
    refused_at: int  # a seq
    ticket: str = field(default_factory=lambda: uuid4().hex)


class UndoDesk(Desk):
    verbs = {
        "undo": Verb("undo", "Take back the last game command.", keeper=True),
        "redo": Verb("redo", "Restore what was just undone.", keeper=True),
        "insist": Verb(
            "insist", "Accept the move just refused, such as a card after a gap.", keeper=True
        ),
    }
    follows_moves = True

    def __init__(self) -> None:
        self._remedies: dict[Actor, _Remedy] = {}  # by keeper, oldest first

    def handle(self, work: Work, command: Command) -> None:
        command.expect(command.verb, 0)
        play = work.play
        if command.verb == "insist":
            self._insist(work)
            return
        work.require_fresh(max(play.last_seq, work.table_state.opened), "last move")
        if command.verb == "undo":
            if len(play.applied) < 2:
                raise Refusal(
                    "nothing_to_undo", Message("Nothing to undo: this is the start of the game.")
                )
            work.step("undo", play.applied[-1], play.after_undo)
        elif play.undone:
            work.step("redo", play.undone[-1], play.after_redo)
        else:
            raise Refusal("nothing_to_redo", Message("Nothing to redo: it only follows an undo."))

    def refused(self, work: Work, command: Command, refusal: Refusal) -> None:
        self._remedies.pop(work.actor, None)
        if refusal.remedy is not None and work.actor.keeper:
            self._remedies[work.actor] = _Remedy(refusal.remedy, work.table_state.seq)

    def _insist(self, work: Work) -> None:
        """On the last refused move of this kind of keeper, or the reader's."""
        spent = work.store.meta.get(_SPENT, [])
        waiting = [
            remedy
            for by, remedy in self._remedies.items()
            if (by == work.actor or by.source == "tag") and remedy.ticket not in spent
        ]
        if not waiting:
            raise Refusal(
                "nothing_to_insist", Message("No refused move is waiting. Try the move again.")
            )
        work.seen = waiting[-1].refused_at
        work.run(waiting[-1].line)
        used = [each for each in self._remedies.values() if each in waiting or each.ticket in spent]
        work.store.meta.put(_SPENT, [each.ticket for each in used])

    def offers(self, table_state: TableState, status: PublicView, viewer: Actor) -> list[Offer]:
        offers = []
        if viewer.keeper and table_state.undo:
            offers.append(Offer(Message("Undo: {move}", move=table_state.undo), ("undo",)))
        if viewer.keeper and table_state.redo:
            offers.append(Offer(Message("Redo: {move}", move=table_state.redo), ("redo",)))
        return offers
