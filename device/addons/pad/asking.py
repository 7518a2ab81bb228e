"""Asking for a pad's numbers on the five buttons."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from device.addons.pad.round_correction import RoundCorrection
from device.common.messages import Message, minus
from device.games.offers import Answer, Choice, Field, Offer
from device.games.pad import arithmetic
from device.games.pad.offers import blank
from device.games.pad.pads import Column
from device.games.pad.state import State
from device.games.pad.view_types import pad_view
from device.games.players import PlayerId
from device.panel import forms
from device.panel.pages import Item, Menu
from device.panel.questions import question
from device.panel.ui import Ui

_LISTED = 7


def _state(ui: Ui) -> State:
    play = ui.snapshot.table_state.play
    assert play is not None
    state: State = play.state
    return state


def who_is_out(ui: Ui) -> None:
    """It goes straight on to the numbers."""

    def rows() -> list[Item]:
        then = partial(next_numbers, ui)
        return [
            Item(each.player or "", partial(forms.fill, ui, each, then=then), player=each.player)
            for each in ui.offers("out")
        ]

    ui.open(Menu(Message("Who is out?"), rows), ui.while_unchanged())


def next_numbers(ui: Ui, phase: str | None = None) -> None:
    """In a round, each missing player in turn. After the bids it stops, so that people can play."""
    view, state = pad_view(ui.view), _state(ui)
    offer = next((each for each in ui.offers("enter") if each.primary), None)
    if offer is None or offer.player is None or phase not in {None, view["phase"]}:
        return
    then = None if view["in_turn"] else partial(next_numbers, ui, view["phase"])
    if state.pad.style == "boxes" and not view["in_turn"]:
        card = state.cards[ui.snapshot.table_state.names.find(offer.player)]
        _fill_box(
            ui, offer, next(each for each in state.pad.required if each.name not in card), then
        )
    elif state.pad.style == "boxes":
        numbers_of(ui, offer.player)
    else:
        known = {each.name: each.default for each in offer.fields if each.default is not None}
        is_awaited = partial(_is_awaited, ui, offer.player)
        forms.fill(ui, replace(offer, label=offer.player), known, then=then, applies=is_awaited)


def _is_awaited(ui: Ui, name: str) -> bool:
    return name in (*pad_view(ui.view)["missing"], ui.view["turn"])


def whose_numbers(ui: Ui) -> None:
    names = [each.player or "" for each in ui.offers("enter")]
    rows = [Item(name, partial(numbers_of, ui, name), player=name) for name in names]
    ui.open(Menu(Message("Whose score?"), rows), ui.while_unchanged())


def numbers_of(ui: Ui, name: str) -> None:
    offer = next((each for each in ui.offers("enter") if each.player == name), None)
    state = _state(ui)
    if offer is not None and state.pad.style == "boxes":
        player = ui.snapshot.table_state.names.find(name)
        card = state.cards[player]
        empty = [each for each in state.pad.columns if each.name not in card]
        rows = [Item(each.label, partial(_fill_box, ui, offer, each)) for each in empty]
        same_game = ui.while_same_game()
        ui.open(Menu(name, rows), lambda: same_game() and _state(ui).cards[player] == card)
    elif offer is not None:
        forms.fill(ui, replace(offer, label=name))


def _box_blank(box: Column, players: int, saved: int | None = None) -> Field:
    field = blank(box, 1, players, saved)
    if few := arithmetic.allowed(box, 1, players).listed(_LISTED):
        choices = tuple(Choice(str(each), minus(each)) for each in few)
        return replace(field, kind="choice", choices=choices)
    return field


def _fill_box(ui: Ui, offer: Offer, box: Column, then: Callable[[], object] | None = None) -> None:
    field = _box_blank(box, len(_state(ui).seated))
    words = (*offer.words[:2], box.name, field)
    label = box.label if field.kind == "choice" else offer.player or ""
    forms.fill(ui, replace(offer, label=label, words=words), then=then)


def correction(ui: Ui) -> None:
    state = _state(ui)
    if state.pad.style == "boxes":
        _choose_player(ui, [each for each in state.players if state.cards[each]], _correct_box)
        return

    def correct(number: Answer) -> None:
        RoundCorrection(ui, _state(ui), int(str(number))).open()

    which = ui.offers("correct")[0].fields[0]
    if which.only_number is None:
        ui.open(question(Message("Correct"), which, correct), ui.while_unchanged())
    else:
        correct(which.only_number)


def _choose_player(ui: Ui, players: list[PlayerId], then: Callable[[Ui, PlayerId], object]) -> None:
    names = ui.snapshot.table_state.names
    rows = [Item(names[each], partial(then, ui, each), player=names[each]) for each in players]
    ui.open(Menu(Message("Whose score?"), rows), ui.while_unchanged())


def _correct_box(ui: Ui, player: PlayerId) -> None:
    state, name = _state(ui), ui.snapshot.table_state.names[player]
    card = state.cards[player]

    def row(box: Column) -> Item:
        field = _box_blank(box, len(state.seated), card.get(box.name))
        offer = Offer(box.label, ("correct", box.name, name, field))
        shown = minus(card[box.name]) if box.name in card else ""
        return Item(box.label, partial(forms.fill, ui, offer), shown)

    boxes = [each for each in state.pad.columns if each.name in card or each.optional]
    ui.open(Menu(name, [*map(row, boxes)]), ui.while_unchanged())
