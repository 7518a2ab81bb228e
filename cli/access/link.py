"""How a command reaches the table: through the running one, or else by opening the store."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import urlencode

from cli.access.running import Running, accepted, find_running, run_file
from cli.terminal.output import warn
from cli.wiring import open_table
from device.common.messages import with_hint
from device.games.players import SPECTATOR, TERMINAL
from device.store.errors import StoreInUse
from device.table.table import Table

_WAIT_FOR_STORE_SECONDS = 10


class Link(Protocol):
    def send(self, line: str, token: str | None = None) -> dict[str, Any]:
        """The reply to a table command, given as the terminal or with a seat's token."""

    def take_seat(self, name: str) -> str:
        """A token for a free seat, as a phone gets one. Raises a Refusal."""

    def load(self, kind: str, raw: bytes, options: Mapping[str, str] | None = None) -> list[str]:
        """Import a file, all or nothing, and return what the table says. Raises a Refusal."""


@dataclass(frozen=True)
class _Remote:
    running: Running
    data: Path

    def send(self, line: str, token: str | None = None) -> dict[str, Any]:
        return self._table.request("/api/commands", {"line": line}, token=token)

    def take_seat(self, name: str) -> str:
        table = self._table
        answer = table.request("/api/join", {"code": table.code, "player": name})
        return str(accepted(answer)["token"])

    def load(self, kind: str, raw: bytes, options: Mapping[str, str] | None = None) -> list[str]:
        route = f"/api/import/{kind}?{urlencode(options or {})}"
        answer = accepted(self._table.request(route, raw))
        return [*answer["said"], *answer.get("hints", ())]

    @property
    def _table(self) -> Running:
        """Looked up each time, so that a prompt outlives a restart or new codes."""
        return find_running(self.data) or self.running


@dataclass(frozen=True)
class _Opened:
    table: Table

    def send(self, line: str, token: str | None = None) -> dict[str, Any]:
        actor = TERMINAL if token is None else self.table.actor_for(token) or SPECTATOR
        return self.table.do(line, actor).as_json(hints=True)

    def take_seat(self, name: str) -> str:
        return self.table.join(self.table.snapshot.table_state.seating.code, name)

    def load(self, kind: str, raw: bytes, options: Mapping[str, str] | None = None) -> list[str]:
        from device.imports import IMPORTERS  # slow to load, and most commands read no file

        return [*map(with_hint, IMPORTERS[kind](self.table, raw, options or {}, TERMINAL))]


@contextmanager
def link_to(data: Path) -> Iterator[Link]:
    found = _find_or_open(data)
    if isinstance(found, Running):
        yield _Remote(found, data)
        return
    with found as table:
        with suppress(OSError):
            run_file(data).unlink()  # left by a table that was killed
        for fault in table.snapshot.faults.values():
            warn(with_hint(fault))
        yield _Opened(table)


def _find_or_open(data: Path) -> Running | Table:
    """Waits a while for a table that is still starting, or another command that is finishing."""
    deadline = time.monotonic() + _WAIT_FOR_STORE_SECONDS
    while True:
        try:
            return find_running(data) or open_table(data)
        except StoreInUse:
            if time.monotonic() > deadline:
                raise
        time.sleep(0.05)
