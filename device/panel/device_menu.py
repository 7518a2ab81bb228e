"""The device itself: its self-test, and shutting it down."""

from functools import partial

from device.common.messages import Joined, Message
from device.common.wording import ENGLISH, Wording
from device.diagnosis.faults import as_message
from device.diagnosis.finding import Finding
from device.diagnosis.machine import check_disk
from device.diagnosis.parts import check_parts
from device.panel.drawing.blocks import Big, Line, Pairs, Text
from device.panel.drawing.canvas import HEIGHT, WIDTH, Box, Canvas
from device.panel.drawing.fonts import SMALL
from device.panel.drawing.screen import Screen
from device.panel.pages import Item, Menu, Notice, Page, Still
from device.panel.reader_seats import READERS, open_readers
from device.panel.ui import Ui
from hw.errors import HardwareError
from hw.events import ButtonEvent, Held, InputEvent, Pressed, Tapped
from hw.power import can_shut_down, shut_down
from hw.settings import PANEL_BUTTONS, button_label

# The test takes every press and tap, so one that was left open must not hold up a game.
_INPUT_TEST_MS = 120_000
_UNPLUG = Message("Unplug it once the Pi's green light has stopped flashing.")


def device_items(ui: Ui) -> list[Item]:
    rows = [Item(Message("Self-test"), partial(_self_test, ui))]
    rows.append(Item(READERS, partial(open_readers, ui), "›"))
    if can_shut_down():
        yes = Item(Message("Shut down"), partial(_shut_down, ui))
        question = Notice(
            Message("Shut down?"), Joined([Message("The game is saved."), _UNPLUG]), yes
        )
        rows.append(Item(yes.label, partial(ui.open, question)))
    return rows


def _shut_down(ui: Ui) -> None:
    ui.home()
    try:
        shut_down()
    except HardwareError as error:
        ui.play("error")
        ui.open(Notice(Message("Still running"), as_message(error.sentence)))
    else:
        ui.open(
            Still(
                lambda: Screen(Message("Shutting down"), (Big(Message("Goodbye")), Text(_UNPLUG)))
            )
        )


def _self_test(ui: Ui) -> None:
    disk = check_disk(ui.table.folder.path)

    def rows() -> list[Item]:
        findings = sorted([*check_parts(ui.rig), *disk], key=lambda finding: finding.ok)
        return [
            *(_finding_row(ui, finding) for finding in findings),
            Item(
                Message("Try buttons, tags"), lambda: ui.open(_InputTest(ui), for_ms=_INPUT_TEST_MS)
            ),
            Item(
                Message("Light every pixel"),
                lambda: ui.open(Still(lambda: _AllLit(Message("Every pixel")))),
            ),
        ]

    ui.play("ok")
    ui.open(Menu(Message("Self-test"), rows))


def _finding_row(ui: Ui, finding: Finding) -> Item:
    advice = finding.panel_advice or finding.advice
    notice = Notice(finding.name, Joined([finding.detail, advice], "\n"))
    return Item(
        finding.name, partial(ui.open, notice), Message("ok") if finding.ok else Message("FAILED")
    )


class _AllLit(Screen):
    def draw(self, wording: Wording = ENGLISH) -> Canvas:
        canvas = Canvas()
        canvas.fill(Box(0, 0, WIDTH, HEIGHT))
        return canvas


class _InputTest(Page):
    """Ticks off each button and shows each tag's UID. The game hears of neither."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._pressed: set[str] = set()
        self._seats: set[int] = set()
        self._tag: str = Message("tap one")

    def intercept(self, event: InputEvent) -> bool:
        if isinstance(event, Pressed):
            self._ui.play("click")
            self._pressed.add(event.button)
            self._seats |= {event.seat} if event.seat else set()
        elif isinstance(event, Held):
            self.closed = event.button == "back"
        elif not isinstance(event, ButtonEvent):
            self._ui.play("tap")
            self._tag = event.uid if isinstance(event, Tapped) else Message("two at once")
        return True

    def screen(self) -> Screen:
        marks = [
            (as_message(button_label(each)), "●" if each in self._pressed else "○")
            for each in PANEL_BUTTONS
        ]
        seats = " ".join(map(str, sorted(self._seats))) or Message("none yet")
        body = (
            Pairs(tuple(marks)),
            Line(Message("Seats"), seats, SMALL),
            Line(Message("Tag"), self._tag, SMALL),
        )
        done = self._pressed >= set(PANEL_BUTTONS)
        title = Message("All five work") if done else Message("Press each button")
        return Screen(title, body, hints={"back": Message("Hold to leave")})
