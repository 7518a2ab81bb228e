"""The pin map and the parts' timing. Pins are BCM (GPIO) numbers, not places on the header."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from hw.errors import SettingsError
from hw.sentences import translatable

PANEL_BUTTONS = ("up", "down", "ok", "back", "action")
PANELS = ("ssd1306", "sh1106", "ssd1309")
DETECT = "auto"
BUZZERS = ("passive", "active", "none")
MOST_SEATS = 10
READERS = ("rc522", "usb")
MOST_READERS = 16
HIGHEST_PIN = 27
# The RC522's receiver gains in dB, with their codes in RFCfgReg.
GAINS = {18: 0, 23: 1, 33: 4, 38: 5, 43: 6, 48: 7}

_SPI_LINES = {0: {"SCK": 11, "MOSI": 10, "MISO": 9}, 1: {"SCK": 21, "MOSI": 20, "MISO": 19}}
_SPI_SELECTS = {0: (8, 7), 1: (18, 17, 16)}
_I2C_LINES = {0: {"SDA": 0, "SCL": 1}, 1: {"SDA": 2, "SCL": 3}}


def _within(name: str, value: float, lowest: float, highest: float) -> None:
    if not lowest <= value <= highest:
        raise SettingsError(f"{name} is {value}; it must be from {lowest} to {highest}.")


def _among(name: str, value: object, choices: Collection[object]) -> None:
    if value not in choices:
        listed = ", ".join(str(choice) for choice in choices)
        raise SettingsError(f"{name} is {value!r}; it must be one of {listed}.")


@dataclass(frozen=True, kw_only=True)
class ReaderSettings:
    """An RC522 on SPI, powered from 3.3 V."""

    enabled: bool = True
    spi_bus: int = 0
    spi_device: int = 0
    spi_hz: int = 1_000_000
    reset_pin: int = 25
    gain_db: int = 33
    poll_ms: int = 8
    idle_poll_ms: int = 25
    idle_after_ms: int = 15_000
    gone_ms: int = 250
    answer_ms: int = 1
    settle_ms: int = 50
    check_ms: int = 500
    refresh_ms: int = 2000

    def __post_init__(self) -> None:
        _among("reader.spi_bus", self.spi_bus, _SPI_LINES)
        _among("reader.spi_device", self.spi_device, range(len(_SPI_SELECTS[self.spi_bus])))
        _among("reader.gain_db", self.gain_db, GAINS)
        _within("reader.spi_hz", self.spi_hz, 10_000, 10_000_000)
        _within("reader.poll_ms", self.poll_ms, 1, 250)
        _within("reader.idle_poll_ms", self.idle_poll_ms, self.poll_ms, 250)
        _within("reader.idle_after_ms", self.idle_after_ms, 0, 3_600_000)
        _within("reader.gone_ms", self.gone_ms, 2 * self.idle_poll_ms, 10_000)
        _within("reader.answer_ms", self.answer_ms, 1, 100)
        _within("reader.settle_ms", self.settle_ms, 1, 1000)
        _within("reader.check_ms", self.check_ms, 10, 10_000)
        _within("reader.refresh_ms", self.refresh_ms, 100, 86_400_000)

    @property
    def spi_place(self) -> str:
        return f"spi{self.spi_bus}.{self.spi_device}"

    @property
    def gone_polls(self) -> int:
        """After so many empty polls in a row a tag has left, at either pace."""
        return -(-self.gone_ms // self.poll_ms)


@dataclass(frozen=True, kw_only=True)
class ListedReader(ReaderSettings):
    """One of several readers. Every tag on it is the `seat`'s, if it has one."""

    kind: str = "rc522"
    seat: int | None = None
    port: str | None = None  # a USB reader's, as the doctor gives it

    def __post_init__(self) -> None:
        super().__post_init__()
        _among("kind", self.kind, READERS)
        if self.seat is not None:
            _within("seat", self.seat, 1, MOST_SEATS)
        if self.port is not None and self.kind != "usb":
            raise SettingsError('port is only for kind = "usb".')
        if self.port is not None and not re.fullmatch(r"usb-[^\s/]+", self.port):
            raise SettingsError(
                f"port is {self.port[:60]!r}; write it as `tallymate doctor` does,"
                ' such as "usb-3f980000.usb-1.2".'
            )

    @property
    def is_wired(self) -> bool:
        return self.enabled and self.kind == "rc522"


def reader_name(number: int) -> str:
    """The name of a part, for one of several readers."""
    return f"reader {number}"


