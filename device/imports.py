"""The kinds of file that a table takes in, from the terminal or from a keeper's phone."""

from collections.abc import Callable, Mapping

from device.games.players import Actor
from device.table.table import Table

# It reads the bytes, stores them in one `table.call`, and returns sentences or raises a Refusal.
Importer = Callable[[Table, bytes, Mapping[str, str], Actor], list[str]]

IMPORTERS: dict[str, Importer] = {}
