"""The countdown on the OLED."""

from math import ceil

from device.common.messages import Message, Term
from device.games.commands import line_of
from device.panel.drawing.blocks import Text
from device.panel.drawing.fonts import HUGE
from device.panel.drawing.screen import Screen
from device.panel.labels import CLOSE
from device.panel.pages import Key, Page
from device.panel.ui import Ui
from device.table.tools.countdown import as_clock
from device.table.tools.views import CountdownView

RESTART = Term("countdown", "Restart")
TIME_IS_UP = Message("Time is up")


def left_ms(ui: Ui, countdown: CountdownView) -> int:
    return max(0, countdown["until"] - ui.table.now())


def reading(ui: Ui, countdown: CountdownView) -> tuple[str, int | None]:
    """The time left, and how soon that changes."""
    left = left_ms(ui, countdown)
    return as_clock(ceil(left / 1000)), (left % 1000 or 1000) if left else None


def restart(ui: Ui, countdown: CountdownView) -> None:
    """Not `ui.send`, which would close a question that someone is answering."""
    if refusal := ui.do(line_of("timer", countdown["seconds"])).refusal:
        ui.refused(refusal)
    else:
        ui.play("ok")


class CountdownPage(Page):
    own_keys = frozenset()

    def __init__(self, ui: Ui, countdown: CountdownView) -> None:
        self._ui = ui
        self._countdown = countdown

    def screen(self) -> Screen:
        left, refresh_ms = reading(self._ui, self._countdown)
        return Screen(
            Message("Countdown") if refresh_ms else TIME_IS_UP,
            (Text(left, HUGE),),
            as_clock(self._countdown["seconds"]),
            {"back": CLOSE, "down": Message("Off"), "action": RESTART},
            refresh_ms,
        )

    def press(self, key: Key, repeat: int = 0) -> None:
        if key == "ok":
            restart(self._ui, self._countdown)
        elif key == "down":
            self._ui.send("timer off")
        else:
            super().press(key)
