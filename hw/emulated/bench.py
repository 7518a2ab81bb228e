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
from hw.emulated.spi import READER_FAULTS, SpiReader
from hw.events import ButtonEvent, Held, InputEvent, Pressed, Released
from hw.settings import DETECT, ButtonSettings, DisplaySettings, HardwareSettings, ReaderSettings

FAULTS = {"reader": READER_FAULTS, "display": DISPLAY_FAULTS}

# The same drivers with shorter waits, for tests.
QUICK = HardwareSettings(
    reader=ReaderSettings(poll_ms=4, idle_poll_ms=4, gone_ms=20, settle_ms=1, check_ms=50),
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
        self.reader = SpiReader(version=chip_version, wire_time=wire_time)
        panel = panel or ("ssd1306" if display.panel == DETECT else display.panel)
        self.display = I2cDisplay(panel, display.address, hertz=i2c_hertz, wire_time=wire_time)
        self._factory = MockFactory(pin_class=WiredPin)
        self._factory.pin(settings.reader.reset_pin).when_driven = self.reader.drive_reset
        self.ear = Ear(self._factory.pin(settings.buzzer.pin))
        self.events: deque[InputEvent] = deque(maxlen=_REMEMBERED_EVENTS)
        self._seen: Counter[tuple[type, str]] = Counter()
        self._observed = threading.Condition()
        self._finger = threading.RLock()
        self._hand = threading.RLock()
        self._last_tag: str | None = None
        self._lifted_at_poll = 0

    def spi(self) -> SpiDevice:
        return self.reader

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

    @property
    def tags(self) -> list[str]:
        """The UIDs that lie on the reader."""
        return [tag.uid for tag in self.reader.chip.tags]

    def lay(self, uids: Iterable[str], *, wait: bool = True) -> None:
        """Sets which tags lie on the reader. Raises `ValueError` for what is not a UID."""
        with self._hand:
            before = self.tags
            self.reader.lay(list(uids))
            if before:
                self._lifted_at_poll = self.reader.chip.polls
            if len(self.tags) == 1:
                self._last_tag = self.tags[0]
            if wait:
                self.wait_for_polls()

    def tap(self, uid: str) -> None:
        """Presents a tag and takes it away: always one tap, even of the tag just before."""
        with self._hand:
            if self.tags:
                self.lay([], wait=False)
            if uid.upper() == self._last_tag:
                away = self.reader.chip.polls - self._lifted_at_poll
                self.wait_for_polls(self.settings.reader.gone_polls - away)
            self.lay([uid])
            self.lay([], wait=False)

    def wait_for_polls(self, count: int = 1) -> bool:
        """Waits for whole polls. False, without waiting, while the reader cannot poll."""
        reader = self.reader
        with reader.changed:
            # A poll is over when the next one starts.
            target = reader.chip.polls + count + 1
            reader.changed.wait_for(
                lambda: (
                    reader.chip.polls >= target
                    or not reader.is_open
                    or reader.fault in ("unplugged", "garbage")
                ),
                _PATIENCE_SECONDS + count * self.settings.reader.idle_poll_ms / 1000,
            )
            return reader.chip.polls >= target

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
        pin = self.pin(button)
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

    def fault(self, part: str, fault: str) -> None:
        """Injects one of `FAULTS[part]`. Raises `ValueError` for any other."""
        if part not in FAULTS:
            raise ValueError(f"There is no part {part[:20]!r}. Choose {' or '.join(FAULTS)}.")
        if fault not in FAULTS[part]:
            raise ValueError(
                f"The {part} has no fault {fault[:20]!r}. Choose from {', '.join(FAULTS[part])}."
            )
        (self.reader if part == "reader" else self.display).inject(fault)

    def oled(self) -> Image.Image:
        """The glass as it is now, decoded from the bytes that the driver sent."""
        return self.display.image()
