"""Any offer, filled in with five buttons: a question for each blank, then a last look."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypedDict, cast

from device.common.messages import Joined, Message
from device.games.offers import Answer, Field, Offer
from device.panel.labels import DONE, NEXT, short_label
from device.panel.pages import Item, Menu, Notice, identity
from device.panel.questions import question, with_default_names
from device.panel.ui import Ui

_NAMES = {"name", "player", "first"}
# These make a sound of their own, whoever gives them.
_HEARD_ANYWAY = {"roll", "go", "choose"}
_UNDO_QUESTIONS = {"undo": Message("Undo this?"), "redo": Message("Redo this?")}


class _Doubts(TypedDict, total=False):
    """In the view of a game that uses `score_offer`: what its question says."""

    doubts: list[str]


def needs_typing(field: Field) -> bool:
    return field.kind == "text" and not field.choices and field.name not in _NAMES


def can_fill(offer: Offer) -> bool:
    return not any(
        needs_typing(field) and not field.optional and field.default is None
        for field in offer.fields
    )


def item(
    ui: Ui,
    offer: Offer,
    label: str | None = None,
    *,
    urgent: bool = False,
    then: Callable[[], object] | None = None,
) -> Item:
    run = partial(fill, ui, offer, then=then)
    return Item(label or offer.label, run, player=offer.player, urgent=urgent, offer=offer)


def short_item(ui: Ui, offer: Offer) -> Item:
    """With a label that fits beside a button."""
    return item(ui, offer, short_label(offer))


def items(ui: Ui, offers: Iterable[Offer]) -> list[Item]:
    """A row for each offer that needs no typing."""
    return [item(ui, offer) for offer in offers if can_fill(offer)]


def ask_who(
    ui: Ui,
    title: str,
    verb: str,
    others: Sequence[str] = (),
    *,
    applies: Callable[[], bool] = lambda: True,
    then: Callable[[], object] | None = None,
) -> None:
    """A menu of the players with an offer of `verb`, then the offers of the `others` verbs.

    A badge answers it too. It closes once nobody has that offer. `then` follows a command.
    """

    def rows() -> list[Item]:
        named = [item(ui, each, each.player, then=then) for each in ui.offers(verb) if each.player]
        rest = filter(can_fill, ui.offers(*others)) if others else ()
        return [*named, *(item(ui, each, then=then) for each in rest)]

    same_game = ui.while_same_game()
    ui.open(Menu(title, rows), lambda: same_game() and bool(ui.offers(verb)) and applies())


def fill(
    ui: Ui,
    offer: Offer,
    answers: Mapping[str, Answer] | None = None,
    *,
    then: Callable[[], object] | None = None,
    applies: Callable[[], bool] = lambda: True,
) -> None:
    """Ask for the blanks that `answers` leaves, and send the command. `then` follows success.

    The form is dropped when its offer goes or what it aims at changes, or once `applies` is false.
    """
    _Form(ui, offer, answers or {}, then, applies).ask(0)


class _Form:
    """Each question lies on the one before, so Back returns to it with its answer in place."""

    def __init__(
        self,
        ui: Ui,
        offer: Offer,
        answers: Mapping[str, Answer],
        then: Callable[[], object] | None,
        wanted: Callable[[], bool],
    ) -> None:
        self._ui = ui
        self._offer = offer
        # A list of one is still shown, since its row says whom or what the command is about.
        fixed = {each.name: each.only_number for each in offer.fields}
        self._answers: dict[str, Answer] = {
            name: only for name, only in fixed.items() if only is not None
        }
        self._answers.update(answers)
        self._earlier: Mapping[str, Answer] = {}  # what was sent, and then taken back
        self._then = then
        self._wanted = wanted
        self._seen = ui.snapshot.seq
        self._first_offered = self._as_offered()
        self._same_game = ui.while_same_game()
        self._unchanged = ui.while_unchanged()
        self._fields = [
            self._pickable(field)
            for field in offer.fields
            if field.name not in self._answers and not needs_typing(field)
        ]

    def _pickable(self, field: Field) -> Field:
        if field.kind != "text" or field.choices:
            return field
        seated = [seat["name"] for seat in self._ui.view["seats"]]
        but = seated if self._offer.verb == "join" else []
        return replace(
            field,
            choices=with_default_names(
                self._ui.snapshot.table_state.lobby.known, self._ui.wording, but
            ),
        )

    def _as_offered(self) -> set[str | None]:
        """The offer's current question, so that Yes cannot answer an old one. Empty if gone."""
        return {
            each.confirm for each in self._ui.offers() if identity(each) == identity(self._offer)
        }

    def _applies(self) -> bool:
        """False once a phone or the terminal has overtaken it."""
        if self._offer.verb in _UNDO_QUESTIONS:
            return self._unchanged()
        if self._first_offered and self._as_offered() != self._first_offered:
            return False
        if not self._same_game() or not self._wanted():
            return False
        play = self._ui.snapshot.table_state.play
        verb = play.game.verbs.get(self._offer.verb) if play else None
        return not (play and verb and play.changed_at.get(verb.target or "", 0) > self._seen)

    def ask(self, index: int) -> None:
        count = len(self._fields)
        if index == count:
            self._review()
            return
        field = self._fields[index].given(self._answers)
        if face := self._ui.faces.get(self._ui.view["engine"] or ""):
            field = face.blank(self._ui, self._offer, field, self._answers)
        if count == 1 and field.kind == "choice" and self._is_own_choice(field):
            field = replace(field, label=self._offer.label)  # "Ann votes" says more than "Vote"

        def answered(answer: Answer) -> None:
            self._answers[field.name] = answer
            self.ask(index + 1)

        corner = f"{index + 1}/{count}" if count > 1 else ""
        ok = DONE if index == count - 1 else NEXT
        start = self._earlier.get(field.name)
        page = question(
            self._offer.label,
            field,
            answered,
            start=start,
            corner=corner,
            ok=ok,
            wording=self._ui.wording,
        )
        self._ui.open(page, self._applies)

    def _is_own_choice(self, field: Field) -> bool:
        """Whether the offer is one player's, and the blank does not ask for another player."""
        offer, players = self._offer, {each["name"] for each in self._ui.view["players"]}
        personal = offer.player is not None or any(word in players for word in offer.words)
        asks_who = any(each.value in players for each in field.choices)
        return personal and (offer.verb == "vote" or not asks_who)

    def _review(self) -> None:
        ui, offer = self._ui, self._offer
        title = offer.label
        sentences: list[str | None] = [offer.question(self._answers)]
        warned = cast(_Doubts, ui.view).get("doubts", []) if offer.verb == "score" else []
        if offer.verb in _UNDO_QUESTIONS:
            state, title = ui.snapshot.table_state, _UNDO_QUESTIONS[offer.verb]
            sentences = [state.undo if offer.verb == "undo" else state.redo]
        if offer.preview:
            reply = ui.do(f"preview {offer.line(self._answers)}", seen=self._seen)
            if reply.refusal is not None:
                ui.refused(reply.refusal, Message("Not possible"))
                return
            outcome = Joined([*reply.said, *reply.warnings])
            sentences = [Joined([outcome, sentences[0] or Message("Go ahead?")], "\n")]
            warned = [*warned, *reply.warnings]
        if not (text := Joined(sentences)):
            self._send()
        elif not ui.blind:
            yes = Item(Message("Yes"), partial(self._send, warned))
            ui.open(Notice(title, text, yes), self._applies)
        elif offer.verb == "score" and ui.ask_by_beep():  # the game cannot go on without it
            self._send()

    def _send(self, agreed: Collection[str] = ()) -> None:
        sound = None if self._offer.verb in _HEARD_ANYWAY else "ok"
        line = self._offer.line(self._answers)
        again = self._ask_again if self._fields else None
        self._ui.send(
            line, seen=self._seen, sound=sound, agreed=agreed, then=self._then, again=again
        )

    def _ask_again(self) -> None:
        self._earlier, self._seen = dict(self._answers), self._ui.snapshot.seq
        self.ask(0)
