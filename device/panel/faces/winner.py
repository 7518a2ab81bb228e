"""The end of any game."""

from dataclasses import replace

from device.common.messages import Message
from device.games.text import listing
from device.panel import forms
from device.panel.drawing.blocks import Big
from device.panel.drawing.screen import Screen
from device.panel.faces.face import Face, ranked, standings
from device.panel.pages import Item, Key
from device.panel.ui import Ui


class WinnerFace(Face):
    def screen(self, ui: Ui) -> Screen:
        view = ui.view
        winners, players = view["winners"], ranked(view)
        if not winners:
            return Screen(Message("Game over"), (standings(view),))
        score = next(each["score"] for each in players if each["name"] in winners)
        others = [each for each in players if each["name"] not in winners]
        title = Message("The winner") if len(winners) == 1 else Message("The winners")
        return Screen(title, (Big(listing(winners)), standings(view, others)), str(score))

    def shortcuts(self, ui: Ui) -> dict[Key, Item]:
        # It asks first, or one OK too many on the last round would sweep the winner away.
        question = Message(
            "Play {title} again, with the same players and options?",
            title=ui.view["short_title"] or "",
        )
        rematch = replace(ui.offers("rematch")[0], confirm=question)
        return {**super().shortcuts(ui), "ok": forms.item(ui, rematch)}
