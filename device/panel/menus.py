"""The menu that Back opens at home."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from device.common.messages import Joined, Message, Term
from device.diagnosis.faults import part_name
from device.games import ballots
from device.panel import forms
from device.panel.device_menu import device_items
from device.panel.faces.ballot import ask_voter
from device.panel.faces.choosing import game_face
from device.panel.faces.face import game_offers, show_scores
from device.panel.joining import phone_items
from device.panel.labels import MENU, SCORES
from device.panel.pages import Item, Menu, Notice
from device.panel.setup import choose_game, setup_offer
from device.panel.tools.menu import TOOLS, poll_items, tool_items
from device.panel.ui import Ui
from device.tags.desk import TagsDesk

_PLACED_ELSEWHERE = {"undo", "redo", "release", *ballots.VERBS, *TagsDesk.verbs}


def open_menu(ui: Ui) -> None:
    ui.open(Menu(MENU, partial(_rows, ui)), ui.while_same_game())


def _rows(ui: Ui) -> list[Item]:
    faults = [
        Item(Joined(["!", part_name(part)]), partial(ui.open, Notice(part_name(part), sentence)))
        for part, sentence in ui.snapshot.faults.items()
    ]
    submenus = {
        Term("under way or parked", "Games"): _games,
        Message("Phones"): _phones,
        Message("Tags"): _tags,
        Message("Device"): device_items,
        TOOLS: tool_items,  # last, so that one press of Up reaches it
    }
    return [
        *faults,
        *poll_items(ui),
        *(_game(ui) if ui.view["game"] else ()),
        *(_submenu(ui, title, rows) for title, rows in submenus.items()),
    ]


def _game(ui: Ui) -> list[Item]:
    moves = [
        # This menu does not ask who, so a badge keeps its usual meaning here.
        Item(row.label, partial(ask_voter, ui, row.offer), offer=row.offer)
        if row.offer and row.offer.verb == "vote"
        else replace(row, player=None)
        for row in game_face(ui).items(ui)
    ]
    redo, undo = (
        [forms.short_item(ui, offer) for offer in ui.offers(verb)] for verb in ("redo", "undo")
    )
    if ballot := ui.view["ballot"]:
        whole = Notice(Message("The question"), ballot["question"])
        moves.append(Item(Message("Read the question"), partial(ui.open, whole)))
    return [*redo, *moves, *undo, Item(SCORES, partial(show_scores, ui))]


def _submenu(ui: Ui, title: str, rows: Callable[[Ui], list[Item]]) -> Item:
    return Item(title, partial(ui.open, Menu(title, partial(rows, ui))), "›")


def _games(ui: Ui) -> list[Item]:
    placed = _PLACED_ELSEWHERE | {offer.verb for offer in game_offers(ui)}
    setups = [setup_offer(ui, game) for game in ui.snapshot.table_state.lobby.games]
    offers = [each for each in ui.offers() if each.verb not in placed and each not in setups]
    return [Item(Message("New game"), partial(choose_game, ui)), *forms.items(ui, offers)]


def _phones(ui: Ui) -> list[Item]:
    return [*phone_items(ui), *forms.items(ui, ui.offers("release"))]


def _tags(ui: Ui) -> list[Item]:
    return forms.items(ui, ui.offers(*TagsDesk.verbs))
