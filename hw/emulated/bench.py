"""The whole device on the bench: emulated chips and pins, and a hand to work them."""

import threading
import time
from collections import Counter, deque
from collections.abc import Iterable
from typing import Any

from gpiozero.pins.mock import MockFactory
from PIL import Image

from hw.board import I2cBus, SpiDevice
from hw.emulated.i2c import DISPLAY_FAULTS, I2cDisplay
from hw.emulated.pins import Ear, Knob, WiredPin
from hw.emulated.readers import EmulatedReader, TypingReader, WiredReader
from hw.emulated.spi import READER_FAULTS, SpiBus, SpiReader
from hw.emulated.usb import NUMBER_PAD, READER, UsbDevice, UsbPorts
from hw.events import ButtonEvent, Held, InputEvent, Pressed, Released
from hw.settings import (
    DETECT,
    ButtonSettings,
    DisplaySettings,
    HardwareSettings,
    ListedReader,
    ReaderSettings,
    UsbSettings,
)

FAULTS = {"reader": READER_FAULTS, "display": DISPLAY_FAULTS}

# The same drivers with shorter waits, for tests.
QUICK = HardwareSettings(
    reader=ReaderSettings(poll_ms=4, idle_poll_ms=4, gone_ms=20, settle_ms=1, check_ms=50),
    usb=UsbSettings(check_ms=20),
    display=DisplaySettings(check_ms=50),
    buttons=ButtonSettings(debounce_ms=1, hold_ms=250),
)

_PATIENCE_SECONDS = 10.0
_REMEMBERED_EVENTS = 1000


