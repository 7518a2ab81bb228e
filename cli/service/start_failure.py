"""A service that cannot start has no terminal, so it says why on the OLED."""

from contextlib import suppress
from queue import Empty, SimpleQueue

from device.common.messages import Message
from device.panel.drawing.blocks import Text
from device.panel.drawing.fonts import SMALL
from device.panel.drawing.screen import Screen
from hw.rig import Rig

_SHOWN_SECONDS = 10.0  # systemd then tries again


def show_failure(rig: Rig, sentence: str, stop: SimpleQueue[bool]) -> None:
    """Light the display with `sentence` for a while, or until told to stop."""
    screen = Screen(Message("Cannot start"), (Text(_without_paths(sentence), SMALL),))
    with rig:
        if rig.has_worked("display"):
            rig.display.dim()
            rig.display.show(screen.draw().image)
            with suppress(Empty):
                stop.get(timeout=_SHOWN_SECONDS)


def _without_paths(sentence: str) -> str:
    """The system's journal has them. Here they would leave no room for the cause."""
    if not isinstance(sentence, Message) or "path" not in sentence.parameters:
        return sentence
    return sentence.template.format_map({**sentence.parameters, "path": Message("The store")})
