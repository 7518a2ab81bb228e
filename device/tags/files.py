"""Tag files: CSV in, all or nothing, and CSV out."""

from collections import Counter
from collections.abc import Sequence

from device.common.messages import Joined, Message, Plural
from device.files.tables import Row, left_out, refuse_rows, write_csv
from device.games.commands import choice
from device.games.players import clean_name
from device.games.refusal import Malformed, Refusal, TooLarge, suggestion
from device.games.text import fold, listing, quoted
from device.store.store import Store
from device.store.tags import Tag
from device.table.intake import Intake, importer
from device.table.work import Work
from device.tags.command_cards import command_line
from device.tags.decks import completeness, deck_name, is_for_tallies, surplus
from device.tags.kinds import DECK, LIBRARY, library_titles
from device.tags.meanings import MOST_TAGS, describe, require_room
from device.tags.uids import FORMATS, require_fixed
from device.tags.written_uids import may_be_decimal, uid_in_file

COLUMNS = ("uid", "deck", "card", "player", "command")
LIBRARY_COLUMN = "library_card"

_KNOWN = (*COLUMNS, LIBRARY_COLUMN)


@importer("uid_format")
def import_tags(intake: Intake) -> list[str]:
    """Merge a file into the table's tags."""
    named = intake.options.get("uid_format", "hex")
    uid_format = choice(named, Message("The UID format"), list(FORMATS))
    sheet = intake.table(
        lambda headings: "uid" in headings,
        wanted=Message(
            "a row that names the columns, such as: {columns}", columns=",".join(COLUMNS)
        ),
    )
    if len(sheet.rows) > MOST_TAGS:
        raise TooLarge(
            "too_large",
            Message(
                "A tag file may have {most} rows. Check the file.", most=format(MOST_TAGS, ",")
            ),
        )
    unknown = [name for name in sheet.columns if name not in _KNOWN]
    absent = [name for name in _KNOWN if name not in sheet.columns]
    ignored = [
        Joined([Message("Ignored the column {name}.", name=quoted(each)), suggestion(each, absent)])
        for each in unknown
    ]
    rows = [row for row in sheet.rows if not _is_comment(row)]
    intake.remarks.extend(ignored)
    intake.remarks.extend(left_out(row.number, row.cells) for row in sheet.rows if _is_comment(row))
    if uid_format == "hex":
        intake.remarks.extend(may_be_decimal([row["uid"] for row in rows]))
    return intake.store(lambda work: _merge(work, rows, uid_format, intake))


def export_tags(store: Store) -> str:
    tags = store.tags.all()
    # Most tables have no library tags, and their files keep to the five columns.
    columns = _KNOWN if any(tag.kind == "library" for tag in tags) else COLUMNS
    return write_csv(columns, ([getattr(tag, column) for column in columns] for tag in tags))


def _is_comment(row: Row) -> bool:
    return row.cells[0].startswith("#") and row["uid"][:1] in {"", "#"}


def _merge(work: Work, rows: Sequence[Row], uid_format: str, intake: Intake) -> list[str]:
    tags, store = _read(work, rows, uid_format), work.store
    intake.show_first(tags, lambda tag: Joined([tag.uid, describe(tag)], ": "))
    counts: Counter[str] = Counter()
    before = {tag.uid: tag for tag in store.tags.all()}
    for tag in tags:
        store.tags.put(tag)
    after = {tag.uid: tag for tag in store.tags.all()}
    for uid in (tag.uid for tag in tags):
        is_same = before.get(uid) == after[uid]
        counts["new" if uid not in before else "unchanged" if is_same else "changed"] += 1
    require_room(store)
    summary = _summary(counts)
    if counts["new"] or counts["changed"]:
        work.reload()
        work.announce_chore("tags", summary)
    decks = {tag.deck for tag in tags}
    return [summary, *_doubles(store, decks), *_overfull_tallies(store, decks)]


