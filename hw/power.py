"""Restarting the Pi, and shutting it down so that its plug can be pulled without harm."""

import os
import subprocess

from hw.errors import HardwareError
from hw.sentences import translatable

# logind does the work, and the installer's polkit rule lets the service's user ask for it.
_LOGIND = (
    *("busctl", "--system", "call", "org.freedesktop.login1", "/org/freedesktop/login1"),
    "org.freedesktop.login1.Manager",
)
_LONGEST_WAIT = 10


def can_shut_down() -> bool:
    """True only under tallymate.service, so that the simulator never turns a laptop off."""
    return os.environ.get("TALLYMATE_POWER_OFF") == "1"


def shut_down() -> None:
    """Starts the shutdown, which then stops the service in order. Raises `HardwareError`."""
    if not can_shut_down():
        raise HardwareError(translatable("Only the installed service can shut the Pi down."))
    _ask("PowerOff", translatable("The Pi would not shut down. Run the installer again."))


def restart() -> None:
    """Likewise, and the Pi then starts again."""
    if not can_shut_down():
        raise HardwareError(translatable("Only the installed service can restart the Pi."))
    _ask("Reboot", translatable("The Pi would not restart. Run the installer again."))


def _ask(method: str, failure: str) -> None:
    command = (*_LOGIND, method, "b", "false")
    try:
        subprocess.run(command, check=True, capture_output=True, timeout=_LONGEST_WAIT)
    except (OSError, subprocess.SubprocessError) as error:
        raise HardwareError(failure) from error
