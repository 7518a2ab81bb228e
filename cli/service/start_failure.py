"""A service that cannot start has no terminal, so it says why on the OLED."""

from contextlib import suppress
from queue import Empty, SimpleQueue

from device.panel.drawing.blocks import Text
from device.panel.drawing.fonts import SMALL
from device.panel.drawing.screen import Screen
from hw.rig import Rig

_SHOWN_SECONDS = 10.0  # systemd then tries again


def show_failure(rig: Rig, sentence: str, stop: SimpleQueue[bool]) -> None:
    """Light the display with `sentence` for a while, or until told to stop."""
    # The journal has the paths. Here they would leave no room for the cause.
    words = ["The store" if word.startswith("/") else word for word in sentence.split()]
    screen = Screen("Cannot start", (Text(" ".join(words), SMALL),))
    with rig:
        if rig.has_worked("display"):
            rig.display.dim()
            rig.display.show(screen.draw().image)
            with suppress(Empty):
                stop.get(timeout=_SHOWN_SECONDS)
