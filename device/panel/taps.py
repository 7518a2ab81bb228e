"""A tag on the reader. The table knows what it means; the panel beeps and says how it went."""

from contextlib import suppress
from functools import partial

from device.common.messages import Joined, Message
from device.games.commands import line_of, parse
from device.games.players import Actor
from device.games.refusal import NotStored, Refusal
from device.panel import forms
from device.panel.faces.ballot import ask_voter
from device.panel.faces.choosing import game_face
from device.panel.faces.face import game_offers
from device.panel.pages import Notice, Page
from device.panel.tag_pages import TagPage, uid_of
from device.panel.ui import REFUSAL_MS, Ui
from device.table.tools.polling import awaits_vote_of
from device.tags.badges import look_up, stop_waiting
from device.tags.enrolling import note_problem
from device.tags.readers import SeatedReader, seated_readers
from hw.events import Tapped

TAG = Actor("tag", keeper=True)
_INSIST_MS = 10_000


class Taps:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._own_form: Page | None = None  # what the waiting badge opened

    def tap(self, event: Tapped) -> None:
        ui = self._ui
        ui.toast("")
        reader = seated_readers(ui.rig, ui.view)[event.reader]
        try:
            if not self._answers_tag_page(event, reader):
                self._tap(uid_of(ui.table, event), reader.seat)
        except Refusal as refusal:
            self._refuse(refusal)

    def _answers_tag_page(self, event: Tapped, reader: SeatedReader) -> bool:
        ui = self._ui
        if isinstance(ui.page, Notice) and ui.page.passing:
            ui.page.closed = True  # a refusal may lie over the page that asked
        page = ui.page
        return isinstance(page, TagPage) and page.tapped(event, reader)

    def _refuse(self, refusal: Refusal) -> None:
        ui = self._ui
        ui.dismiss()
        shown_for = _INSIST_MS if refusal.remedy else REFUSAL_MS
        ui.refused(refusal, Message("Not accepted"), for_ms=shown_for)
        self._tell_whoever_enrols(refusal.message)

    def _tap(self, uid: str, seat: int | None) -> None:
        ui = self._ui
        self._forget_used_badge()
        earlier_badge = ui.table.snapshot.public["badge"]
        if self._answers_page(uid, seat) or self._scores_in_doubt(uid):
            return
        reply = ui.do(line_of("tap", uid, *([f"seat={seat}"] if seat else [])), TAG)
        if reply.refusal is not None:
            self._refuse(reply.refusal)
            return
        ui.play("tap")
        if ui.view["enrolment"]:
            return
        ui.toast(Joined([*reply.warnings, *reply.said]))
        badge = ui.view["badge"]
        if badge and badge != earlier_badge and ui.page is None:
            self._open_own_form(badge["players"])

    def _open_own_form(self, players: list[str]) -> None:
        """A badge that the table could do nothing with yet opens that player's vote or count."""
        ui = self._ui
        own = [offer for offer in game_offers(ui) if [offer.player] == players]
        if len(players) == 1 and awaits_vote_of(ui.snapshot.table_state, players[0]):
            own = [offer for offer in ui.offers("vote") if [offer.player] == players]
        if votes := [offer for offer in own if offer.verb == "vote"]:
            ask_voter(ui, votes[0])
        elif own:
            game_face(ui).badge(ui, players[0])
        if ui.page is not None:
            ui.toast("")
        self._own_form = ui.page

    def _forget_used_badge(self) -> None:
        """Once the form that a badge opened is left, the next card is not that player's."""
        form, self._own_form = self._own_form, None
        if form is not None and self._ui.page is not form:
            with suppress(NotStored):  # the tap itself will be refused, and say why
                self._ui.table.call(stop_waiting)

    def _answers_page(self, uid: str, seat: int | None) -> bool:
        """Whether the open page took the tag. Pages that only tell something are taken away."""
        ui = self._ui
        tag = look_up(ui.table, uid) if ui.page else None
        # A vote card on a seat's reader is that seat's, whoever the page is asking.
        if tag and tag.command and seat is None and ui.page and ui.page.card(tag.command):
            return True
        ui.dismiss()
        if tag and tag.player and ui.page and ui.page.badge(tag.player):
            ui.play("tap")
            return True
        return False

    def _scores_in_doubt(self, uid: str) -> bool:
        """A Score card gets the question that the Score button would."""
        ui = self._ui
        offer = ui.offer("score")
        if offer is None or offer.confirm is None or ui.view["enrolment"]:
            return False
        tag = look_up(ui.table, uid)
        if tag is None or tag.command is None or parse(tag.command).verb != "score":
            return False
        ui.home()
        forms.fill(ui, offer)
        if ui.page is not None:
            ui.play("alert")
        return True

    def two_tags(self) -> None:
        self._ui.play("error")
        self._ui.toast(Message("One card at a time"))
        self._tell_whoever_enrols(Message("Two tags are on the reader. Present one at a time."))

    def _tell_whoever_enrols(self, problem: str) -> None:
        if self._ui.view["enrolment"]:
            with suppress(NotStored):  # every screen shows a failing disk already
                self._ui.table.call(partial(note_problem, sentence=problem))
