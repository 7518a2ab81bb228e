"""A ballot in any game: who has voted, never how, and then every vote at once."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from device.common.messages import Joined, Message, Term
from device.games.ballots import BallotClosed
from device.games.offers import Offer
from device.games.protocol import Event
from device.games.text import fold
from device.games.views import BallotView
from device.panel import forms
from device.panel.drawing.blocks import Big, Block, Line, Pairs, Text, Turns
from device.panel.drawing.fonts import SMALL
from device.panel.drawing.screen import BODY, Screen
from device.panel.faces.face import Face
from device.panel.labels import BACK, CLOSE
from device.panel.pages import ICONS_ALONE, Item, Key, Notice, Page, Still
from device.panel.ui import Ui
from device.table.log import sentences
from device.table.tools.precedence import open_ballot
from device.tags.badges import choice_on

_FEW_VOTERS = 4


class BallotFace(Face):
    def screen(self, ui: Ui) -> Screen:
        ballot = _ballot(ui)
        voters = sorted(ballot["voters"], key=lambda voter: voter["voted"])
        marks = Pairs(tuple((each["name"], "●" if each["voted"] else "○") for each in voters))
        voted = sum(each["voted"] for each in voters)
        is_roomy = len(voters) <= _FEW_VOTERS
        body: tuple[Block, ...] = (Text(ballot["question"], most=24 if is_roomy else 16), marks)
        if len(ballot["labels"]) == 2 and ui.rig.settings.buttons.seats:
            first, second = ballot["labels"]
            # Translators: how to vote with the button at one's own seat.
            how = Message("Seat: press {first}, hold {second}", first=first, second=second)
            question, seats = Text(ballot["question"], most=16), Text(how, SMALL, most=16)
            is_roomy &= SMALL.width(ui.wording(how)) <= BODY.width
            body = (question, marks, seats) if is_roomy else (Turns((question, seats)), marks)
        # Translators: how many votes have been cast.
        corner = Message("{voted} of {voters} in", voted=voted, voters=len(voters))
        return Screen(Term("noun", "Vote"), body, corner)

    def shortcuts(self, ui: Ui) -> dict[Key, Item]:
        shortcuts = super().shortcuts(ui)
        shortcuts["ok"] = Item(Message("Vote"), partial(ask_next_voter, ui))
        if offer := ui.offer("hands") or ui.offer("close"):
            shortcuts["down"] = forms.short_item(ui, offer)
        return shortcuts


def _ballot(ui: Ui) -> BallotView:
    ballot = open_ballot(ui.view)
    assert ballot is not None
    return ballot


def ask_next_voter(ui: Ui, after: str | None = None) -> None:
    """Those yet to vote, in turn. After the last of them the panel is back at home."""
    voters, offers = _ballot(ui)["voters"], {each.player: each for each in ui.offers("vote")}
    start = next((index + 1 for index, each in enumerate(voters) if each["name"] == after), 0)
    if waiting := [each["name"] for each in voters[start:] if not each["voted"]]:
        ask_voter(ui, offers[waiting[0]], in_turn=True)


def ask_voter(ui: Ui, offer: Offer, *, in_turn: bool = False) -> None:
    number, is_poll = _ballot(ui)["number"], ui.view["ballot"] is None

    def still_open() -> bool:
        is_alike = open_ballot(ui.view) is not None and is_poll == (ui.view["ballot"] is None)
        return is_alike and _ballot(ui)["number"] == number

    def has_voted() -> bool:
        voters = _ballot(ui)["voters"]
        return all(each["voted"] for each in voters if each["name"] == offer.player)

    changing = has_voted()

    def applies() -> bool:
        return still_open() and (changing or not has_voted())

    def go_on() -> None:
        if in_turn and still_open():
            ask_next_voter(ui, offer.player)

    if len(offer.fields[0].choices) == 2:
        ui.open(_SecretVote(ui, offer, go_on), applies)
    else:
        forms.fill(ui, offer, then=go_on, applies=applies)


class _SecretVote(Page):
    """Up or Down is the vote itself. With no cursor, the OLED never shows which it was."""

    passing = True  # a badge takes over from it
    own_keys = frozenset()

    def __init__(self, ui: Ui, offer: Offer, go_on: Callable[[], None]) -> None:
        self._ui = ui
        self._offer = offer
        self._go_on = go_on
        self._field = offer.fields[0]

    def screen(self) -> Screen:
        first, second = (each.label for each in self._field.choices)
        up, down = ("1", "2") if self.numbered else ("▲", "▼")
        body = (Big(self._offer.player or ""), Line(Joined([up, first]), Joined([down, second])))
        return Screen(
            Message("Your vote"),
            body,
            hints={"back": BACK, "arrows": Message("Vote"), "ok": Message("Skip")},
            signs=ICONS_ALONE,
        )

    def press(self, key: Key, repeat: int = 0) -> None:
        if key in {"up", "down"} and not repeat:
            answers = {self._field.name: self._field.choices[key == "down"].value}
            forms.fill(self._ui, self._offer, answers, then=self._go_on)
        elif key == "ok":
            self.closed = True
            self._go_on()
        else:
            super().press(key)

    def type(self, key: str) -> bool:
        if key in "12":
            self.press("up" if key == "1" else "down")
        return key in "12"

    def card(self, command: str) -> bool:
        """It does not go on to the next voter, whose vote a card tapped twice would cast."""
        word = choice_on(command, "vote")
        if word is None or fold(word) not in (fold(each.value) for each in self._field.choices):
            return False
        forms.fill(self._ui, self._offer, {self._field.name: word})
        return True


def show_reveal(ui: Ui, events: Sequence[Event]) -> None:
    """If these events close a ballot: every vote at once, and after OK what came of them."""
    at = next((at for at, event in enumerate(events) if isinstance(event, BallotClosed)), None)
    if at is None:
        return
    names = ui.snapshot.table_state.names
    reveal = cast(BallotClosed, events[at]).view(names)
    votes, labels = reveal["votes"], reveal["labels"]
    weights: Counter[str] = Counter()
    for vote in votes:
        weights[vote["choice"]] += vote["weight"]
    outcome = sentences(events[at + 1 :], names)
    totals = (Joined([labels[choice], str(weight)]) for choice, weight in weights.most_common())
    screen = Screen(
        Joined(totals, ", ") or Message("No votes"),
        (Pairs(tuple((vote["name"], labels[vote["choice"]]) for vote in votes)),),
        hints={"back": CLOSE, "ok": Message("Outcome")} if outcome else {"ok": CLOSE},
    )
    account = partial(
        ui.open, Notice(Message("The outcome"), outcome, passing=True), ui.while_unchanged()
    )
    ui.toast("")
    ui.play("alert")
    ui.open(Still(lambda: screen, account if outcome else None, passing=True), ui.while_unchanged())
