"""A tag on the reader. The table knows what it means; the panel beeps and says how it went."""

from device.games.commands import line_of
from device.games.players import Actor
from device.games.refusal import Refusal
from device.panel.pages import Item, Notice
from device.panel.ui import Ui

TAG = Actor("tag", keeper=True)
_REFUSAL_MS = 4000
_INSIST_MS = 10_000


class Taps:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def tap(self, uid: str) -> None:
        ui = self._ui
        ui.dismiss()
        reply = ui.do(line_of("tap", uid), TAG)
        if reply.refusal is not None:
            self._refused(reply.refusal)
            return
        ui.play("tap")
        ui.toast(" ".join([*reply.warnings, *reply.said]))

    def two_tags(self) -> None:
        self._ui.play("error")
        self._ui.toast("One card at a time")

    def _refused(self, refusal: Refusal) -> None:
        ui = self._ui
        ui.play("error")
        if refusal.remedy is None:
            ui.open(Notice("Not counted", refusal.message, passing=True), for_ms=_REFUSAL_MS)
            return
        insist = Item("Accept it", lambda: ui.send("insist"))
        text = refusal.message.replace("`insist`", "press OK")
        ui.open(Notice("Not counted", text, insist, passing=True), for_ms=_INSIST_MS)
