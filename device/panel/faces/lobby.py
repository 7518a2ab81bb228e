"""No game is on the table."""

from functools import partial

from device.common.messages import Joined, Message
from device.panel import forms
from device.panel.drawing.blocks import Big, Text
from device.panel.drawing.screen import Screen
from device.panel.faces.face import Face
from device.panel.joining import join_at_home
from device.panel.pages import Item, Key
from device.panel.setup import choose_game
from device.panel.tools.menu import TOOLS, open_tools
from device.panel.ui import Ui

_LOOK_FOR_A_NETWORK_MS = 5000


class LobbyFace(Face):
    def screen(self, ui: Ui) -> Screen:
        if ui.address() is None:
            body = (Big("Tallymate"), Text(Message("Press OK to play")))
            return Screen(Message("Welcome"), body, refresh_ms=_LOOK_FOR_A_NETWORK_MS)
        keeper = not ui.snapshot.table_state.lobby.has_played
        # Beside the QR code the hints have no room for it.
        return join_at_home(ui, Joined(["▲", TOOLS]), keeper=keeper)

    def shortcuts(self, ui: Ui) -> dict[Key, Item]:
        shortcuts: dict[Key, Item] = {"ok": Item(Message("Play"), partial(choose_game, ui))}
        shortcuts["up"] = Item(TOOLS, partial(open_tools, ui))
        if resume := ui.offer("resume"):
            shortcuts["down"] = forms.short_item(ui, resume)
        return shortcuts
