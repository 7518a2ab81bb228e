"""The optional button at each seat. It acts as that player, with a seat's rights and no more."""

from device.common.messages import Message
from device.games.commands import line_of
from device.games.offers import Offer
from device.games.players import Actor
from device.panel import forms
from device.panel.pages import Page
from device.panel.ui import REFUSAL_MS, Ui
from device.table.tools.precedence import is_racing, open_ballot
from device.tags.seats import player_at
from hw.events import ButtonEvent, Pressed, Released


class SeatButtons:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._asking: Page | None = None
        self._voting: dict[int, int] = {}  # by seat: the seq at which its button went down

    def handle(self, seat: int, event: ButtonEvent) -> None:
        ui = self._ui
        if (name := player_at(ui.view["players"], seat)) is None:
            return
        actor = Actor("seat button", seat=ui.snapshot.table_state.names.find(name))
        if isinstance(event, Pressed):
            self._voting.pop(seat, None)
            if ui.view["ballot"] or self._is_for_the_poll(name, actor):
                self._voting[seat] = ui.snapshot.seq
            else:
                self._race(name, actor)
        # Both votes are cast as the button comes up, so the beep's timing tells nothing.
        elif isinstance(event, Released) and seat in self._voting:
            self._vote(name, actor, event.held, self._voting.pop(seat))

    def _is_for_the_poll(self, name: str, actor: Actor) -> bool:
        """Once its player has voted, or while a round's clock runs, a button is for the race."""
        view = self._ui.view
        if (poll := open_ballot(view)) is None or is_racing(view):
            return False
        voted = [each["voted"] for each in poll["voters"] if each["name"] == name]
        return bool(voted) and not (voted[0] and self._raced_for(name, actor))

    def _raced_for(self, name: str, actor: Actor) -> Offer | None:
        verbs = self._ui.table.verbs
        for offer in self._ui.snapshot.offers(actor):
            if offer.player == name and offer.verb in verbs and verbs[offer.verb].race:
                return offer
        return None

    def _race(self, name: str, actor: Actor) -> None:
        """The first press takes the offer away from the others, whose presses then do nothing."""
        if (offer := self._raced_for(name, actor)) is None:
            return
        if offer.fields:
            self._ask_whom(offer)
        elif self._send(offer.line(), actor, self._ui.snapshot.seq):
            self._ui.play("alert")
            self._ui.toast(offer.label)

    def _ask_whom(self, offer: Offer) -> None:
        """With no turns entered, the defender is unknown. The first to press is asked."""
        ui = self._ui
        if ui.blind:
            ui.play("error")
        elif ui.page is None or ui.page is not self._asking:
            ui.home()
            forms.fill(ui, offer)
            self._asking = ui.page
            ui.play("alert")
            ui.toast(offer.label)

    def _vote(self, name: str, actor: Actor, held: bool, seen: int) -> None:
        ballot = open_ballot(self._ui.view)
        if not ballot:
            return
        if len(ballot["choices"]) != 2:
            self._ui.play("error")
            self._ui.toast(Message("Too many choices for a seat button"))
        elif self._send(line_of("vote", name, ballot["choices"][held]), actor, seen):
            self._ui.play("tap")

    def _send(self, line: str, actor: Actor, seen: int) -> bool:
        refusal = self._ui.do(line, actor, seen=seen).refusal
        if refusal is not None:
            self._ui.refused(refusal, for_ms=REFUSAL_MS)
        return refusal is None
