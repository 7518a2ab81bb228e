"""The die's tumble. The roll is already stored, so a press may cut the show short."""

from dataclasses import dataclass

from device.common.messages import Message
from device.panel.drawing.blocks import Die
from device.panel.drawing.screen import Screen

_TUMBLE_MS, _LANDED_MS, _STEP_MS = 720, 600, 90
_PASSING_FACES = (3, 6, 1, 5, 2, 4)


@dataclass(frozen=True)
class Roll:
    title: str
    face: int
    thrown_at: int
    tumbles: bool

    def screen(self, now: int) -> Screen | None:
        """None once it is over."""
        elapsed = now - self.thrown_at + (0 if self.tumbles else _TUMBLE_MS)
        if (left := _TUMBLE_MS + _LANDED_MS - elapsed) <= 0:
            return None
        if elapsed >= _TUMBLE_MS:
            return Screen(self.title, (Die(self.face),), refresh_ms=left)
        step = elapsed // _STEP_MS
        die = Die(_PASSING_FACES[step % len(_PASSING_FACES)], tumbling=step % 2 == 0)
        return Screen(self.title, (die,), Message("Rolling"), refresh_ms=_STEP_MS)
