"""The kinds of file that a table takes in, from the terminal or from a keeper's phone."""

from device.addons.catalog import ADDONS
from device.records.importing.importer import import_sheet
from device.table.intake import Importer
from device.tags.files import import_tags

IMPORTERS: dict[str, Importer] = {
    "tags": import_tags,
    **{kind: each for addon in ADDONS.values() for kind, each in addon.importers.items()},
    "games": import_sheet,
}
