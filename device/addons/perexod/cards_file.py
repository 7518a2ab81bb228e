"""Card libraries as CSV files, which a spreadsheet can edit."""

import re
from dataclasses import replace

from device.addons.perexod.cards import MAX_INVENTED, keep_cards, library_entries
from device.common.messages import Joined, Message, Plural
from device.files.tables import Row, refuse_rows, write_csv
from device.files.text import MEGABYTE
from device.files.upload import Upload
from device.games.perexod.cards import Card, make_card, require_day, split_effects
from device.games.refusal import Malformed, Refusal, TooLarge
from device.games.text import fold, listing, quoted
from device.store.store import Store
from device.table.intake import Intake, importer
from device.table.work import Work

COLUMNS = ("kind", "title", "day", "text", "effects")
LARGEST_LIBRARY = 8 * MEGABYTE  # a full library of the longest cards, in any script

_OTHER_NAMES = {
    "type": "kind",
    "name": "title",
    "effect": "effects",
    **dict.fromkeys(("description", "body", "wording", "card_text", "rule", "rules"), "text"),
}
_SPREADSHEET_DAY = re.compile(r"(?:day *)?([0-9]+)(?:[.,]0+)?")


def export_cards(store: Store, *, everything: bool = False) -> str:
    """The invented cards, or with `everything` those that came with the game too."""
    cards = (e.card for e in library_entries(store) if everything or e.origin == "invented")
    return write_csv(
        COLUMNS, ((c.kind, c.title, c.day, c.text, "; ".join(c.effects)) for c in cards)
    )


def read_cards(file: Upload | bytes) -> list[Card]:
    upload = Upload(file) if isinstance(file, bytes) else file
    sheet = upload.table(
        lambda headings: {"kind", "title"} <= {_OTHER_NAMES.get(each, each) for each in headings},
        wanted=Message("a row that names the columns: {columns}", columns=",".join(COLUMNS)),
        limit=LARGEST_LIBRARY,
    )
    columns = dict(sheet.columns)
    for other, name in _OTHER_NAMES.items():
        if other in columns and name not in columns:
            columns[name] = columns.pop(other)
    unknown = [name for name in columns if name not in COLUMNS]
    missing = [name for name in ("text", "effects") if name not in columns]
    if unknown and missing:
        # A misspelt heading would drop that part of every card without a word.
        raise Malformed(
            "unknown_column",
            Message(
                "The file has a column {unknown} and none called {missing}. "
                "Name the columns {columns}.",
                unknown=quoted(unknown[0]),
                missing=listing(map(quoted, missing), "or"),
                columns=",".join(COLUMNS),
            ),
        )
    upload.remarks.extend(
        Message("Ignored the column {name}.", name=quoted(each)) for each in unknown
    )
    cards, problems = [], []
    for row in sheet.rows:
        try:
            cards.append(_card(replace(row, columns=columns), len(sheet.header)))
        except Refusal as refusal:
            problems.append((row.number, refusal.message))
    refuse_rows(problems)
    return cards


def _card(row: Row, width: int) -> Card:
    if any(row.cells[width:]):
        raise Malformed(
            "extra_cells",
            Message("It has more cells than the header. Put double quotes around its text."),
        )
    day = found[1] if (found := _SPREADSHEET_DAY.fullmatch(fold(row["day"]))) else row["day"]
    effects = split_effects(row["effects"])
    return require_day(make_card(row["kind"], row["title"], row["text"], day, effects))


@importer()
def import_cards(intake: Intake) -> list[str]:
    cards = read_cards(intake)
    intake.show_first(cards, lambda card: Joined([card.title, card.text], ": "))

    def store_all(work: Work) -> list[str]:
        kept = keep_cards(work.store, cards)
        if kept.no_room:
            raise TooLarge(
                "library_full",
                Message(
                    "The library holds {most} invented cards, and this is {excess} too many. "
                    "Nothing was imported. Remove some from either.",
                    most=MAX_INVENTED,
                    excess=kept.no_room,
                ),
            )
        if kept.added:
            work.changed()
        added = Plural(
            "Added {count} card to the library.",
            "Added {count} cards to the library.",
            len(kept.added),
        )
        known = Message("It already had {count}.", count=kept.known) if kept.known else None
        return [Joined([added, known])]

    return intake.store(store_all)
