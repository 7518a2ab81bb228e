"""The whole examination, as plain data, so that it reads the same from here or from a service."""

from dataclasses import dataclass, field
from pathlib import Path

from device.diagnosis.finding import Finding
from device.diagnosis.machine import check_buses, check_disk
from device.diagnosis.parts import button_advice, check_parts, wiring_advice
from hw.rig import Rig

# Input goes back to the game this soon after the last `listen`, even if the doctor was killed.
_LISTEN_SECONDS = 2.0


@dataclass(frozen=True)
class Trial:
    """An input that only a person can try. `count` grows each time it is seen working."""

    count: int
    advice: str


@dataclass(frozen=True)
class Inputs:
    """The buttons by name and the reader, leaving out any that are known not to work."""

    buttons: dict[str, Trial]
    reader: Trial | None
    last_uid: str | None
    readers: dict[str, Trial] = field(default_factory=dict)  # `reader` counts them all


@dataclass(frozen=True)
class Examination:
    """Examines a running rig and the machine under it."""

    rig: Rig
    data: Path

    def findings(self) -> list[Finding]:
        buses = [] if self.rig.bench else check_buses(self.rig.settings)
        return [*buses, *check_parts(self.rig), *check_disk(self.data)]

    def listen(self, *, beep: bool = False) -> Inputs:
        """What has been pressed and tapped. While this is being called, none reaches the game."""
        rig, settings = self.rig, self.rig.settings
        rig.withhold_input(_LISTEN_SECONDS)
        if beep:
            rig.buzzer.play("ok")
        buttons = {
            name: Trial(count, button_advice(settings, name))
            for name, count in rig.presses.items()
            if rig.has_worked("buttons")
        }
        readers = {
            name: Trial(rig.taps_on[name], _tag_advice(rig, name))
            for name, each in rig.readers.items()
            if each.fault is None
        }
        any_reader = next((Trial(rig.taps, each.advice) for each in readers.values()), None)
        return Inputs(buttons, any_reader, rig.last_uid, readers)


def _tag_advice(rig: Rig, reader: str) -> str:
    advice = "Use a 13.56 MHz NTAG or MIFARE tag, flat on the reader and away from metal."
    if reader in rig.parts:
        return f"{advice} {wiring_advice(rig.settings, reader)}"
    return f"{advice} A USB reader must type the tag's number, and then Enter."
