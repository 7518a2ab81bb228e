"""The menu that Back opens at home."""

from collections.abc import Callable
from functools import partial

from device.panel import forms
from device.panel.faces.ballot import ask_voter
from device.panel.faces.catalog import game_face
from device.panel.faces.face import game_offers, show_scores
from device.panel.joining import phone_items
from device.panel.pages import Item, Menu, Notice
from device.panel.setup import choose_game
from device.panel.ui import Ui

_PLACED_BY_HAND = {"new", "undo", "redo", "release"}


def open_menu(ui: Ui) -> None:
    ui.open(Menu("Menu", partial(_rows, ui)), ui.while_same_game())


def _rows(ui: Ui) -> list[Item]:
    rows = [
        Item(f"! {part.title()}", partial(ui.open, Notice(part.title(), sentence)))
        for part, sentence in ui.snapshot.faults.items()
    ]
    if ui.view["game"] is not None:
        votes = {offer.label: offer for offer in ui.offers("vote")}
        rows += [
            Item(row.label, partial(ask_voter, ui, votes[row.label]), player=row.player)
            if row.label in votes
            else row
            for row in game_face(ui.view).items(ui)
        ]
        rows += [forms.item(ui, offer, offer.verb.title()) for offer in ui.offers("undo", "redo")]
        rows.append(Item("Scores", partial(show_scores, ui)))
    return [
        *rows,
        _submenu(ui, "Games", _games),
        _submenu(ui, "Phones", _phones),
    ]


def _submenu(ui: Ui, title: str, rows: Callable[[Ui], list[Item]]) -> Item:
    return Item(title, partial(ui.open, Menu(title, partial(rows, ui))), "›")


def _games(ui: Ui) -> list[Item]:
    placed = _PLACED_BY_HAND | {offer.verb for offer in game_offers(ui)}
    offers = [offer for offer in ui.offers() if offer.verb not in placed]
    return [Item("New game", partial(choose_game, ui)), *forms.items(ui, offers)]


def _phones(ui: Ui) -> list[Item]:
    return [*phone_items(ui), *forms.items(ui, ui.offers("release"))]
