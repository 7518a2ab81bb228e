"""From a file to the history: read it, say what was found, and store what is new."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from device.common.dates import date_of
from device.common.messages import Joined, Message, Plural
from device.files.grids import Grid, from_csv
from device.files.text import MEGABYTE
from device.games.catalog import GAMES, any_other, playable
from device.games.commands import choice
from device.games.protocol import AnyGame
from device.games.refusal import Malformed, Refusal
from device.games.text import clean_text, fold, listing
from device.records.history import find, sheet_of, totals_of
from device.records.importing import options
from device.records.importing.json_files import is_json, read_json
from device.records.importing.storing import store_games, unknown
from device.records.paper import Paper, require_room
from device.records.sheets.blocks import fit
from device.records.sheets.dates import date, date_in, order_shown_by
from device.records.sheets.reader import read_games, title_of
from device.records.sheets.reading import Reading
from device.records.titles import Titles
from device.table.intake import Intake, importer

LARGEST_SHEET = 8 * MEGABYTE
_LONGEST_TYPED = 100  # of a title, which `Titles` then shortens
_SHOWN = 10
_PLANS_SHOWN = 3


@importer(*options.OPTIONS)
def import_sheet(intake: Intake) -> list[str]:
    table, given = intake.table_to_fill, intake.options
    with table.reading() as store:
        games = playable(store.shelf.of)
        known = {fold(name) for name in store.players.games_played()}
    reading = Reading(Titles(games), known, remarks=intake.remarks)
    options.choose(reading, given)
    at = time.time()
    if "date" in given:
        at = date(given["date"], reading.dates or order_shown_by([given["date"]]))
    papers = _read(intake, reading, games)
    require_room(
        games=len(papers),
        in_a_game=max((sum(map(len, each.points.values())) for each in papers), default=0),
    )
    intake.found += _found(papers, at, any_other("", reading.wins or "highest"))
    undated = [] if "date" in given else _undated(papers)
    intake.found += undated
    reading.require_certainty()
    if not all(paper.rules for paper in papers):
        intake.asked |= {"game", "title"}
        raise _which_game()
    with table.reading() as store:
        fresh = unknown(store, papers)
        if (had := len(papers) - len(fresh)) > 0:
            store.games.note_unreadable()
    if store.damage.games and had:
        again = Message("If such a game came from this file, delete it and import the file again.")
        intake.remarks.append(Joined([*store.damage.sentences, again]))
    if not fresh:
        intake.needless = Plural(
            "Nothing to add: the history already has the file's {count} game.",
            "Nothing to add: the history already has the file's {count} games.",
            had,
            hint="To read it another way, take its import back first.",
        )
    if intake.dry_run:
        intake.found += [_already(had)] if had else []
        return []
    if intake.needless:
        return [intake.needless]
    name = ", ".join(filter(None, (given.get("name"), given.get("sheet"))))
    added = store_games(table, fresh, at, name, intake.actor)
    return [*_report(intake, added, had), *(undated and _undated(fresh.values()))]


def _undated(papers: Iterable[Paper]) -> list[str]:
    count = sum(paper.at is None for paper in papers)
    note = Plural(
        "The file gives no whole date for {count} game, so it is dated today.",
        "The file gives no whole date for {count} games, so they are dated today.",
        count,
        hint="`--date` gives another day.",
    )
    return [note] if count else []


def _read(intake: Intake, reading: Reading, games: Mapping[str, AnyGame]) -> list[Paper]:
    given, fallback = intake.options, None
    if "title" in given:
        title = clean_text(given["title"], Message("A title"), _LONGEST_TYPED)
        fallback = reading.titles.exactly(title)
        reading.title = "" if fallback else title
    elif "game" in given and reading.wins and fold(given["game"]) not in games:
        title = clean_text(given["game"], Message("A title"), _LONGEST_TYPED)
        fallback = reading.titles.ranked(title, reading.wins)
    elif "game" in given:
        fallback = games[choice(given["game"], Message("The game"), list(games))]
        fallback = fallback.with_options({"wins": reading.wins} if reading.wins else {})
    if intake.is_workbook:
        grid: Grid = intake.grid(fit, limit=LARGEST_SHEET)
    elif is_json(text := intake.text(limit=LARGEST_SHEET)):
        return read_json(text, reading.titles, intake.remarks)
    else:
        grid = from_csv(text, fit)
        del text
    try:
        titles = reading.titles
        for text in (title_of(grid), intake.sheet_name, given.get("name", "")):
            fallback = fallback if fallback or reading.title else titles.mentioned_in(text)
        papers = read_games(options.without_skipped(grid, given, reading), reading, fallback)
        _date_by_name(papers, intake.sheet_name, reading)
        return papers
    finally:
        recent = intake.table_to_fill.snapshot.table_state.lobby.games
        options.offer_choices(intake, reading, {game.key: games[game.key] for game in recent})
        for plan in reading.plans[:_PLANS_SHOWN]:
            intake.plan += plan.described()


def _date_by_name(papers: Sequence[Paper], name: str, reading: Reading) -> None:
    """A workbook often has a sheet for each evening. One with no whole date stays undated."""
    undated, written = [each for each in papers if each.at is None], date_in(name)
    if undated and written and not reading.has_date:
        with suppress(Malformed):
            at = date(written, reading.dates or order_shown_by([written]))
            for paper in undated:
                paper.at = at
            remark = Message("The sheet's name gives the date {date}.", date=date_of(at))
            reading.remarks.append(remark)


def _which_game() -> Refusal:
    return Refusal(
        "which_game",
        Message(
            "The file does not say which game it is. Choose the game, or give its title.",
            hint=f"Add `--game` with {listing(GAMES, 'or')}, or another pad's key. "
            "For any other game, add `--title`.",
        ),
    )


def _found(papers: Sequence[Paper], at: float, unnamed: AnyGame) -> Iterator[str]:
    names = list({fold(name): name for paper in papers for name in paper.players}.values())
    more = [Message("{number} more", number=len(names) - 30)] if len(names) > 30 else []
    if papers:
        yield Plural(
            "Found {count} game, played by {names}.",
            "Found {count} games, played by {names}.",
            len(papers),
            names=listing([*names[:30], *more]),
        )
    for paper in papers[:_SHOWN]:
        rules, totals = paper.rules or unnamed, paper.totals
        winners = paper.winners(rules)
        scores = (
            Message("{name} {total}", name=each, total=totals[each]) for each in paper.players
        )
        about = (
            paper.rules.title if paper.rules else Message("A game"),
            date_of(paper.at or at),
            rules.rounds(len(paper.points.keys() - paper.unscored)) if paper.points else None,
        )
        yield Message(
            "{game}: {totals}. {outcome}.",
            game=Joined(about, ", "),
            totals=Joined(scores if paper.points else paper.players, ", "),
            outcome=Plural("{names} won", "{names} won", len(winners), names=listing(winners))
            if winners
            else Message("Nobody won"),
        )
    if len(papers) > _SHOWN:
        yield Message("And {number} more.", number=len(papers) - _SHOWN)


def _already(had: int) -> str:
    return Plural(
        "The history already has {count} of them, which will not be added again.",
        "The history already has {count} of them, which will not be added again.",
        had,
    )


def _report(intake: Intake, added: range, had: int) -> Iterator[str]:
    hint = "`tallymate import --undo` takes the import back."
    imported = Plural("Imported {count} game.", "Imported {count} games.", len(added), hint=hint)
    yield Joined(
        [imported, Message("The history already had {number} more.", number=had) if had else None]
    )
    with intake.table_to_fill.reading() as store:
        for number in added[:_SHOWN]:
            sheet = sheet_of(store, find(store, number))
            yield Message(
                "Game {number}, {title}, {date}: {totals}. {outcome}.",
                number=sheet.number,
                title=sheet.rules.title,
                date=sheet.date,
                totals=totals_of(sheet.results)
                if sheet.has_scores
                else sheet.names.listing(sheet.record.players),
                outcome=sheet.outcome,
            )
    if len(added) > _SHOWN:
        yield Message("And {number} more.", number=len(added) - _SHOWN)
