"""What a game may add to the device. A game with none of this still plays everywhere."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from device.table.desks import Desk
from device.table.intake import Importer
from device.table.table import Table

if TYPE_CHECKING:
    from device.panel.faces.face import Face


@dataclass(frozen=True)
class Addon:
    desks: tuple[Callable[[], Desk], ...] = ()  # commands that are not moves, and view fields
    importers: Mapping[str, Importer] = field(default_factory=dict)  # by the kind of file
    helpers: tuple[Callable[[Table], AbstractContextManager[object]], ...] = ()  # run beside play
    # Its OLED screens. A function, so that a terminal's command need not load the drawing code.
    face: Callable[[], "Face"] | None = None
