"""Perexod on the OLED. OK moves the Day on, Down deals, and Action is always a Chance."""

from dataclasses import replace
from functools import partial

from device.addons.perexod.screens import (
    CardPage,
    HoldingsPage,
    laws_corner,
    laws_notice,
    opening_screen,
    table_body,
)
from device.games.offers import Offer
from device.games.perexod.card_menus import by_reference, card_choices, unlisted
from device.games.protocol import View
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
_STEPS = {"begin": "Begin", "end": "End", "accept": "Accept"}
_GROUPED = {"chance", "trade", "adjust", "price"}
_BY_TITLE = ("chance", "event", "propose", "void")


class PerexodFace(Face):
    def screen(self, ui: Ui) -> Screen:
        view = ui.view
        if view["cards"] == "screen" and awaits_phones(ui):
            return join_at_home(ui, "Join")
        if view["phase"] == "opening":
            return opening_screen(view)
        title = f"Day {view['round']}: {view['turn'] or 'morning'}"
        asking = (Text(view["headline"]), Text("▼ declines", SMALL))
        return Screen(title, asking if view["offer"] else table_body(view), laws_corner(view))

    def shortcuts(self, ui: Ui) -> dict[Key, Item]:
        shortcuts = super().shortcuts(ui)
        shortcuts["down"] = Item("Pieces", partial(_show_holdings, ui))
        if ui.offer("take"):
            shortcuts["ok"] = Item("Basket", partial(_next_basket, ui))
        elif step := ui.offer(*_STEPS):
            shortcuts["ok"] = forms.item(ui, step, _STEPS[step.verb])
        if offer := ui.offer("decline") or ui.offer("event" if ui.view["turn"] is None else "bank"):
            shortcuts["down"] = forms.item(ui, offer, offer.verb.title())
        if ui.offer("chance"):
            shortcuts["action"] = Item("Chance", partial(_ask_whose_chance, ui), urgent=True)
        return shortcuts

    def items(self, ui: Ui) -> list[Item]:
        rows: dict[str, Item] = {}
        for offer in filter(forms.can_fill, game_offers(ui)):
            row = _group(ui, offer) if offer.verb in _GROUPED else forms.item(ui, offer)
            rows.setdefault(row.label, row)
        older = [
            Item(offer.label, partial(_ask_older_card, ui, offer), "›")
            for offer in ui.offers(*_BY_TITLE)
            if not forms.can_fill(offer)
        ]
        looks = [
            Item("Laws in force", lambda: ui.open(laws_notice(ui.view), ui.while_unchanged())),
            Item("Holdings", partial(_show_holdings, ui)),
        ]
        if ui.view["today"]:
            looks.append(Item("Today's cards", partial(_list_cards, ui), "›"))
        return [*rows.values(), *older, *looks]

    def follow(self, ui: Ui, before: View) -> None:
        view, latest = ui.view, ui.snapshot.table_state.news[-1]
        cards = [] if view["over"] or latest.action == "undo" else _newly_revealed(view, before)
        if cards or (latest.action, latest.verb) == ("do", "bank"):
            ui.dismiss()  # a card's page says its warnings, and a deal's were read beforehand
        if view["cards"] == "paper" and latest.verb == "begin" and ui.offer("first"):
            _ask_who_starts(ui)
        if view["tapped"] and not before["tapped"] and ui.page is None:
            _ask_about_tapped(ui)
        shown_ms = _CARD_SHOWN_MS if view["cards"] == "screen" else None
        for card in reversed(cards):
            ui.open(_card_page(ui, card), ui.while_unchanged(), for_ms=shown_ms)
        if cards or (view["offer"] and view["offer"] != before["offer"]):
            ui.play("alert")


def _newly_revealed(view: View, before: View) -> list[View]:
    known = before["today_total"] if view["round"] == before["round"] else 0
    left_out = view["today_total"] - len(view["today"])
    return list(view["today"][max(0, known - left_out) :])


def _card_page(ui: Ui, card: View) -> CardPage:
    return CardPage(card, None if card["effects"] else Item("Ruling", partial(_ask_ruling, ui)))


def _list_cards(ui: Ui) -> None:
    rows = [
        Item(card["title"], partial(ui.open, _card_page(ui, card))) for card in ui.view["today"]
    ]
    ui.open(Menu("Today's cards", rows), ui.while_unchanged())


def _show_holdings(ui: Ui) -> None:
    ui.open(HoldingsPage(ui), ui.while_same_game())


def _group(ui: Ui, offer: Offer) -> Item:
    """One row for what would be a row for each player, or each kind of ruling."""
    if offer.verb == "chance":
        return Item("Play a Chance", partial(_ask_whose_chance, ui), "›")
    if offer.verb == "trade":
        return Item("Trade", partial(_ask_partner, ui), "›")
    return Item("Ruling", partial(_ask_ruling, ui), "›")


def _next_basket(ui: Ui) -> None:
    if offer := ui.offer("take"):
        forms.fill(ui, offer, then=partial(_next_basket, ui))


def _ask_whose_chance(ui: Ui) -> None:
    forms.ask_who(ui, "Whose Chance?", "chance")


def _ask_older_card(ui: Ui, offer: Offer) -> None:
    """A phone types the title. Five buttons cannot, so they get the cards that menus leave out."""
    play = ui.snapshot.table_state.play
    assert play is not None
    pile = play.state.newest_happened() if offer.verb == "propose" else play.state.newest_known()
    cards = (c for c in unlisted(pile) if offer.verb in {c.kind, "propose", "void"})
    rows = [
        Item(each.label, partial(forms.fill, ui, offer, {"card": each.value}))
        for each in card_choices(by_reference(cards))
    ]
    ui.open(Menu("Which card?", rows), ui.while_unchanged())


def _ask_partner(ui: Ui) -> None:
    partners = {str(offer.words[-1]): offer for offer in ui.offers("trade")}
    rows = [replace(forms.item(ui, each, name), player=name) for name, each in partners.items()]
    ui.open(Menu("Trade with", rows), ui.while_unchanged())


def _ask_ruling(ui: Ui) -> None:
    """It comes back after each entry, since a ruling often moves pieces both ways."""
    labels = {"adjust": "Pieces", "price": "A price"}
    rows = [
        Item(labels[offer.verb], partial(forms.fill, ui, offer, then=partial(_ask_ruling, ui)))
        for offer in ui.offers(*labels)
    ]
    ui.open(Menu("The table's ruling", [*rows, Item("Done", ui.home)]), ui.while_unchanged())


def _ask_who_starts(ui: Ui) -> None:
    """Round one device, agreeing is quicker than a ballot."""
    (offer,) = ui.offers("first")
    tied = offer.fields[0]
    rows = [
        Item(each.label, partial(forms.fill, ui, offer, {tied.name: each.value}), player=each.value)
        for each in tied.choices
    ]
    rows.append(Item("Vote on it", partial(ask_next_voter, ui)))
    ui.open(Menu("A tie. Who starts?", rows), ui.while_unchanged())


def _ask_about_tapped(ui: Ui) -> None:
    """The same question whatever the card is, so a slip shows nothing."""
    rows = [Item("Play as a Chance", partial(_ask_whose_chance, ui))] if ui.offer("chance") else []
    if event := ui.offer("event"):
        rows.append(Item("Reveal as an Event", partial(forms.fill, ui, event, {"card": "tapped"})))
    if rows:
        ui.open(
            Menu("The card just tapped", [*rows, Item("Leave it", ui.home)]), ui.while_unchanged()
        )
