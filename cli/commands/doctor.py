"""`tallymate doctor`: what works, what does not, and what to do about it."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Protocol

import click
from PIL import Image, ImageDraw

from cli.access.running import Running, accepted, find_running
from cli.commands.options import data_option
from cli.service.settings import load_config
from cli.terminal.output import say, say_json, warn
from cli.wiring import open_table
from device.common.messages import with_hint
from device.diagnosis.examination import Examination, Inputs
from device.diagnosis.finding import Finding, failed, passed
from device.diagnosis.store import check_store
from device.games.refusal import TallymateError
from device.store.codec import from_json
from device.store.folder import Folder
from device.store.rotation import automatic_backups
from device.store.swap import current_store
from hw.display.pages import HEIGHT, WIDTH
from hw.emulated.bench import Bench
from hw.rig import Rig
from hw.settings import MOST_SEATS, PANEL_BUTTONS, button_label

_LOOK_SECONDS = 0.05
_SIMULATED_TAG = "04A1B2C3D4E580"
_LOOK_AND_LISTEN = (
    "The buzzer should sound now, and the display be sharp. If it shows noise or is shifted,\n"
    "name its panel under [display] in the settings file: ssd1306, sh1106 or ssd1309."
)


class Examined(Protocol):
    def findings(self) -> list[Finding]: ...

    def listen(self, *, beep: bool = False) -> Inputs: ...


@dataclass(frozen=True)
class _Service:
    """A running table holds the pins, so it does the examining."""

    running: Running

    def findings(self) -> list[Finding]:
        return from_json(list[Finding], accepted(self.running.request("/api/doctor"))["findings"])

    def listen(self, *, beep: bool = False) -> Inputs:
        answer = self.running.request("/api/doctor/listen", {"beep": beep})
        return from_json(Inputs, accepted(answer)["inputs"])


@click.command()
@data_option
@click.option("--sim", is_flag=True, help="Examine emulated parts, which press themselves.")
@click.option(
    "--hands/--no-hands",
    default=None,
    help="Ask for each button to be pressed and a tag tapped. Default: at a terminal.",
)
@click.option(
    "--seats", type=click.IntRange(0, MOST_SEATS), default=0, help="Seat buttons to ask for too."
)
@click.option(
    "--wait",
    type=click.FloatRange(0, 3600),
    default=15,
    show_default=True,
    metavar="SECONDS",
    help="How long to wait for each press.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
def doctor(
    data: Path, sim: bool, hands: bool | None, seats: int, wait: float, as_json: bool
) -> None:
    """Check the wiring, the Pi, its disk and the store, and mend what can be mended in the store.

    Each failure says what to do. While the table runs it is asked, and play goes on.
    """
    findings: list[Finding] = []

    def note(finding: Finding) -> None:
        findings.append(finding)
        if not as_json:
            say(f"{'ok' if finding.ok else 'FAIL':<5} {finding.name:<10} {finding.detail}")
            if finding.advice:
                say(click.wrap_text(finding.advice, 96, " " * 17, " " * 17))

    with _examined(data, sim=sim) as (examined, bench):
        for finding in (*examined.findings(), *_check_store(data)):
            note(finding)
        if hands or (hands is None and (sim or sys.stdin.isatty())):
            buttons = [*PANEL_BUTTONS, *(f"seat{seat + 1}" for seat in range(seats))]
            for finding in _try_inputs(examined, bench, buttons, wait):
                note(finding)
        elif not as_json:
            say("No button was pressed and no tag read. To try them, add --hands.")
    failures = [finding.name for finding in findings if not finding.ok]
    if as_json:
        say_json({"ok": not failures, "findings": [asdict(finding) for finding in findings]})
    if failures:
        warn(f"To mend: {', '.join(failures)}.")
        sys.exit(1)
    if not as_json:
        say("Every check passed, on emulated parts." if sim else "Every check passed.")


@contextmanager
def _examined(data: Path, *, sim: bool) -> Iterator[tuple[Examined, Bench | None]]:
    if not sim and (running := find_running(data)):
        warn(f"Asking the table that runs at {running.url}")
        yield _Service(running), None
        return
    settings = load_config().hardware
    with Rig(settings, bench=Bench(settings) if sim else None) as rig:
        rig.display.show(_test_card())
        rig.display.flush()
        yield Examination(rig, data), rig.bench


def _check_store(data: Path) -> list[Finding]:
    """Where there is no store yet, none is made."""
    folder = Folder(data)
    try:
        if running := find_running(data):
            answer = accepted(running.request("/api/doctor/store", {}))
            return from_json(list[Finding], answer["findings"])
        if not (current_store(folder).exists() or automatic_backups(folder)):
            return []
        with open_table(data) as table:
            return [check_store(table)]
    except TallymateError as error:
        return [failed("Store", "it could not be checked", with_hint(error.message))]
    except OSError as error:
        return [failed("Store", "it could not be checked", f"{error.strerror}.")]


def _test_card() -> Image.Image:
    """A wrong driver loses an edge of the frame, or all of it."""
    card = Image.new("1", (WIDTH, HEIGHT))
    draw = ImageDraw.Draw(card)
    draw.rectangle((0, 0, WIDTH - 1, HEIGHT - 1), outline=1)
    draw.text((10, 20), "Tallymate doctor\nFour edges?", fill=1)
    return card


def _try_inputs(
    examined: Examined, bench: Bench | None, buttons: list[str], seconds: float
) -> Iterator[Finding]:
    def watch(request: str, act: Callable[[], None] | None, done: Callable[..., bool]) -> Inputs:
        if act:
            act()
        else:
            warn(request)
        deadline = time.monotonic() + seconds
        while not done(inputs := examined.listen()) and time.monotonic() < deadline:
            time.sleep(_LOOK_SECONDS)
        return inputs

    now = examined.listen(beep=True)
    if now.buttons and not bench:
        warn(_LOOK_AND_LISTEN)
    for name in filter(now.buttons.__contains__, buttons):
        before = now
        press = partial(bench.press, name) if bench else None
        now = watch(f"Press {button_label(name)}.", press, partial(_pressed, name, before))
        yield _judge_button(name, before, now, seconds)
    is_alone = len(now.readers) == 1
    for name in now.readers:
        before = now
        number = int(name.removeprefix("reader") or 1)
        tap = partial(bench.tap, _SIMULATED_TAG, reader=number) if bench else None
        where = "the reader" if is_alone else name
        now = watch(f"Tap a tag on {where}.", tap, partial(_tapped, name, before))
        yield _judge_reader(name, "Tag" if is_alone else f"Tag {number}", before, now, seconds)


def _tapped(name: str, before: Inputs, now: Inputs) -> bool:
    return name in now.readers and now.readers[name] != before.readers.get(name)


def _judge_reader(name: str, label: str, before: Inputs, now: Inputs, seconds: float) -> Finding:
    if _tapped(name, before, now):
        return passed(label, f"read {now.last_uid}")
    advice = before.readers[name].advice if name in before.readers else "Check its wires."
    if others := [other for other in before.readers if _tapped(other, before, now)]:
        return failed(label, f"{others[0]} read it instead", advice)
    return failed(label, f"none was read in {seconds:g} s", advice)


def _pressed(name: str, before: Inputs, now: Inputs) -> bool:
    return now.buttons.get(name) != before.buttons[name]


def _judge_button(name: str, before: Inputs, now: Inputs, seconds: float) -> Finding:
    label, advice = button_label(name), before.buttons[name].advice
    if _pressed(name, before, now):
        return passed(label, "pressed")
    if others := [button_label(other) for other in before.buttons if _pressed(other, before, now)]:
        return failed(label, f"{others[0]} was pressed instead", advice)
    return failed(label, f"no press in {seconds:g} s", advice)
