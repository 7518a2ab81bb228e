"""Enrolling, auditing and identifying tags: the next tag to tap, with no press in between."""

from device.common.messages import Message
from device.games.text import listing
from device.panel import forms
from device.panel.drawing.blocks import Bar, Big, Block, Text
from device.panel.drawing.fonts import SMALL
from device.panel.drawing.screen import Screen
from device.panel.faces.face import Face
from device.panel.labels import DONE
from device.panel.pages import Item, Key
from device.panel.ui import Ui
from device.table.views import EnrolmentView
from device.tags.kinds import DECK

_FEW_MISSING = 6
_BUTTONS: dict[str, tuple[Key, str]] = {
    # Translators: short for "previous".
    "back": ("up", Message("Prev")),
    "skip": ("down", Message("Skip")),
    "missing": ("down", Message("Replace")),
    "tag": ("down", Message("Forget")),
    "done": ("ok", DONE),
}


class EnrolmentFace(Face):
    def screen(self, ui: Ui) -> Screen:
        enrolment = ui.view["enrolment"]
        assert enrolment is not None
        if enrolment["kind"] == "identify":
            return Screen(enrolment["title"], (Text(enrolment["note"] or Message("Tap any tag")),))
        done, total = enrolment["done"], enrolment["total"] or 0
        body = (*_asking(enrolment), Bar(done, total))
        return Screen(enrolment["title"], body, f"{done}/{total}")

    def shortcuts(self, ui: Ui) -> dict[Key, Item]:
        shortcuts = {}
        for offer in ui.offers("enrol", "forget"):
            key, label = _BUTTONS[str(offer.words[1])]
            shortcuts[key] = forms.item(ui, offer, label)
        return shortcuts


def _asking(enrolment: EnrolmentView) -> tuple[Block, ...]:
    missing, prompt = enrolment["missing"], enrolment["prompt"]
    if 0 < len(missing) <= _FEW_MISSING:
        return (Text(Message("Missing: {cards}", cards=listing(map(DECK.label, missing)))),)
    note = enrolment["note"] or Message("Hold it to the reader")
    if not isinstance(prompt, Message):  # a name or a command, as someone typed it
        prompt = prompt[:1].upper() + prompt[1:]
    return Big(prompt), Text(note, SMALL)
