"""Checks of the Pi itself: its buses, who may use them, its power and its disk."""

import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from device.common.messages import Message
from device.diagnosis.finding import Finding, failed, passed
from hw.settings import HardwareSettings, ListedReader

LEAST_FREE_MB = 50
SLOWEST_SYNC_MS = 100

_FAST_I2C_HZ = 400_000
_SYNCS = 9
_DISK = Message("Disk")
# Translators: the check of how quickly the disk saves.
_SYNC = Message("Sync")
_SPI = Message("SPI")
_I2C_SPEED = Message("I2C speed")
# Translators: the check of the Pi's power supply.
_POWER = Message("Power")
_INSTALL = Message(
    "Run the installer again, and restart the Pi.", hint="Type sudo systemd/install.sh."
)


def check_buses(settings: HardwareSettings, root: Path = Path("/")) -> list[Finding]:
    """Whether each bus that the settings need is on, and open to this user."""
    return list(_buses(settings, root))


def check_disk(data: Path) -> list[Finding]:
    """Room in the data folder, and how long a command waits to be stored there."""
    try:
        folder = next(path for path in (data, *data.absolute().parents) if path.exists())
        free_mb = shutil.disk_usage(folder).free // 2**20
        room = Message("{size} MB free for {folder}", size=format(free_mb, ","), folder=str(data))
        if free_mb < LEAST_FREE_MB:
            advice = Message("Free some space.", hint="Try sudo apt clean.")
            return [failed(_DISK, room, advice)]
        sync_ms = _sync_ms(folder)
    except PermissionError:
        detail = Message("this user may not write to {folder}", folder=str(data))
        advice = Message(
            "Give it the right to, or choose another data folder.",
            hint="Type sudo usermod -aG tallymate $USER and log in again, or use --data.",
        )
        return [failed(_DISK, detail, advice)]
    except OSError as error:
        detail = Message(
            "cannot write to {folder} ({error})", folder=str(data), error=str(error.strerror)
        )
        advice = Message(
            "It must be a folder on a sound disk. A card that turned read-only is failing."
        )
        return [failed(_DISK, detail, advice)]
    sync = Message("{time} ms to store a command", time=format(sync_ms, ".1f"))
    slow = Message("Every press waits this long. Back up, and move to an SD card marked A1 or A2.")
    return [
        passed(_DISK, room),
        passed(_SYNC, sync) if sync_ms <= SLOWEST_SYNC_MS else failed(_SYNC, sync, slow),
    ]


def _sync_ms(folder: Path) -> float:
    times = []
    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
        for _ in range(_SYNCS):
            started = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            times.append(time.perf_counter() - started)
    return statistics.median(times) * 1000


def _buses(settings: HardwareSettings, root: Path) -> Iterator[Finding]:
    display = settings.display
    if b"Raspberry Pi" not in _read(root / "proc/device-tree/model"):
        advice = Message(
            "The parts need a Pi.", hint="To try the emulated ones: tallymate doctor --sim"
        )
        yield failed(Message("Pi"), Message("this is not a Raspberry Pi"), advice)
        return
    chip = "*" if settings.gpio_chip is None else settings.gpio_chip
    yield _device(Message("GPIO"), root, f"gpiochip{chip}")
    for reader in settings.named_readers.values():
        if reader.is_wired:
            yield _device(
                _SPI, root, f"spidev{reader.spi_bus}.{reader.spi_device}", _to_start(reader)
            )
    if display.enabled:
        yield _device(Message("I2C"), root, f"i2c-{display.i2c_bus}")
        clock = root / f"sys/bus/i2c/devices/i2c-{display.i2c_bus}/of_node/clock-frequency"
        if (hertz := int.from_bytes(_read(clock))) >= _FAST_I2C_HZ:
            yield passed(_I2C_SPEED, Message("{speed} kHz", speed=hertz // 1000))
        elif hertz:
            slow = Message("{speed} kHz, so the screen will lag", speed=hertz // 1000)
            yield failed(_I2C_SPEED, slow, _INSTALL)
    for sensor in root.glob("sys/class/hwmon/*"):
        if _read(sensor / "name").strip() == b"rpi_volt":
            if _read(sensor / "in0_lcrit_alarm").strip() == b"1":
                advice = Message("Use a stronger supply or cable.")
                yield failed(_POWER, Message("the voltage is low"), advice)
            else:
                yield passed(_POWER, Message("the voltage is good"))


def _to_start(reader: ListedReader) -> str:
    """How to switch its bus on. The installer does only the first."""
    if not reader.spi_bus:
        return _INSTALL
    return Message(
        "Switch on the second SPI bus, and restart the Pi.",
        hint=f"Put dtoverlay=spi1-{reader.spi_device + 1}cs in /boot/firmware/config.txt.",
    )


def _device(bus: str, root: Path, pattern: str, if_off: str = _INSTALL) -> Finding:
    nodes, path = sorted((root / "dev").glob(pattern)), f"/dev/{pattern}"
    if not nodes:
        return failed(bus, Message("off: there is no {path}", path=path), if_off)
    if not all(os.access(node, os.R_OK | os.W_OK) for node in nodes):
        advice = Message(
            "Add this user to the {group} group.",
            group=bus.lower(),
            hint=f"Type sudo usermod -aG {bus.lower()} $USER, then log in again.",
        )
        return failed(bus, Message("this user may not open {path}", path=path), advice)
    return passed(bus, Message("on, and open to this user"))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
