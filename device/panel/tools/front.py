"""Which tool is in front of the home screen, and what the buttons do while one is.

A tool lies under every menu and question, so a roll on a phone never interrupts a score's entry.
"""

from collections.abc import Sequence
from dataclasses import replace

from device.common.messages import Message
from device.panel.drawing.blocks import Big
from device.panel.drawing.screen import QrScreen, Screen
from device.panel.labels import CLOSE
from device.panel.pages import Key, Page, Still
from device.panel.tools.countdown import (
    RESTART,
    TIME_IS_UP,
    CountdownPage,
    left_ms,
    reading,
    restart,
)
from device.panel.tools.dice import DicePage, dice_screen
from device.panel.tools.poll import PollPage, open_poll, progress, result_page
from device.panel.ui import Ui
from device.table.log import LogLine
from device.table.snapshot import Snapshot
from device.table.tools.precedence import is_racing
from device.table.tools.views import ChosenView, CountdownView, DiceView, PollView

_GLANCE_MS = 10_000


class Tools:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._glance: tuple[Page, int] | None = None  # a page that goes by itself, and when
        countdown = ui.view["countdown"]
        # The last countdown that has sounded. One that ran out before this start stays silent.
        self._rung = countdown["seq"] if countdown and not left_ms(ui, countdown) else None

    @property
    def front(self) -> Page | None:
        ui = self._ui
        if ui.tool is None:
            return None
        has_passed = self._glance and self._glance[0] is ui.tool and ui.clock() >= self._glance[1]
        has_ended = isinstance(ui.tool, PollPage) and open_poll(ui) is None
        if ui.tool.closed or has_passed or has_ended or ui.blind:
            ui.tool = None
        return ui.tool

    def follow(self, before: Snapshot, news: Sequence[LogLine], *, is_left_open: bool) -> None:
        ui, view, was = self._ui, self._ui.view, before.public
        if ui.tool is not None and self._game_needs_the_screen(before, news, is_left_open):
            ui.tool = None
        if view["dice"] != was["dice"]:
            self._follow_dice(view["dice"])
        if view["countdown"] != was["countdown"]:
            self._follow_countdown(view["countdown"])
        if (chosen := view["chosen"]) and chosen["seq"] > before.seq:
            self._show_chosen(chosen)
        if poll := view["poll"]:
            self._follow_poll(poll, before.seq)

    def _game_needs_the_screen(
        self, before: Snapshot, news: Sequence[LogLine], is_left_open: bool
    ) -> bool:
        ui, view, was = self._ui, self._ui.view, before.public
        if ui.snapshot.table_state.opened != before.table_state.opened or view["enrolment"]:
            return True
        if all(told.action == "note" for told in news):
            return False
        is_in_use = isinstance(ui.tool, DicePage | CountdownPage) and not is_left_open
        has_ended = view["over"] and not was["over"]
        return not is_in_use or is_racing(view) or bool(view["ballot"]) or has_ended

    def _is_ours(self, seq: int) -> bool:
        """Whether the panel or a command card did it, or else there is no game to get back to."""
        return self._ui.sent_at == seq or self._ui.view["game"] is None

    def _show(self, page: Page, *, glance: bool = False) -> None:
        ui = self._ui
        ui.tool = page
        self._glance = (page, ui.clock() + _GLANCE_MS) if glance and ui.view["game"] else None
        if ui.page is None:
            ui.toast("")

    def _offer(self, page: Page, seq: int, *, glance: bool = False) -> None:
        """What is done elsewhere gets only a line at the top while the game cannot wait."""
        view = self._ui.view
        if self._is_ours(seq) or not (is_racing(view) or view["ballot"] or view["enrolment"]):
            self._show(page, glance=glance)

    def _follow_dice(self, dice: DiceView | None) -> None:
        ui = self._ui
        is_up = isinstance(self.front, DicePage)
        if dice is None:
            ui.tool = None if is_up else ui.tool
            return
        ui.play("roll")
        if is_up or self._is_ours(dice["seq"]):
            self._show(DicePage(ui, dice))
        else:
            # Only to look at, or an OK that was meant for the game would roll somebody's dice.
            screen = dice_screen(dice, frozenset(dice["kept"]), {"ok": CLOSE})
            self._offer(Still(lambda: screen), dice["seq"], glance=True)

    def _follow_countdown(self, countdown: CountdownView | None) -> None:
        """In a game it runs in the corner, unless it has been asked for large."""
        ui = self._ui
        is_up = isinstance(self.front, CountdownPage)
        if countdown is None:
            ui.tool = None if is_up else ui.tool
        elif is_up or ui.view["game"] is None:
            self._show(CountdownPage(ui, countdown))
        elif ui.sent_at == countdown["seq"]:
            ui.toast("")

    def _show_chosen(self, chosen: ChosenView) -> None:
        screen = Screen(Message("Who starts?"), (Big(chosen["name"]),), hints={"ok": CLOSE})
        self._ui.play("roll")
        self._offer(Still(lambda: screen), chosen["seq"], glance=True)

    def _follow_poll(self, poll: PollView, seen: int) -> None:
        ui, asked, result = self._ui, poll["ballot"], poll["result"]
        if result and result["seq"] > seen:
            ui.play("alert")
            self._offer(result_page(ui, asked, result), result["seq"])
        elif not result and asked["number"] > seen:
            ui.play("alert")
            self._offer(PollPage(ui), asked["number"])

    @property
    def alarm_in_ms(self) -> int | None:
        countdown = self._ui.view["countdown"]
        is_due = countdown is not None and countdown["seq"] != self._rung
        return left_ms(self._ui, countdown) if countdown and is_due else None

    def sound_alarm(self) -> bool:
        """True if the countdown has just run out."""
        ui, countdown = self._ui, self._ui.view["countdown"]
        if countdown is None or self.alarm_in_ms != 0:
            return False
        self._rung = countdown["seq"]
        ui.play("time")
        if ui.page or not isinstance(self.front, CountdownPage):
            ui.toast(TIME_IS_UP)
        return True

    def _countdown_on_action(self) -> CountdownView | None:
        view = self._ui.view
        return None if is_racing(view) else view["countdown"]

    def press(self, key: Key) -> bool:
        """True if a tool took it. While a round's clock runs, Action stays the game's."""
        ui = self._ui
        is_the_pages = ui.page is not None and key in ui.page.own_keys
        if key == "action" and not is_the_pages and (countdown := self._countdown_on_action()):
            restart(ui, countdown)
            return True
        if ui.page is not None or (front := self.front) is None:
            return False
        if key == "action" and (is_racing(ui.view) or not isinstance(front, DicePage)):
            return False
        front.press(key)
        return True

    def screen(self) -> Screen | None:
        if (front := self.front) is None:
            return None
        screen = front.screen()
        if self._glance and self._glance[0] is front:
            screen = replace(screen, refresh_ms=self._glance[1] - self._ui.clock())
        if is_racing(self._ui.view) or (isinstance(front, DicePage) and self._ui.view["countdown"]):
            hints = {key: words for key, words in screen.hints.items() if key != "action"}
            screen = replace(screen, hints=hints)
        return screen

    def over_home(self, home: Screen) -> Screen:
        """The countdown, or else an open poll, in the home screen's corner."""
        ui = self._ui
        if countdown := ui.view["countdown"]:
            left, refresh_ms = reading(ui, countdown)
            soonest = min(filter(None, [refresh_ms, home.refresh_ms]), default=None)
            takes_action = self._countdown_on_action() and not isinstance(home, QrScreen)
            hints = {**home.hints, "action": RESTART} if takes_action else home.hints
            return replace(home, corner=left, hints=hints, refresh_ms=soonest)
        if poll := open_poll(ui):
            return replace(home, corner=Message("Poll {votes}", votes=progress(poll)))
        return home