@dataclass(frozen=True, kw_only=True)
class UsbSettings:
    """USB readers and number pads, which work whether or not they are listed."""

    enabled: bool = True
    check_ms: int = 250
    burst_ms: int = 60
    repeat_ms: int = 1000

    def __post_init__(self) -> None:
        _within("usb.check_ms", self.check_ms, 10, 2000)
        _within("usb.burst_ms", self.burst_ms, 5, 150)
        _within("usb.repeat_ms", self.repeat_ms, 0, 10_000)


@dataclass(frozen=True, kw_only=True)
class DisplaySettings:
    """A 128x64 OLED on I2C."""

    enabled: bool = True
    panel: str = DETECT
    i2c_bus: int = 1
    address: int = 0x3C
    upside_down: bool = False
    check_ms: int = 500

    def __post_init__(self) -> None:
        _among("display.panel", self.panel, (*PANELS, DETECT))
        _within("display.i2c_bus", self.i2c_bus, 0, 99)
        _within("display.check_ms", self.check_ms, 10, 10_000)
        if self.address not in (0x3C, 0x3D):
            raise SettingsError(
                f"display.address is {self.address:#x}; it must be 0x3C or 0x3D"
                " (a board marked 0x78 is 0x3C, and 0x7A is 0x3D)."
            )


@dataclass(frozen=True, kw_only=True)
class ButtonSettings:
    """Push buttons, each between its pin and ground."""

    enabled: bool = True
    up: int = 17
    down: int = 27
    ok: int = 22
    back: int = 23
    action: int = 4
    seats: tuple[int, ...] = (5, 6, 12, 13, 16, 19, 20, 21, 24, 26)
    debounce_ms: int = 15
    hold_ms: int = 700
    repeat_after_ms: int = 400
    repeat_ms: int = 110
    stuck_ms: int = 15_000

    def __post_init__(self) -> None:
        if len(self.seats) > MOST_SEATS:
            raise SettingsError(
                f"buttons.seats lists {len(self.seats)} pins; a table has {MOST_SEATS} at most."
            )
        _within("buttons.debounce_ms", self.debounce_ms, 1, 250)
        _within("buttons.hold_ms", self.hold_ms, 2 * self.debounce_ms, 10_000)
        _within("buttons.repeat_after_ms", self.repeat_after_ms, 2 * self.debounce_ms, 10_000)
        _within("buttons.repeat_ms", self.repeat_ms, 5, 10_000)
        _within("buttons.stuck_ms", self.stuck_ms, 2 * self.hold_ms, 600_000)

    @property
    def pins(self) -> dict[str, int]:
        """Each button's pin by its name: the panel's five, then `seat1` and on."""
        panel = {name: getattr(self, name) for name in PANEL_BUTTONS}
        return panel | {f"seat{seat}": pin for seat, pin in enumerate(self.seats, 1)}


@dataclass(frozen=True, kw_only=True)
class EncoderSettings:
    """A rotary encoder, its common leg to ground. Clockwise is Up, and its switch is OK."""

    a_pin: int | None = None
    b_pin: int | None = None
    ok_pin: int | None = None

    def __post_init__(self) -> None:
        if self.pins and None in (self.a_pin, self.b_pin):
            missing = "a_pin" if self.a_pin is None else "b_pin"
            raise SettingsError(f"encoder.{missing} is missing; an encoder needs a_pin and b_pin.")

    @property
    def pins(self) -> dict[str, int]:
        """Each wire's pin by its label. Empty when there is no encoder."""
        pins = {"A": self.a_pin, "B": self.b_pin, "OK": self.ok_pin}
        return {label: pin for label, pin in pins.items() if pin is not None}

    @property
    def stands_in_for(self) -> tuple[str, ...]:
        if not self.pins:
            return ()
        return ("up", "down") if self.ok_pin is None else ("up", "down", "ok")

    def beside(self, buttons: ButtonSettings) -> dict[str, int]:
        """The pins of the buttons that are fitted too. It replaces one by taking its pin."""
        return {
            name: pin
            for name, pin in buttons.pins.items()
            if buttons.enabled and not (name in self.stands_in_for and pin in self.pins.values())
        }


@dataclass(frozen=True, kw_only=True)
class BuzzerSettings:
    """A buzzer between its pin and ground. A passive one plays notes; an active one only beeps."""

    kind: str = "passive"
    pin: int = 18

    def __post_init__(self) -> None:
        _among("buzzer.kind", self.kind, BUZZERS)


@dataclass(frozen=True)
class Wire:
    """One signal wire from a part to the header."""

    part: str
    label: str
    pin: int
    setting: str
    is_shared: bool = False  # a bus line, which goes to every reader on its bus


