"""What every import shares: its encoding and sheet, a dry run, and a preview."""

import gc
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar, cast

from device.common.messages import Joined, Message
from device.files.upload import Upload
from device.games.commands import check_options, switch
from device.games.offers import Field
from device.games.players import Actor
from device.games.refusal import Refusal
from device.table.table import Table
from device.table.work import Work

SHARED_OPTIONS = ("dry_run", "encoding", "sheet")
_SHOWN = 10
_SWITCH_INTERVAL_S = 0.0002

_ONE_AT_A_TIME = threading.Lock()

Result = TypeVar("Result")
Thing = TypeVar("Thing")


@dataclass(kw_only=True)
class Intake(Upload):
    """An upload on its way into a table."""

    table_to_fill: Table
    actor: Actor
    dry_run: bool
    plan: list[str] = field(default_factory=list)  # in words, what a preview has fields for
    found: list[str] = field(default_factory=list)  # what the file holds; a dry run shows it
    needless: str = ""  # why storing it would add nothing

    def show_first(self, things: Sequence[Thing], line: Callable[[Thing], str] = str) -> None:
        """For a dry run: the first few of what the file holds, a line each."""
        self.found += map(line, things[:_SHOWN])
        if len(things) > _SHOWN:
            self.found.append(Message("And {number} more.", number=len(things) - _SHOWN))

    def store(self, job: Callable[[Work], Result]) -> Result:
        """Run `job` on the writer, all or nothing. A dry run takes back all that it did.

        So can `unimport`, later, for what it does to tags and the shelf.
        """

        def record(work: Work) -> Result:
            with work.store.last_upload.recording():
                return job(work)

        def rehearse(work: Work) -> Result:
            raise _Rehearsed(job(work))

        if not self.dry_run:
            return self.table_to_fill.take_in(record, self.actor)
        try:
            return self.table_to_fill.call(rehearse, self.actor)
        except _Rehearsed as rehearsed:
            return cast(Result, rehearsed.result)


class _Rehearsed(Refusal):
    def __init__(self, result: object) -> None:
        super().__init__("dry_run", "")
        self.result = result


@dataclass(frozen=True)
class Preview:
    plan: list[str]
    lines: list[str]
    fields: list[Field]
    refusal: Refusal | None  # why it would not be stored
    asked: set[str]  # the options that would settle that
    needless: str


@dataclass(frozen=True)
class Importer:
    """`read` stores the file through its Intake, and returns what to say or raises a Refusal."""

    read: Callable[[Intake], Sequence[str]]
    options: tuple[str, ...]

    def __call__(
        self, table: Table, raw: bytes, options: Mapping[str, str], actor: Actor
    ) -> list[str]:
        if switch(options.get("dry_run") or "off", Message("A dry run")):
            preview = self.preview(table, raw, options, actor)
            if refusal := preview.refusal:
                refusal.message = Joined([*preview.plan, *preview.lines, refusal.message], "\n")
                raise refusal
            done = Message("This was a dry run, so nothing was stored.")
            return [*preview.plan, *preview.lines, done]
        intake = self._intake(table, raw, options, actor, dry_run=False)
        with _beside_play():
            return [*self.read(intake), *intake.remarks]

    def preview(
        self, table: Table, raw: bytes, options: Mapping[str, str], actor: Actor
    ) -> Preview:
        intake, refusal = self._intake(table, raw, options, actor, dry_run=True), None
        try:
            with _beside_play():
                said = self.read(intake)
            intake.found += [Message("The import would say:"), *said] if said else []
        except Refusal as raised:
            refusal = raised
        return Preview(
            intake.plan,
            [*intake.found, *intake.remarks],
            intake.fields,
            refusal,
            intake.asked,
            intake.needless,
        )

    def _intake(
        self, table: Table, raw: bytes, options: Mapping[str, str], actor: Actor, *, dry_run: bool
    ) -> Intake:
        given = {key: value for key, value in options.items() if value}
        check_options(given, (*self.options, *SHARED_OPTIONS))
        return Intake(raw, given, table_to_fill=table, actor=actor, dry_run=dry_run)


def importer(*options: str) -> Callable[[Callable[[Intake], Sequence[str]]], Importer]:
    """Make an Importer of a function. `options` are its own, beside the shared ones."""
    return lambda read: Importer(read, options)


@contextmanager
def _beside_play() -> Iterator[None]:
    """One import's memory at a time, and no long wait for a command.

    A command waits for a busy thread at each of its queries, and for each collection of garbage.
    """
    with _ONE_AT_A_TIME:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_INTERVAL_S)
        gc.disable()
        try:
            yield
        finally:
            gc.enable()
            sys.setswitchinterval(usual)
