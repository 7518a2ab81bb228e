"""Keeping run.json true for as long as the table runs."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from cli.access.running import Running, run_file
from cli.service.addresses import Addresses
from cli.terminal.output import warn
from device.table.snapshot import Snapshot
from web.server.context import WebContext
from web.server.listener import Server


class RunFile:
    def __init__(self, context: WebContext, server: Server) -> None:
        self._context, self._server = context, server
        self._folder = context.table.folder
        self._written: Running | None = None
        self._failing = False

    @property
    def running(self) -> Running:
        context, server = self._context, self._server
        seating, web = context.table.snapshot.table_state.seating, not context.api_only
        addresses = tuple(Addresses(server.host, server.port).for_phones()) if web else ()
        codes = seating.code, seating.keeper_code
        return Running(server.url, context.token, *codes, os.getpid(), addresses, web)

    @contextmanager
    def kept(self, when_outdated: Callable[[], object]) -> Iterator[None]:
        """`when_outdated` runs on the writer once the codes are renewed."""

        def follow(snapshot: Snapshot) -> None:
            if self._written and snapshot.table_state.seating.code != self._written.code:
                when_outdated()

        try:
            with self._context.table.feed.listening(follow, unseen_moves=False):
                self.refresh()
                yield
        finally:
            with suppress(OSError):
                run_file(self._folder.path).unlink()

    def refresh(self) -> None:
        """Write the file if it would differ. An idle table leaves the disk alone."""
        running = self.running
        try:
            if running != self._written or not run_file(self._folder.path).exists():
                running.publish(self._folder)
        except OSError as error:
            if not self._failing:
                warn(f"run.json cannot be written: {error.strerror}. Commands cannot get through.")
            self._failing = True
        else:
            self._written, self._failing = running, False