def _summary(counts: Counter[str]) -> str:
    if not counts:
        return Plural("Imported {count} tag.", "Imported {count} tags.", 0)
    said = {
        "new": Plural("{count} new", "{count} new", counts["new"]),
        "changed": Plural("{count} changed", "{count} changed", counts["changed"]),
        "unchanged": Plural("{count} unchanged", "{count} unchanged", counts["unchanged"]),
    }
    return Plural(
        "Imported {count} tag: {detail}.",
        "Imported {count} tags: {detail}.",
        counts.total(),
        detail=listing(said[outcome] for outcome in counts),
    )


def _read(work: Work, rows: Sequence[Row], uid_format: str) -> list[Tag]:
    decks = {fold(deck): deck for deck in work.store.tags.decks()}
    titles = library_titles(work.store)
    found: dict[str, tuple[int, Tag]] = {}
    problems = []
    for row in rows:
        try:
            tag = _tag(work, row, uid_format, decks, titles)
        except Refusal as refusal:
            problems.append((row.number, refusal.message))
            continue
        first, earlier = found.setdefault(tag.uid, (row.number, tag))
        if earlier is not tag and fold(repr(earlier)) != fold(repr(tag)):
            clash = Message(
                "{uid} means something else in row {row}. Keep one of them.", uid=tag.uid, row=first
            )
            problems.append((row.number, clash))
    refuse_rows(problems)
    return [tag for _, tag in found.values()]


def _tag(
    work: Work, row: Row, uid_format: str, decks: dict[str, str], titles: dict[str, str]
) -> Tag:
    if any(row.cells[max(row.columns.values()) + 1 :]):
        raise _bad(
            Message("It has more cells than the header. Put double quotes around text with commas.")
        )
    if not row["uid"]:
        raise _bad(Message("The UID is missing. Fill it in, or remove the row."))
    require_fixed(uid := uid_in_file(row["uid"], uid_format))
    if row["card"] and not row["deck"]:
        raise _bad(Message('A card needs its deck. Fill in the column "deck".'))
    match [column for column in ("deck", "player", "command", LIBRARY_COLUMN) if row[column]]:
        case ["deck"]:
            name = deck_name(row["deck"], ())
            card = DECK.read_card(row["card"]) if row["card"] else None
            return Tag(uid, decks.setdefault(fold(name), name), card)
        case ["player"]:
            return Tag(uid, player=clean_name(row["player"]))
        case ["command"]:
            return Tag(uid, command=command_line(row["command"], work))
        case [_]:
            return Tag(uid, library_card=LIBRARY.find(row[LIBRARY_COLUMN], titles))
        case []:
            raise _bad(
                Message('It does not say what the tag is. Fill in "deck", "player" or "command".')
            )
        case several:
            raise _bad(
                Message(
                    "A tag stands for one thing, and this row has {columns}.",
                    columns=listing(several),
                )
            )


def _doubles(store: Store, decks: set[str | None]) -> list[str]:
    counts = Counter((tag.deck, tag.card) for tag in store.tags.all() if tag.deck in decks)
    doubled = [
        describe(Tag("", deck, card))
        for (deck, card), count in counts.items()
        if card and count > DECK.cards.count(card)
    ]
    if len(doubled) < 2:
        return [Message("There are more tags than cards for {card}.", card=one) for one in doubled]
    return [
        Plural(
            "There are more tags than cards for {card} and {count} more.",
            "There are more tags than cards for {card} and {count} more.",
            len(doubled) - 1,
            card=doubled[0],
        )
    ]


def _overfull_tallies(store: Store, decks: set[str | None]) -> list[str]:
    held = {deck: store.tags.of_deck(deck) for deck in sorted(filter(None, decks))}
    return [
        completeness(deck, tags)
        for deck, tags in held.items()
        if is_for_tallies(tags) and surplus(tags)
    ]


def _bad(why: str) -> Malformed:
    return Malformed("bad_row", why)