@dataclass(frozen=True, kw_only=True)
class HardwareSettings:
    """Everything that is wired to the Pi. No two wires may share a pin."""

    reader: ReaderSettings = field(default_factory=ReaderSettings)
    readers: tuple[ListedReader, ...] = ()  # in place of `reader`
    usb: UsbSettings = field(default_factory=UsbSettings)
    display: DisplaySettings = field(default_factory=DisplaySettings)
    buttons: ButtonSettings = field(default_factory=ButtonSettings)
    encoder: EncoderSettings = field(default_factory=EncoderSettings)
    buzzer: BuzzerSettings = field(default_factory=BuzzerSettings)
    gpio_chip: int | None = None

    def __post_init__(self) -> None:
        if self.gpio_chip is not None:
            _within("gpio_chip", self.gpio_chip, 0, 99)
        self._check_readers()
        taken: dict[int, Wire] = {}
        for wire in self.wires():
            if not 0 <= wire.pin <= HIGHEST_PIN:
                raise SettingsError(
                    f"{wire.setting} is {wire.pin}; it must be a GPIO number from 0 to"
                    f" {HIGHEST_PIN}, not a place on the header."
                )
            if (other := taken.get(wire.pin)) and not (wire.is_shared and other.is_shared):
                raise SettingsError(
                    f"GPIO {wire.pin} is used by both {other.setting} and {wire.setting};"
                    " move one of them to a free pin."
                )
            taken[wire.pin] = wire

    @property
    def named_readers(self) -> dict[str, ListedReader]:
        """In the order of the settings, by each one's name as a part."""
        readers = self.readers or (ListedReader(**vars(self.reader)),)
        if len(readers) == 1:
            return {"reader": readers[0]}
        return {reader_name(number): each for number, each in enumerate(readers, 1)}

    def _check_readers(self) -> None:
        if len(self.readers) > MOST_READERS:
            raise SettingsError(
                f"{len(self.readers)} readers are listed; a table has {MOST_READERS} at most."
            )
        places: dict[str, str] = {}
        for name, reader in self.named_readers.items():
            place = reader.spi_place if reader.is_wired else reader.port
            if place and reader.enabled and (other := places.setdefault(place, name)) != name:
                setting = "spi_device" if reader.is_wired else "port"
                raise SettingsError(f"{other} and {name} have one {setting}; give each its own.")

    def _reader_wires(self, name: str, reader: ReaderSettings) -> Iterator[Wire]:
        bus, whose = reader.spi_bus, "the reader's" if name == "reader" else f"{name}'s"
        yield Wire(name, "SDA", _SPI_SELECTS[bus][reader.spi_device], f"{whose} SDA line")
        for label, pin in _SPI_LINES[bus].items():
            yield Wire(name, label, pin, f"{whose} {label} line", is_shared=True)
        setting = f"{whose} reset_pin" if self.readers else "reader.reset_pin"
        yield Wire(name, "RST", reader.reset_pin, setting)

    @property
    def button_pins(self) -> dict[str, int]:
        """The pins of the push buttons that are fitted, by name."""
        return self.encoder.beside(self.buttons)

    def wires(self) -> Iterator[Wire]:
        """The signal wires of the parts that are switched on."""
        for name, reader in self.named_readers.items():
            if reader.is_wired:
                yield from self._reader_wires(name, reader)
        if self.display.enabled:
            for label, pin in _I2C_LINES.get(self.display.i2c_bus, {}).items():
                yield Wire("display", label, pin, f"the display's {label} line")
        for name, pin in self.button_pins.items():
            key = name if name in PANEL_BUTTONS else f"seats ({button_label(name)})"
            yield Wire("buttons", button_label(name), pin, f"buttons.{key}")
        for label, pin in self.encoder.pins.items():
            yield Wire("buttons", f"Encoder {label}", pin, f"encoder.{label.lower()}_pin")
        if self.buzzer.kind != "none":
            yield Wire("buzzer", "+", self.buzzer.pin, "buzzer.pin")


_BUTTON_LABELS = {
    "up": translatable("Up"),
    "down": translatable("Down"),
    "ok": translatable("OK"),
    "back": translatable("Back"),
    "action": translatable("Action"),
}


def button_label(name: str) -> str:
    """A button's name as it is printed: `OK`, `Back`, `Seat 3`."""
    seat = name.removeprefix("seat")
    return _BUTTON_LABELS.get(name) or translatable("Seat {number}", number=seat)
