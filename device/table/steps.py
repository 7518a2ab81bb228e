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
            "insist", "Accept the card just refused for a gap in its pile.", keeper=True
        ),
    }

    def __init__(self) -> None:
        self._remedy: tuple[str, int] | None = None  # the line, and the seq it was refused at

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
        if refusal.remedy is not None:
            self._remedy = refusal.remedy, work.sitting.seq

    def _insist(self, work: Work) -> None:
        if self._remedy is None:
            raise Refusal("nothing_to_insist", "No card is waiting to be accepted. Tap it again.")
        line, work.seen = self._remedy
        work.run(line)
        self._remedy = None

    def offers(self, sitting: Sitting, status: View, viewer: Actor) -> list[Offer]:
        steps = (("undo", sitting.undo), ("redo", sitting.redo)) if viewer.keeper else ()
        return [Offer(f"{verb.title()}: {what}", (verb,)) for verb, what in steps if what]
