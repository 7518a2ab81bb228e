"""What the web face is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import cast

from flask import current_app

from device.common.wording import Wording
from device.table.table import Table
from hw.rig import Rig


@dataclass(frozen=True)
class WebContext:
    table: Table
    token: str = field(repr=False)  # has the terminal's rights
    rig: Rig | None = None  # its `bench` is set under --sim
    api_only: bool = False  # no pages, and no answer to any token but the terminal's
    address: Callable[[], str | None] = lambda: None  # where other phones reach this table
    wording: Wording | None = None  # for every reader, in place of their own language
    settle: Callable[[], object] = lambda: None  # waits until the panel has acted on its inputs
    pause: Callable[[], object] = lambda: None  # so that the next press is no double press

    @property
    def simulated(self) -> bool:
        return self.rig is not None and self.rig.bench is not None


def context() -> WebContext:
    """The context of the app that is serving this request."""
    return cast(WebContext, current_app.extensions["context"])
