"""What every driver shares: a thread of its own, and a fault that others can see."""

import logging
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable

from hw.sentences import translatable

log = logging.getLogger(__name__)

FaultCallback = Callable[[str, str | None], None]

# Each part inside a sentence.
NOUNS: dict[str, str] = {
    "reader": translatable("reader"),
    "usb": translatable("USB input"),
    "display": translatable("display"),
    "buttons": translatable("buttons"),
    "buzzer": translatable("buzzer"),
}

_PAUSE_AFTER_SURPRISE = 0.5
_LONGEST_START = 5.0
_LONGEST_STOP = 1.0


class Part(ABC):
    """A driver that repeats `_step` on its own thread, whatever goes wrong in it."""

    name: str

    def __init__(self, on_fault: FaultCallback) -> None:
        self.fault: str | None = None
        self.has_worked = False
        self._on_fault = on_fault
        self._stopping = threading.Event()
        self._tried = threading.Event()
        self._thread = threading.Thread(target=self._run, name=f"hw-{self.name}", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wait_until_tried(self) -> None:
        """Returns once the part has either worked or said why it does not."""
        self._tried.wait(_LONGEST_START)

    def close(self) -> None:
        self._stopping.set()
        self._wake()
        if self._thread.is_alive():
            self._thread.join(_LONGEST_STOP)

    @abstractmethod
    def _step(self) -> None:
        """Does one piece of work, then waits for the next."""

    @abstractmethod
    def _release(self) -> None:
        """Lets go of the bus or the pins."""

    def _wake(self) -> None:
        """Cuts short the wait in `_step`, which is on `_stopping` unless a part says otherwise."""
        self._stopping.set()

    def _report(self, fault: str | None) -> None:
        self.has_worked = self.has_worked or fault is None
        if fault != self.fault:
            self.fault = fault
            self._on_fault(self.name, fault)
        self._tried.set()

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._step()
            except Exception as error:
                fault = translatable(
                    "The {part} failed ({error}). Trying again.",
                    part=NOUNS.get(self.name, self.name),
                    error=str(error),
                )
                if fault != self.fault:
                    log.exception("The %s failed", self.name)
                self._report(fault)
                self._stopping.wait(_PAUSE_AFTER_SURPRISE)
        self._release()
