"""The gallery of OLED screens, in every language.

`python -m tests.support.oled_languages FOLDER [LANGUAGE...]` saves sheets of them, and lists the
words that are cut short.
"""

import sys
from collections import defaultdict
from dataclasses import replace
from gettext import NullTranslations
from pathlib import Path

from device.common.languages import languages, wording_in
from device.common.wording import ENGLISH, Wording
from device.panel.drawing.fonts import LARGE, SMALL
from device.panel.drawing.screen import HEIGHT
from tests.support import gallery
from tests.support.pseudo import LONG_PSEUDO

WORDINGS = {**{code: wording_in(code) for code in languages()}, "pseudo": LONG_PSEUDO}

_A_SHEET = 28


class _Switch(NullTranslations):
    """The tours find their way by English labels, so the language changes only while they stop."""

    now = ENGLISH.translations

    def gettext(self, message):
        return self.now.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.now.ngettext(singular, plural, count)

    def pgettext(self, context, message):
        return self.now.pgettext(context, message)


def described(codes=tuple(WORDINGS), *, large=False):
    """Each screen's name, a language, and the screen as the panel describes it in that one."""
    switch = _Switch()
    for name, hand in gallery.stops(large=large, wording=Wording(switch)):
        hand.settle()
        ui = hand.panel.controller.ui
        for code in codes:
            switch.now = WORDINGS[code].translations
            screen = ui.roster.wording(ui.wording).throughout(hand.panel.controller.screen())
            yield name, code, replace(screen, large=large, roster=ui.roster)
        switch.now = ENGLISH.translations


def clipped_hints(screen, canvases):
    """Those that are never drawn whole, and have no shorter sign that is."""
    foot = HEIGHT - (LARGE if screen.large else SMALL).height
    lines = (text for each in canvases for text, box in each.written if box.y >= foot)
    drawn = "".join(" ".join(lines).split())
    return [
        words
        for button, words in screen.hints.items()
        if "".join(words.split()) not in drawn and screen.signs.get(button, words) not in drawn
    ]


def cut_short(canvases):
    return {text for each in canvases for text, _ in each.written if "…" in text}


def _save(folder, codes):
    for size, large in (("normal", False), ("large", True)):
        images = defaultdict(dict)
        for name, code, screen in described(codes, large=large):
            canvases = gallery.turns(screen, WORDINGS[code])
            images[code] |= {f"{name} {at}": each.image for at, each in enumerate(canvases, 1)}
            if cut := cut_short(canvases):
                print(code, size, name, sorted(cut))
        for code, named in images.items():
            shots = list(named.items())
            for at in range(0, len(shots), _A_SHEET):
                sheet = gallery.sheet(dict(shots[at : at + _A_SHEET]))
                sheet.save(folder / f"oled-{code}-{size}-{at // _A_SHEET + 1}.png")


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    _save(Path(sys.argv[1]), sys.argv[2:] or tuple(WORDINGS))
