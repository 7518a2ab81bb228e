"""The device itself: its settings, its self-test, and restarting it or shutting it down."""

from functools import partial

from device.common.messages import Joined, Message, Term
from device.common.wording import ENGLISH, Wording
from device.diagnosis.examination import Examination
from device.diagnosis.faults import as_message
from device.diagnosis.finding import Finding
from device.diagnosis.parts import check_parts
from device.diagnosis.power import POWER, Power
from device.diagnosis.version import version
from device.games.commands import line_of
from device.games.offers import Field
from device.panel.drawing.blocks import Line, Pairs, Text
from device.panel.drawing.canvas import HEIGHT, WIDTH, Box, Canvas
from device.panel.drawing.fonts import SMALL
from device.panel.drawing.screen import Screen
from device.panel.language import language_menu
from device.panel.pages import Item, Menu, Notice, Page, Still
from device.panel.reader_seats import READERS, open_readers
from device.panel.ui import Ui
from device.table.device_desk import LANGUAGE, SETTINGS
from hw.errors import HardwareError
from hw.events import ButtonEvent, Held, InputEvent, Pressed, Tapped, Typed
from hw.power import can_shut_down
from hw.settings import PANEL_BUTTONS, button_label

# The test takes every press and tap, so one that was left open must not hold up a game.
_INPUT_TEST_MS = 120_000
_KEY_NAMES = {"\n": Term("key", "Enter"), "\b": Message("Backspace")}


def device_items(ui: Ui) -> list[Item]:
    release = Notice(Message("Version"), Message("Tallymate {version}", version=version()))
    rows = [
        *(_setting(ui, each) for each in SETTINGS),
        Item(READERS, partial(open_readers, ui), "›"),
        Item(Message("Self-test"), partial(_self_test, ui)),
        Item(Message("Version"), partial(ui.open, release), version()),
    ]
    if can_shut_down():
        rows += [_power(ui, each) for each in POWER.values()]
    return rows


def _setting(ui: Ui, setting: Field) -> Item:
    """OK goes to its next value, which takes effect at once. A language is picked from a list."""
    values, value = [each.value for each in setting.choices], ui.view["device"][setting.name]
    if setting is LANGUAGE:
        return Item(setting.label, lambda: ui.open(language_menu(ui)), setting.label_of(value))

    def change() -> None:
        following = values[(values.index(value) + 1) % len(values)]
        if refusal := ui.do(line_of("device", setting.name, following)).refusal:
            ui.refused(refusal)
        else:
            ui.play("ok")

    return Item(setting.label, change, setting.label_of(value))


def _power(ui: Ui, power: Power) -> Item:
    def go_ahead() -> None:
        ui.home()
        try:
            power.run()
        except HardwareError as error:
            ui.play("error")
            ui.open(Notice(Message("Still running"), as_message(error.sentence)))
        else:
            ui.open(Still(lambda: Screen(power.under_way, (Text(power.advice),))))

    text = Joined([Message("The game is saved."), power.advice])
    question = Notice(power.question, text, Item(power.label, go_ahead))
    return Item(power.label, partial(ui.open, question))


def _self_test(ui: Ui) -> None:
    # The parts are followed as they fail and recover. The rest take too long to check each frame.
    parts = {each.name for each in check_parts(ui.rig)}
    found = Examination(ui.rig, ui.table.folder.path).findings()
    rest = [each for each in found if each.name not in parts]

    def rows() -> list[Item]:
        findings = sorted([*check_parts(ui.rig), *rest], key=lambda finding: finding.ok)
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

    ui.rig.buzzer.play("ok")  # also with the sound off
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
        elif isinstance(event, Typed):
            self._ui.play("click")
            self._ui.toast(Message("Number pad: {key}", key=_KEY_NAMES.get(event.key, event.key)))
            self.closed = event.key == "."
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
