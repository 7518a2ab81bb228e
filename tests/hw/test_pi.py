"""The path that only a Pi takes: gpiozero's own lgpio factory, over stand-ins for the C modules."""

import struct
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import smbus2

from hw import pi
from hw.emulated.bench import QUICK, Bench
from hw.errors import HardwareError
from hw.events import Pressed, Released, Tapped
from hw.rig import Rig
from tests.support.hardware import NTAG
from tests.support.waiting import until

OUTPUT, PULL_UP = 2, 32


class Lgpio:
    BOTH_EDGES, RISING_EDGE, FALLING_EDGE = 3, 1, 2
    SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = PULL_UP, 64, 128
    error = RuntimeError

    def __init__(self):
        self.chips, self.tones = [], []
        self.modes, self.levels, self.callbacks, self.debounce = {}, {}, {}, {}

    def gpiochip_open(self, chip):
        self.chips.append(chip)
        return 1

    def gpiochip_close(self, handle):
        self.chips.clear()

    def gpio_claim_input(self, handle, pin, flags=0):
        self.modes[pin], self.levels[pin] = flags, int(bool(flags & PULL_UP))

    def gpio_claim_alert(self, handle, pin, edges, flags):
        self.gpio_claim_input(handle, pin, flags)

    def gpio_claim_output(self, handle, pin):
        self.modes[pin] = OUTPUT

    def gpio_free(self, handle, pin):
        del self.modes[pin]

    def gpio_get_mode(self, handle, pin):
        return self.modes[pin]

    def gpio_read(self, handle, pin):
        return self.levels[pin]

    def gpio_write(self, handle, pin, level):
        self.levels[pin] = level

    def gpio_set_debounce_micros(self, handle, pin, micros):
        self.debounce[pin] = micros

    def tx_pwm(self, handle, pin, hertz, duty):
        self.tones += [(pin, round(hertz))] if duty else []

    def callback(self, handle, pin, edges, function):
        self.callbacks[pin] = function
        return SimpleNamespace(cancel=lambda: self.callbacks.pop(pin))

    def drive(self, pin, level):
        self.levels[pin] = level
        self.callbacks[pin](0, pin, level, 0)


def test_every_part_works_through_a_pis_own_libraries(monkeypatch):
    lgpio, chips, inputs = Lgpio(), Bench(QUICK), []
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    monkeypatch.setitem(sys.modules, "spidev", SimpleNamespace(SpiDev=chips.spi))
    monkeypatch.setattr(smbus2, "SMBus", chips.i2c)
    monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: 0xD04170)
    monkeypatch.setattr(pi, "find_header_chip", lambda: 4)
    monkeypatch.setattr(Path, "glob", lambda *_: iter([Path("/dev/spidev0.0")]))

    with Rig(QUICK, when_input=inputs.append) as rig:
        assert (rig.faults, lgpio.chips, lgpio.levels[25]) == ({}, [4], 1)
        assert (lgpio.modes[22], lgpio.debounce[22]) == (PULL_UP, 1000)
        chips.tap(NTAG)
        lgpio.drive(22, 0)
        lgpio.drive(22, 1)
        rig.buzzer.play("tap")
        until(lambda: len(inputs) == 3 and lgpio.tones)
        assert chips.display.controller.on

    assert inputs == [Tapped(NTAG), Pressed("ok"), Released("ok")]
    assert lgpio.tones == [(18, 1760)]
    assert (lgpio.chips, chips.reader.is_open) == ([], False)


@pytest.mark.parametrize(
    ("module", "says"),
    [(None, "python3-lgpio is not installed"), (SimpleNamespace(), "lgpio package is empty")],
)
def test_a_missing_or_empty_lgpio_is_named(monkeypatch, module, says):
    monkeypatch.setitem(sys.modules, "lgpio", module)
    with pytest.raises(HardwareError, match=says):
        pi.Pi(gpio_chip=0).pin_factory()


def test_with_nowhere_for_lgpios_fifo_the_chip_is_not_blamed(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    with pytest.raises(HardwareError, match="lgpio cannot write a temporary file"):
        pi.Pi(gpio_chip=0).pin_factory()


def test_the_header_is_found_by_its_label(tmp_path, monkeypatch):
    def ioctl(descriptor, request, buffer):
        assert (request, len(buffer)) == (0x8044B401, 68)
        with open(descriptor, "rb", closefd=False) as chip:
            return struct.pack("32s32sI", b"gpiochip", chip.read(), 54)

    monkeypatch.setattr("fcntl.ioctl", ioctl)
    (tmp_path / "gpiochip0").write_text("gpio-brcmstb@107d508500")
    with pytest.raises(HardwareError, match="not a Pi"):
        pi.find_header_chip(tmp_path)
    (tmp_path / "gpiochip4").write_text("pinctrl-rp1")
    assert pi.find_header_chip(tmp_path) == 4
