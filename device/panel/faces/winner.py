"""The end of any game."""

from device.games.text import listing
from device.panel.drawing.blocks import Big
from device.panel.drawing.screen import Screen
from device.panel.faces.face import Face, ranked, standings
from device.panel.ui import Ui


class WinnerFace(Face):
    def screen(self, ui: Ui) -> Screen:
        view = ui.view
        winners, players = view["winners"], ranked(view)
        if not winners:
            return Screen("Game over", (standings(view),))
        score = next(each["score"] for each in players if each["name"] in winners)
        others = [each for each in players if each["name"] not in winners]
        title = "The winner" if len(winners) == 1 else "The winners"
        return Screen(title, (Big(listing(winners)), standings(view, others)), str(score))
