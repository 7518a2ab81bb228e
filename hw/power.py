"""Shutting the Pi down, so that its plug can be pulled without harm to the SD card."""

import os
import subprocess

from hw.errors import HardwareError
from hw.sentences import translatable

# logind does the work, and the installer's polkit rule lets the service's user ask for it.
_POWER_OFF = (
    *("busctl", "--system", "call", "org.freedesktop.login1", "/org/freedesktop/login1"),
    *("org.freedesktop.login1.Manager", "PowerOff", "b", "false"),
)
_LONGEST_WAIT = 10


def can_shut_down() -> bool:
    """True only under tallymate.service, so that the simulator never turns a laptop off."""
    return os.environ.get("TALLYMATE_POWER_OFF") == "1"


def shut_down() -> None:
    """Starts the shutdown, which then stops the service in order. Raises `HardwareError`."""
    if not can_shut_down():
        raise HardwareError(translatable("Only the installed service can shut the Pi down."))
    try:
        subprocess.run(_POWER_OFF, check=True, capture_output=True, timeout=_LONGEST_WAIT)
    except (OSError, subprocess.SubprocessError) as error:
        raise HardwareError(
            translatable("The Pi would not shut down. Run the installer again.")
        ) from error
