"""Enrolling, auditing and identifying tags: the next tag to tap, with no press in between."""

from device.games.protocol import View
from device.games.text import listing
from device.panel import forms
from device.panel.drawing.blocks import Bar, Big, Block, Text
from device.panel.drawing.fonts import SMALL
from device.panel.drawing.screen import Screen
from device.panel.faces.face import Face
from device.panel.pages import Item, Key
from device.panel.ui import Ui

_FEW_MISSING = 6
_BUTTONS: dict[str, tuple[Key, str]] = {
    "back": ("up", "Prev"),
    "skip": ("down", "Skip"),
    "missing": ("down", "Replace"),
    "tag": ("down", "Forget"),
    "done": ("ok", "Done"),
}


class EnrolmentFace(Face):
    def screen(self, ui: Ui) -> Screen:
        enrolment = ui.view["enrolment"]
        if enrolment["kind"] == "identify":
            return Screen(enrolment["title"], (Text(enrolment["note"] or "Tap any tag"),))
        done, total = enrolment["done"], enrolment["total"]
        body = (*_asking(enrolment), Bar(done, total))
        return Screen(enrolment["title"], body, f"{done}/{total}")

    def shortcuts(self, ui: Ui) -> dict[Key, Item]:
        shortcuts = {}
        for offer in ui.offers("enrol", "forget"):
            key, label = _BUTTONS[str(offer.words[1])]
            shortcuts[key] = forms.item(ui, offer, label)
        return shortcuts


def _asking(enrolment: View) -> tuple[Block, ...]:
    missing, prompt = enrolment["missing"], enrolment["prompt"]
    if 0 < len(missing) <= _FEW_MISSING:
        return (Text(f"Missing: {listing(missing)}"),)
    note = enrolment["note"] or "Hold it to the reader"
    return Big(prompt[:1].upper() + prompt[1:]), Text(note, SMALL)
