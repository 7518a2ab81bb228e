"""Restarting and shutting down, as the panel and the Device page both offer them."""

from collections.abc import Callable
from dataclasses import dataclass

from device.common.messages import Message
from hw.power import restart, shut_down


@dataclass(frozen=True)
class Power:
    label: str
    question: str
    under_way: str
    advice: str
    run: Callable[[], None]  # raises HardwareError


POWER = {
    "restart": Power(
        Message("Restart"),
        Message("Restart the Pi?"),
        Message("Restarting"),
        Message("The Pi comes back by itself, and phones stay signed in."),
        restart,
    ),
    "shutdown": Power(
        Message("Shut down"),
        Message("Shut down?"),
        Message("Shutting down"),
        Message("Unplug it once the Pi's green light has stopped flashing."),
        shut_down,
    ),
}
