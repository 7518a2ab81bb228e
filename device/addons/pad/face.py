"""A pad on the OLED. OK is always the next number, or Score."""

from functools import partial

from device.addons.pad import asking
from device.common.messages import Joined, Message, Term, minus
from device.games.pad.view_types import PadPlayerView, PadView, pad_view
from device.games.text import signed
from device.panel import forms
from device.panel.drawing.blocks import Pairs, Text
from device.panel.drawing.screen import Screen
from device.panel.faces.face import Face, game_offers, round_title, standings
from device.panel.pages import Item, Key
from device.panel.ui import Ui


class PadFace(Face):
    def screen(self, ui: Ui) -> Screen:
        view, title = pad_view(ui.view), round_title(ui.view)
        if view["problem"]:
            return Screen(title, (Text(view["problem"]),))
        if view["style"] != "rounds":
            name = next(each.player or "" for each in ui.offers("enter"))
            return Screen(Message("{name}'s turn", name=name), (standings(ui.view),), _extent(view))
        playing = [each for each in view["players"] if not (each["left"] or each["waiting"])]
        if view["out"] or any(each["values"] for each in playing):
            rows = tuple((each["name"], _entered(view, each)) for each in playing)
            progress = Message("so far") if view["missing"] else Message("All in")
            return Screen(title, (Pairs(rows),), progress)
        corner = Message("{name} deals", name=view["dealer"]) if view["dealer"] else _extent(view)
        return Screen(title, (standings(ui.view),), corner)

    def shortcuts(self, ui: Ui) -> dict[Key, Item]:
        view, shortcuts = pad_view(ui.view), super().shortcuts(ui)
        if view["phase"] == "out":
            shortcuts["ok"] = shortcuts["action"] = Item(
                Term("has gone out", "Out"), partial(asking.who_is_out, ui)
            )
        elif view["problem"]:
            shortcuts["ok"] = Item(Message("Change"), partial(asking.whose_numbers, ui))
        elif view["phase"] != "ready":
            shortcuts["ok"] = Item(Message("Enter"), partial(asking.next_numbers, ui))
        return shortcuts

    def items(self, ui: Ui) -> list[Item]:
        """One row leads to every player's numbers, one to who is out and one to corrections."""
        own = {
            "enter": (Message("Enter a score"), asking.whose_numbers),
            "out": (Message("Who is out?"), asking.who_is_out),
            "correct": (Message("Correct a score"), asking.correction),
        }
        rows = [
            Item(label, partial(ask, ui)) for verb, (label, ask) in own.items() if ui.offer(verb)
        ]
        rest = [each for each in game_offers(ui) if each.verb not in own]
        first = forms.items(ui, [each for each in rest if each.primary])
        return [*first, *rows, *forms.items(ui, [each for each in rest if not each.primary])]

    def badge(self, ui: Ui, name: str) -> None:
        asking.numbers_of(ui, name)


def _extent(view: PadView) -> str:
    if view["rounds"]:
        return f"{view['round']}/{view['rounds']}"
    return Message("to {target}", target=view["target"]) if view["target"] else ""


def _entered(view: PadView, player: PadPlayerView) -> str:
    """The points if they are known, and else the numbers so far."""
    if player["points"] is not None:
        return signed(player["points"])
    if player["values"]:
        return Joined(map(minus, player["values"].values()), "/")
    return "?" if player["name"] in view["missing"] else Message("out")
