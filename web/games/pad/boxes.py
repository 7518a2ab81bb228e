"""A pad of boxes: one player's card to fill in, and everyone's side by side."""

from dataclasses import replace

from device.games.offers import Offer
from device.games.pad.view_types import ColumnView, pad_view
from web.live.looks import Look
from web.live.regions import Data, Region
from web.live.shared_regions import score_sheet


def _filling(offer: Offer, box: ColumnView) -> Offer:
    blank = replace(offer.fields[-1], label=box["label"], minimum=box["least"], maximum=box["most"])
    return replace(offer, words=(*offer.words[:2], box["name"], blank), primary=False)


def _card(look: Look) -> Data:
    """A seat's own. A keeper's is that of the player whose turn it is."""
    view = pad_view(look.view)
    if not (offers := look.offers_of("enter")):
        return {"player": None, "offers": []}
    player = next(each for each in view["players"] if each["name"] == offers[0].player)
    empty = (each for each in view["columns"] if each["name"] not in player["values"])
    fillings = {each["name"]: _filling(offers[0], each) for each in empty}
    return {"player": player, "fillings": fillings, "offers": []}


def _cards(look: Look) -> Data:
    return {"players": look.view["players"], "turns": None}


def _sheet(look: Look) -> Data:
    """For a keeper, it also knows the round in which each box was filled."""
    record, names = look.pick(score_sheet)
    turns: dict[str, dict[str, int]] = {}
    for row in record.rows if record and look.is_keeper else ():
        for cell in row.cells:
            turns.setdefault(names[cell.player], {}).update(dict.fromkeys(cell.facts, row.number))
    return {"players": look.view["players"] if record and record.rows else (), "turns": turns}


_KEYS = ("columns", "bonuses")
CARD = Region("card", "pad/card.html", _KEYS, ("enter",), _card)
CARDS = Region("cards", "pad/cards.html", _KEYS, more=_cards)
SHEET = Region("sheet", "pad/cards.html", _KEYS, ("correct",), _sheet)
