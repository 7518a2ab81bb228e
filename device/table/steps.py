"""Undo, redo, and insisting on a move that was refused."""

from device.games.commands import Command
from device.games.offers import Offer
from device.games.players import Actor
from device.games.protocol import Verb, View
from device.games.refusal import Refusal
from device.table.desks import Desk
from device.table.sitting import Sitting
from device.table.work import Work


class StepsDesk(Desk):
    verbs = {
        "undo": Verb("undo", "Take back the last game command.", keeper=True),
        "redo": Verb("redo", "Restore what was just undone.", keeper=True),
        "insist": Verb(
            "insist", "Accept the move just refused, such as a card after a gap.", keeper=True
        ),
    }

    def __init__(self) -> None:
        # By keeper, oldest first: the line, and the seq at which it was refused.
        self._remedies: dict[Actor, tuple[str, int]] = {}

    def handle(self, work: Work, command: Command) -> None:
        command.expect(command.verb, 0)
        play = work.play
        if command.verb == "insist":
            self._insist(work)
            return
        work.require_fresh(max(play.last_seq, work.sitting.opened), "last move")
        if command.verb == "undo":
            if len(play.applied) < 2:
                raise Refusal("nothing_to_undo", "Nothing to undo: this is the start of the game.")
            work.step("undo", play.applied[-1], play.after_undo)
        elif play.undone:
            work.step("redo", play.undone[-1], play.after_redo)
        else:
            raise Refusal("nothing_to_redo", "Nothing to redo: it only follows an undo.")

    def refused(self, work: Work, command: Command, refusal: Refusal) -> None:
        if refusal.remedy is not None and work.actor.keeper:
            self._remedies.pop(work.actor, None)
            self._remedies[work.actor] = refusal.remedy, work.sitting.seq

    def _insist(self, work: Work) -> None:
        """On the keeper's own refused move or the reader's, never on another phone's."""
        known = [each for each in self._remedies if each == work.actor or each.source == "tag"]
        if not known:
            raise Refusal("nothing_to_insist", "No refused move is waiting. Try the move again.")
        line, work.seen = self._remedies[known[-1]]
        work.run(line)
        for each in known:
            del self._remedies[each]

    def offers(self, sitting: Sitting, status: View, viewer: Actor) -> list[Offer]:
        steps = (("undo", sitting.undo), ("redo", sitting.redo)) if viewer.keeper else ()
        return [Offer(f"{verb.title()}: {what}", (verb,)) for verb, what in steps if what]
