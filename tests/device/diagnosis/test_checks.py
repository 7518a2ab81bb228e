import errno
import os
from dataclasses import replace
from types import SimpleNamespace

import pytest
from gpiozero import OutputDevice

from device.common.messages import Message
from device.diagnosis import machine
from device.diagnosis.machine import check_buses, check_disk
from device.diagnosis.parts import check_parts
from hw.emulated.bench import QUICK, Bench
from hw.errors import HardwareError
from hw.settings import ListedReader
from tests.support.hardware import quick, running

GOOD_PI = {
    "proc/device-tree/model": b"Raspberry Pi 5 Model B\0",
    "dev/gpiochip0": b"",
    "dev/spidev0.0": b"",
    "dev/i2c-1": b"",
    "sys/bus/i2c/devices/i2c-1/of_node/clock-frequency": (400_000).to_bytes(4),
    "sys/class/hwmon/hwmon1/name": b"rpi_volt\n",
    "sys/class/hwmon/hwmon1/in0_lcrit_alarm": b"0\n",
}


def failures(findings):
    """As the doctor prints them, once it is checked that other faces get no terminal words."""
    for found in findings:
        shown = [found.name, found.detail, *filter(None, [found.panel_advice or found.advice])]
        assert all(isinstance(text, Message) for text in shown), found
        assert not any(word in shown[-1] for word in ("sudo", "=", "--", "$")), found
    return {found.name: f"{found.detail} {found.advice}" for found in findings if not found.ok}


def pi(root, changes):
    for name, content in (GOOD_PI | changes).items():
        if content is not None:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
    return root


def test_a_sound_pi_passes(tmp_path):
    findings = check_buses(QUICK, pi(tmp_path, {}))
    assert [found.name for found in findings if found.ok] == [
        *("GPIO", "SPI", "I2C", "I2C speed", "Power")
    ]


@pytest.mark.parametrize(
    ("file", "content", "name", "says"),
    [
        ("proc/device-tree/model", None, "Pi", "doctor --sim"),
        ("dev/spidev0.0", None, "SPI", "install.sh"),
        ("dev/i2c-1", None, "I2C", "install.sh"),
        (list(GOOD_PI)[4], (100_000).to_bytes(4), "I2C speed", "100 kHz"),
        ("sys/class/hwmon/hwmon1/in0_lcrit_alarm", b"1\n", "Power", "stronger supply"),
    ],
)
def test_each_fault_of_the_pi_has_its_advice(tmp_path, file, content, name, says):
    found = failures(check_buses(QUICK, pi(tmp_path, {file: content})))
    assert list(found) == [name]
    assert says in found[name]


def test_the_second_spi_bus_needs_its_overlay(tmp_path):
    reader = ListedReader(spi_bus=1, spi_device=2)
    settings = replace(quick(buttons={"seats": ()}), readers=(reader,))
    assert "dtoverlay=spi1-3cs" in failures(check_buses(settings, pi(tmp_path, {})))["SPI"]


def test_a_closed_bus_names_the_group_to_join(tmp_path, monkeypatch):
    # File modes would not do: root, who may run the tests, can open anything.
    monkeypatch.setattr(os, "access", lambda path, mode: path.name != "spidev0.0")
    assert "usermod -aG spi" in failures(check_buses(QUICK, pi(tmp_path, {})))["SPI"]


def test_the_disk_check_leaves_nothing_behind(tmp_path):
    findings = check_disk(tmp_path / "not yet made")
    assert [found.name for found in findings] == ["Disk", "Sync"]
    assert findings[0].ok
    assert list(tmp_path.iterdir()) == []


def test_a_full_a_slow_and_a_failing_disk(tmp_path, monkeypatch):
    def read_only(descriptor):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(machine, "SLOWEST_SYNC_MS", 0)
    assert "A1 or A2" in failures(check_disk(tmp_path))["Sync"]
    monkeypatch.setattr(os, "fsync", read_only)
    assert "Read-only" in failures(check_disk(tmp_path))["Disk"]
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=2**20))
    assert "1 MB free" in failures(check_disk(tmp_path))["Disk"]


def test_sound_parts_pass_and_say_what_they_are():
    with running(quick(buzzer={"kind": "none"})) as rig:
        assert [(found.ok, found.detail) for found in check_parts(rig)] == [
            (True, "RC522 version 92 (NXP)"),
            (True, "answers at 3C, driven as ssd1306"),
            (True, "15 pins ready"),
            (True, "switched off"),
        ]


def test_a_failed_part_is_told_where_its_own_wires_go():
    settings = quick(reader={"reset_pin": 7})
    bench = Bench(settings)
    bench.fault("reader", "unplugged")
    bench.fault("display", "unplugged")
    bench.push("back")
    with running(settings, bench) as rig:
        found = failures(check_parts(rig))
    assert list(found) == ["Reader", "Display", "Buttons"]
    assert "RST to GPIO 7 (pin 26)" in found["Reader"]
    assert "SDA to GPIO 2 (pin 3)" in found["Display"]
    assert "Back between GPIO 23 (pin 16) and ground" in found["Buttons"]


def test_a_missing_header_and_a_taken_pin_get_different_advice():
    def no_header():
        raise HardwareError("no GPIO header was found")

    bench = Bench(QUICK)
    with OutputDevice(17, pin_factory=bench.pin_factory()), running(bench=bench) as rig:
        assert "holds that pin" in failures(check_parts(rig))["Buttons"]
    bench.pin_factory = no_header
    with running(bench=bench) as rig:
        assert "enabled = false under [buttons]" in failures(check_parts(rig))["Buttons"]