class Bench:
    """Stands where the Pi would: pass it to `Rig` together with the same settings.

    Laying tags and pressing buttons return once the drivers have passed on what happened, so calls
    in quick succession are all seen, in order. With `wire_time`, SPI, I2C and the radio take as
    long as real ones. `panel` is the OLED that is fitted, whatever the settings say.
    """

    def __init__(
        self,
        settings: HardwareSettings | None = None,
        *,
        wire_time: bool = False,
        i2c_hertz: int = 400_000,
        chip_version: int = 0x92,
        panel: str | None = None,
    ) -> None:
        self.settings = settings = settings or HardwareSettings()
        display = settings.display
        panel = panel or ("ssd1306" if display.panel == DETECT else display.panel)
        self.display = I2cDisplay(panel, display.address, hertz=i2c_hertz, wire_time=wire_time)
        self._factory = MockFactory(pin_class=WiredPin)
        self.usb = UsbPorts()
        self.number_pad = UsbDevice(NUMBER_PAD, "usb-emulated-2")
        self.readers: list[EmulatedReader] = []
        self._boards: dict[tuple[int, int], SpiReader] = {}
        for each in settings.named_readers.values():
            if each.kind == "usb":
                self.readers.append(self._typing_reader(each))
                continue
            board = SpiReader(version=chip_version, wire_time=wire_time)
            self.readers.append(WiredReader(board, each))
            if each.enabled:
                self._boards[each.spi_bus, each.spi_device] = board
                self._factory.pin(each.reset_pin).when_driven = board.drive_reset
        boards = (each.board for each in self.readers if isinstance(each, WiredReader))
        self.reader = next(boards, None) or SpiReader()  # the first RC522
        self.ear = Ear(self._factory.pin(settings.buzzer.pin))
        self.events: deque[InputEvent] = deque(maxlen=_REMEMBERED_EVENTS)
        self._seen: Counter[tuple[type, str]] = Counter()
        self._observed = threading.Condition()
        self._finger = threading.RLock()
        self._hand = threading.RLock()

    def spi(self) -> SpiDevice:
        return SpiBus(self._boards)

    def i2c(self, bus: int) -> I2cBus:
        return self.display

    def pin_factory(self) -> Any:
        return self._factory

    def observe(self, event: InputEvent) -> None:
        """The rig tells the bench each event that it has passed on."""
        with self._observed:
            self.events.append(event)
            if isinstance(event, ButtonEvent):
                self._seen[type(event), event.button] += 1
            self._observed.notify_all()

    def reader_at(self, number: int) -> EmulatedReader:
        """The Nth of the settings' readers, from 1. Raises `ValueError` if there is none."""
        if not 1 <= number <= len(self.readers):
            raise ValueError(f"There is no such reader. Choose from 1 to {len(self.readers)}.")
        return self.readers[number - 1]

    @property
    def tags(self) -> list[str]:
        """The UIDs that lie on the first reader."""
        return self.readers[0].tags

    def lay(self, uids: Iterable[str], *, wait: bool = True, reader: int = 1) -> None:
        """Sets which tags lie on a reader. Raises `ValueError` for what is not a UID."""
        self.reader_at(reader).lay(uids, wait=wait)

    def tap(self, uid: str, *, reader: int = 1) -> None:
        """Presents a tag and takes it away: always one tap, even of the tag just before."""
        self.reader_at(reader).tap(uid)

    def wait_for_polls(self, count: int = 1) -> bool:
        """Waits for the first RC522's whole polls. False, without waiting, while it cannot poll."""
        wired = (each for each in self.readers if isinstance(each, WiredReader))
        first = next(wired, None)
        return first is not None and first.wait_for_polls(count)

    def fill_usb_ports(self) -> None:
        """Plugs in the number pad, and a USB reader if the settings list none."""
        with self._hand:
            if self.number_pad.is_plugged_in:
                return
            if not any(each.kind == "usb" for each in self.readers):
                self.readers.append(self._typing_reader(ListedReader(kind="usb")))
            self.usb.plug_in(self.number_pad)
            self.usb.wait_until_noticed()

    def type_keys(self, device: str, keys: str, *, reader: int | None = None) -> None:
        """Types on the `numpad`, or on a USB `reader`: the first, unless one is named."""
        self.fill_usb_ports()
        if not self.settings.usb.enabled:
            raise ValueError("USB devices are switched off in the settings.")
        if device == "numpad":
            self.number_pad.type(keys)
            return
        for each in self.readers if reader is None else [self.reader_at(reader)]:
            if isinstance(each, TypingReader):
                each.device.type(keys)
                return
        raise ValueError(f"Reader {reader} is not a USB reader.")

    def _typing_reader(self, settings: ListedReader) -> TypingReader:
        device = UsbDevice(READER, settings.port or f"usb-emulated-1.{len(self.readers) + 1:02}")
        if settings.enabled:
            self.usb.plug_in(device)
        return TypingReader(device, self.usb, self.settings.usb)

    def pin(self, button: str) -> WiredPin:
        """A button's pin. Raises `ValueError` if there is no such button."""
        pins = self.settings.button_pins
        if (switch := self.settings.encoder.ok_pin) is not None:
            pins = {"ok": switch} | pins
        if button not in pins:
            known = ", ".join(pins) or "none: they are switched off"
            raise ValueError(f"There is no button {button[:20]!r}. The buttons are {known}.")
        pin: WiredPin = self._factory.pin(pins[button])
        return pin

    def turn(self, detents: int, *, bounces: int = 0) -> None:
        """Turns the encoder, clockwise if `detents` is positive. `ValueError` if there is none."""
        if not (pins := self.settings.encoder.pins):
            raise ValueError("There is no encoder. Give its pins under [encoder] in the settings.")
        knob = Knob(self._factory.pin(pins["A"]), self._factory.pin(pins["B"]))
        released = (Released, "up" if detents > 0 else "down")
        with self._finger:
            target = self._seen[released] + abs(detents)
            for _ in range(abs(detents)):
                knob.click(clockwise=detents > 0, bounces=bounces)
            if knob.a.when_changed is not None:
                with self._observed:
                    self._observed.wait_for(
                        lambda: self._seen[released] >= target, _PATIENCE_SECONDS
                    )

    def work_knob(self, button: str) -> None:
        """A detent or a press, on the encoder's own pins. If it has none, on that button's."""
        encoder = self.settings.encoder
        if button not in encoder.stands_in_for:
            self.press(button)
        elif button != "ok":
            self.turn(1 if button == "up" else -1)
        else:
            self._ground(self._factory.pin(encoder.pins["OK"]), button, Released, True, False)

    def press(self, button: str, *, hold: bool = False) -> None:
        """A short press, or one that lasts until it counts as a hold."""
        with self._finger:
            if hold:
                self._ground_until(button, Held, True)
                self.release(button)
            else:
                # Let go at once: on a busy machine, any wait could grow into a hold.
                self._ground_until(button, Released, True, False)

    def push(self, button: str) -> None:
        """Puts a button down and leaves it there, until `release`."""
        self._ground_until(button, Pressed, True)

    def release(self, button: str) -> None:
        self._ground_until(button, Released, False)

    def _ground_until(self, button: str, kind: type, *levels: bool) -> None:
        settings = self.settings
        if (
            button in ("up", "down")
            and settings.encoder.pins
            and button not in settings.button_pins
        ):
            # The encoder has taken this button's place, and a detent is a whole press.
            if levels[0]:
                self.turn(1 if button == "up" else -1)
            return
        self._ground(self.pin(button), button, kind, *levels)

    def _ground(self, pin: WiredPin, button: str, kind: type, *levels: bool) -> None:
        with self._finger:
            if pin.grounded == levels[0]:
                return
            before = self._seen[kind, button]
            pressed = self._seen[Pressed, button] > self._seen[Released, button]
            for grounded in levels:
                pin.ground(grounded)
            if pin.when_changed is None or not (levels[0] or pressed):
                return  # no driver is listening, or the button was down before it started
            with self._observed:
                self._observed.wait_for(
                    lambda: self._seen[kind, button] > before,
                    _PATIENCE_SECONDS + self.settings.buttons.hold_ms / 1000,
                )
            time.sleep(self.settings.buttons.debounce_ms / 1000)

    def fault(self, part: str, fault: str, *, reader: int = 1) -> None:
        """Injects one of `FAULTS[part]`. Raises `ValueError` for any other."""
        if part not in FAULTS:
            raise ValueError(f"There is no part {part[:20]!r}. Choose {' or '.join(FAULTS)}.")
        known = self.reader_at(reader).faults if part == "reader" else FAULTS[part]
        if fault not in known:
            raise ValueError(
                f"The {part} has no fault {fault[:20]!r}. Choose from {', '.join(known)}."
            )
        (self.reader_at(reader) if part == "reader" else self.display).inject(fault)

    def oled(self) -> Image.Image:
        """The glass as it is now, decoded from the bytes that the driver sent."""
        return self.display.image()
