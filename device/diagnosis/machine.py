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
_INSTALL = "Run sudo systemd/install.sh, then reboot."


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
            advice = "Free some space, for instance with sudo apt clean."
            return [failed(_DISK, room, advice, Message("Free some space."))]
        sync_ms = _sync_ms(folder)
    except PermissionError:
        detail = Message("this user may not write to {folder}", folder=str(data))
        advice = "Run sudo usermod -aG tallymate $USER and log in again, or choose another --data."
        on_panel = Message("Give it the right to, or choose another data folder.")
        return [failed(_DISK, detail, advice, on_panel)]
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
        advice = "The parts need a Pi. To try the emulated ones: tallymate doctor --sim"
        yield failed("Pi", "this is not a Raspberry Pi", advice)
        return
    chip = "*" if settings.gpio_chip is None else settings.gpio_chip
    yield _device("GPIO", root, f"gpiochip{chip}")
    for reader in settings.named_readers.values():
        if reader.is_wired:
            yield _spi(root, reader)
    if display.enabled:
        yield _device("I2C", root, f"i2c-{display.i2c_bus}")
        clock = root / f"sys/bus/i2c/devices/i2c-{display.i2c_bus}/of_node/clock-frequency"
        if hertz := int.from_bytes(_read(clock)):
            speed = f"{hertz // 1000} kHz"
            if hertz >= _FAST_I2C_HZ:
                yield passed("I2C speed", speed)
            else:
                yield failed("I2C speed", f"{speed}, so the screen will lag", _INSTALL)
    for sensor in root.glob("sys/class/hwmon/*"):
        if _read(sensor / "name").strip() == b"rpi_volt":
            if _read(sensor / "in0_lcrit_alarm").strip() == b"1":
                yield failed("Power", "the voltage is low", "Use a stronger supply or cable.")
            else:
                yield passed("Power", "the voltage is good")


def _spi(root: Path, reader: ListedReader) -> Finding:
    node = f"spidev{reader.spi_bus}.{reader.spi_device}"
    if reader.spi_bus and not (root / "dev" / node).exists():
        overlay = f"dtoverlay=spi1-{reader.spi_device + 1}cs"
        advice = f"Put {overlay} in /boot/firmware/config.txt, and reboot."
        return failed("SPI", f"off: there is no /dev/{node}", advice)
    return _device("SPI", root, node)


def _device(bus: str, root: Path, pattern: str) -> Finding:
    nodes = sorted((root / "dev").glob(pattern))
    if not nodes:
        return failed(bus, f"off: there is no /dev/{pattern}", _INSTALL)
    if not all(os.access(node, os.R_OK | os.W_OK) for node in nodes):
        advice = f"Run sudo usermod -aG {bus.lower()} $USER, then log in again."
        return failed(bus, f"this user may not open /dev/{pattern}", advice)
    return passed(bus, "on, and open to this user")


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
