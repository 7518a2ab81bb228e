"""The kinds of file that a table takes in, from the terminal or from a keeper's phone."""

from collections.abc import Callable, Mapping

from device.games.players import Actor
from device.library.cards_file import import_cards
from device.library.clues import import_clues
from device.records.sheets.importer import import_sheet
from device.table.table import Table
from device.tags.files import import_tags

# It reads the bytes, stores them in one `table.call`, and returns sentences or raises a Refusal.
Importer = Callable[[Table, bytes, Mapping[str, str], Actor], list[str]]

IMPORTERS: dict[str, Importer] = {
    "tags": import_tags,
    "clues": import_clues,
    "cards": import_cards,
    "games": import_sheet,
}
