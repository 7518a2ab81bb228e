"""Telling systemd how the table is doing. Outside a service, all of this does nothing."""

import os
import socket
from contextlib import suppress


def is_service() -> bool:
    return "NOTIFY_SOCKET" in os.environ


def notify(state: str) -> None:
    """`state` is as sd_notify(3) has it: "READY=1"."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.settimeout(0.5)
            line.sendto(state.encode(), f"\0{address[1:]}" if address[0] == "@" else address)


def watchdog_seconds() -> float | None:
    """How long systemd waits for a sign of life, if it watches this process."""
    micros = os.environ.get("WATCHDOG_USEC", "")
    is_ours = os.environ.get("WATCHDOG_PID", str(os.getpid())) == str(os.getpid())
    return int(micros) / 1e6 if is_ours and micros.isdecimal() and int(micros) else None
