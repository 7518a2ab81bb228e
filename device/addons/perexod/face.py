"""Perexod on the OLED. OK moves the Day on, Down deals, and Action is always a Chance."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from device.addons.perexod.card_index import indexed
from device.addons.perexod.screens import (
    CardPage,
    HoldingsPage,
    laws_corner,
    laws_notice,
    opening_screen,
    skipped_line,
    table_body,
)
from device.common.messages import Message
from device.games.offers import Answer, Field, Offer
from device.games.perexod.card_menus import by_reference, card_choices, unlisted
from device.games.perexod.cards import KINDS
from device.games.perexod.library import SHELF, invented
from device.games.perexod.view_types import PerexodView, RevealedCard, perexod_view
from device.panel import forms
from device.panel.drawing.blocks import Text
from device.panel.drawing.fonts import SMALL
from device.panel.drawing.screen import Screen
from device.panel.faces.ballot import ask_next_voter
from device.panel.faces.face import Face, game_offers
from device.panel.joining import awaits_phones, join_at_home
from device.panel.pages import Item, Key, Menu
from device.panel.ui import Ui

_CARD_SHOWN_MS = 30_000  # when phones hold the cards, nobody may be there to close it
# Translators: These six say what a button does. They must be very short.
_ON_OK = {"begin": Message("Begin"), "end": Message("End"), "accept": Message("Accept")}
_ON_DOWN = {"decline": Message("Decline"), "event": Message("Event"), "bank": Message("Bank")}
_RULINGS = {"adjust": Message("Pieces"), "price": Message("A price")}
_NAMING_A_CARD = ("chance", "event", "propose", "void")


class PerexodFace(Face):
    def screen(self, ui: Ui) -> Screen:
        view = perexod_view(ui.view)
        if view["cards"] == "screen" and awaits_phones(ui):
            return join_at_home(ui, Message("Join"))
        if view["phase"] == "opening":
            return opening_screen(view)
        if view["turn"]:
            title = Message("Day {day}: {name}", day=view["round"], name=view["turn"])
        else:
            title = Message("Day {day}: morning", day=view["round"])
        asking = (Text(view["headline"]), Text(Message("▼ declines"), SMALL))
        return Screen(title, asking if view["offer"] else table_body(view), laws_corner(view))

    def shortcuts(self, ui: Ui) -> dict[Key, Item]:
        shortcuts = super().shortcuts(ui)
        shortcuts["down"] = Item(Message("Pieces"), partial(_show_holdings, ui))
        if ui.offer("take"):
            shortcuts["ok"] = Item(Message("Basket"), partial(_next_basket, ui))
        elif step := ui.offer(*_ON_OK):
            shortcuts["ok"] = forms.item(ui, step, _ON_OK[step.verb])
        if offer := ui.offer("decline") or ui.offer("event" if ui.view["turn"] is None else "bank"):
            shortcuts["down"] = forms.item(ui, offer, _ON_DOWN[offer.verb])
        if ui.offer("chance"):
            shortcuts["action"] = Item(
                Message("Chance"), partial(_ask_whose_chance, ui), urgent=True
            )
        return shortcuts

    def items(self, ui: Ui) -> list[Item]:
        rows: dict[str | int, Item] = {}
        for at, offer in enumerate(filter(forms.can_fill, game_offers(ui))):
            group = "ruling" if offer.verb in _RULINGS else offer.verb
            if group in _GROUPS:
                label, ask = _GROUPS[group]
                rows[group] = Item(label, partial(ask, ui), "›")
            else:
                rows[at] = forms.item(ui, offer)
        older = [
            Item(offer.label, partial(_ask_older_card, ui, offer), "›")
            for offer in ui.offers(*_NAMING_A_CARD)
            if not forms.can_fill(offer)
        ]
        pages = [
            Item(Message("Laws in force"), partial(_show_laws, ui)),
            Item(Message("Holdings"), partial(_show_holdings, ui)),
        ]
        if perexod_view(ui.view)["today"]:
            pages.append(Item(Message("Today's cards"), partial(_list_cards, ui), "›"))
        return [*rows.values(), *older, *pages]

    def blank(self, ui: Ui, offer: Offer, field: Field, answers: Mapping[str, Answer]) -> Field:
        is_a_chance = (offer.verb, field.name) == ("chance", "card")
        return replace(field, choices=indexed(field.choices, ui.wording)) if is_a_chance else field

    def follow(self, ui: Ui, before: Mapping[str, object]) -> None:
        view, earlier = perexod_view(ui.view), perexod_view(before)
        latest = ui.snapshot.table_state.news[-1]
        cards = [] if view["over"] or latest.action == "undo" else _newly_revealed(view, earlier)
        if cards or (latest.action, latest.verb) == ("do", "bank"):
            ui.dismiss()  # a card's page repeats its warnings, and a deal's were in its preview
        if view["cards"] == "paper" and latest.verb == "begin" and ui.offer("first"):
            _ask_who_starts(ui)
        if view["tapped"] and not earlier["tapped"] and ui.page is None:
            _ask_about_tapped(ui)
        # A full table leaves the home screen no line for it.
        if view["skipped"] not in ([], earlier["skipped"]) and latest.action == "do":
            ui.toast(skipped_line(view))
        shown_ms = _CARD_SHOWN_MS if view["cards"] == "screen" else None
        for card in reversed(cards):
            ui.open(_card_page(ui, card), ui.while_unchanged(), for_ms=shown_ms)
        if cards or (view["offer"] and view["offer"] != earlier["offer"]):
            ui.play("alert")


def _newly_revealed(view: PerexodView, before: PerexodView) -> list[RevealedCard]:
    known = before["today_total"] if view["round"] == before["round"] else 0
    left_out = view["today_total"] - len(view["today"])
    return view["today"][max(0, known - left_out) :]


def _card_page(ui: Ui, card: RevealedCard) -> CardPage:
    return CardPage(
        card, None if card["effects"] else Item(Message("Ruling"), partial(_ask_ruling, ui))
    )


def _list_cards(ui: Ui) -> None:
    today = perexod_view(ui.view)["today"]
    rows = [Item(card["title"], partial(ui.open, _card_page(ui, card))) for card in today]
    ui.open(Menu(Message("Today's cards"), rows), ui.while_unchanged())


def _show_holdings(ui: Ui) -> None:
    ui.open(HoldingsPage(ui), ui.while_same_game())


def _show_laws(ui: Ui) -> None:
    ui.open(laws_notice(perexod_view(ui.view)), ui.while_unchanged())


def _next_basket(ui: Ui) -> None:
    if offer := ui.offer("take"):
        forms.fill(ui, offer, then=partial(_next_basket, ui))


def _ask_whose_chance(ui: Ui) -> None:
    forms.ask_who(ui, Message("Whose Chance?"), "chance")


def _ask_older_card(ui: Ui, offer: Offer) -> None:
    """A phone asks for a title. Buttons cannot type one, so list the cards that menus omit."""
    play = ui.snapshot.table_state.play
    assert play is not None
    pile = play.state.newest_happened() if offer.verb == "propose" else play.state.newest_known()
    older = [*unlisted(pile)]
    if offer.verb in KINDS:
        with ui.table.reading() as store:
            older += unlisted(reversed(invented(store.shelf.all(SHELF)).values()))
    cards = (c for c in older if offer.verb in {c.kind, "propose", "void"})
    rows = [
        Item(each.label, partial(forms.fill, ui, offer, {"card": each.value}))
        for each in card_choices(by_reference(cards))
    ]
    ui.open(Menu(Message("Which card?"), rows), ui.while_unchanged())


def _ask_partner(ui: Ui) -> None:
    partners = {str(offer.words[-1]): offer for offer in ui.offers("trade")}
    rows = [replace(forms.item(ui, each, name), player=name) for name, each in partners.items()]
    ui.open(Menu(Message("Trade with"), rows), ui.while_unchanged())


def _ask_ruling(ui: Ui) -> None:
    """It comes back after each entry, since a ruling often moves pieces both ways."""
    rows = [
        Item(_RULINGS[offer.verb], partial(forms.fill, ui, offer, then=partial(_ask_ruling, ui)))
        for offer in ui.offers(*_RULINGS)
    ]
    ui.open(
        Menu(Message("The table's ruling"), [*rows, Item(Message("Done"), ui.home)]),
        ui.while_unchanged(),
    )


def _ask_who_starts(ui: Ui) -> None:
    """When everyone shares the buttons, agreeing is quicker than a ballot."""
    (offer,) = ui.offers("first")
    tied = offer.fields[0]
    rows = [
        Item(each.label, partial(forms.fill, ui, offer, {tied.name: each.value}), player=each.value)
        for each in tied.choices
    ]
    rows.append(Item(Message("Vote on it"), partial(ask_next_voter, ui)))
    ui.open(Menu(Message("A tie. Who starts?"), rows), ui.while_unchanged())


def _ask_about_tapped(ui: Ui) -> None:
    """The question is the same for every card, so a tap by mistake reveals nothing."""
    rows = (
        [Item(Message("Play as a Chance"), partial(_ask_whose_chance, ui))]
        if ui.offer("chance")
        else []
    )
    if event := ui.offer("event"):
        rows.append(
            Item(Message("Reveal as an Event"), partial(forms.fill, ui, event, {"card": "tapped"}))
        )
    if rows:
        ui.open(
            Menu(Message("The card just tapped"), [*rows, Item(Message("Leave it"), ui.home)]),
            ui.while_unchanged(),
        )


# One row of the menu for what would be a row for each player, or for each kind of ruling.
_GROUPS = {
    "chance": (Message("Play a Chance"), _ask_whose_chance),
    "trade": (Message("Trade"), _ask_partner),
    "ruling": (Message("Ruling"), _ask_ruling),
}
