"""Adding a file's games to the history: all or nothing, and never twice."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import cast

from device.common.messages import Joined, Message, Plural
from device.files.text import MEGABYTE, decode
from device.games.catalog import GAMES, any_other, game_called, playable
from device.games.commands import check_options, choice, switch
from device.games.players import Actor
from device.games.protocol import AnyGame
from device.games.refusal import Refusal
from device.games.text import listing
from device.records.history import GameSheet, find, finished, local_time, sheet_of, totals_of
from device.records.sheets import cells
from device.records.sheets.paper import Paper, Reading, kind_named_in, signature
from device.records.sheets.reader import read_games
from device.store.records import Summary
from device.store.store import Store
from device.table.table import Table
from device.table.work import Work

LARGEST_SHEET = 8 * MEGABYTE
_SHOWN = 10
_TITLE_LINES = 3


def import_sheet(table: Table, raw: bytes, options: Mapping[str, str], actor: Actor) -> list[str]:
    """The options, each of which may be empty: `game`, `date`, `dates`, `running` and `name`."""
    given = {key: value for key, value in options.items() if value}
    check_options(given, ("game", "date", "dates", "running", "name"))
    reading = Reading(running=switch(given.get("running", "off"), Message("Running totals")))
    if "dates" in given:
        order = choice(given["dates"], Message("The order of dates"), cells.DATE_ORDERS)
        reading.dates = cast(cells.DateOrder, order)
    at = time.time()
    if "date" in given:
        at = cells.date(given["date"], reading.dates or cells.order_shown_by([given["date"]]))
    text = decode(raw, limit=LARGEST_SHEET)
    papers = read_games(text, reading)
    with table.reading() as store:
        for paper in papers:
            paper.kind = paper.kind or _kind(given, text, store)
        fresh = _unknown(store, papers)
    added = table.take_in(lambda work: _add_all(work, fresh, at), actor) if fresh else []
    with table.reading() as store:
        shown = [sheet_of(store, find(store, number)) for number in added[:_SHOWN]]
        if len(added) < len(papers):
            store.games.note_unreadable()
    said = _report(shown, len(added), len(papers) - len(added), reading.remarks)
    if store.damage.games and len(added) < len(papers):
        again = Message("If such a game came from this file, delete it and import the file again.")
        said.append(Joined([*store.damage.sentences, again]))
    return said


def _kind(given: Mapping[str, str], text: str, store: Store) -> str:
    if "game" in given:
        return game_called(given["game"], store.shelf.of).key
    title = " ".join(text[:1000].split("\n")[:_TITLE_LINES])
    if kind := kind_named_in(title) or kind_named_in(given.get("name", "")):
        return kind
    hint = f"Add `--game` with {listing(GAMES, 'or')}."
    raise Refusal(
        "which_game",
        Message(
            "The file does not say which game it is. Choose {games}.",
            games=listing((game.short_title for game in GAMES.values()), "or"),
            hint=hint,
        ),
    )


def _day(at: float | None) -> str:
    return "" if at is None else local_time(at, "%Y-%m-%d")


def _unknown(store: Store, papers: Sequence[Paper]) -> dict[str, Paper]:
    """By fingerprint. A game is known by its uuid, else by its scores and any date that it has."""
    uuids = store.games.uuids()
    known: Counter[str] = Counter()
    for sheet in finished(store) if not all(paper.uuid for paper in papers) else ():
        rows = sheet.record.rows
        scores = signature({sheet.names[c.player]: c.points for c in row.cells} for row in rows)
        known.update([f"{scores}/", f"{scores}/{_day(sheet.stored.started_at)}"])
    fresh = {}
    copies: Counter[str] = Counter()
    for paper in papers:
        if paper.uuid is not None:
            if paper.uuid not in uuids:
                fresh[paper.uuid] = paper
            continue
        scores = signature(paper.points[number] for number in sorted(paper.points))
        mark = f"{scores}/{_day(paper.at)}"
        copies[mark] += 1
        if copies[mark] > known[mark]:
            fresh[f"{mark}/{copies[mark]}"] = paper
    return fresh


def _add_all(work: Work, fresh: Mapping[str, Paper], at: float) -> list[int]:
    store = work.store
    games = playable(store.shelf.of)
    added = [
        _add(store, fingerprint, paper, _rules_of(paper, games), paper.at or at)
        for fingerprint, paper in fresh.items()
        # A rename since the last import changes the scores' signature, but not this.
        if not store.games.imported_as(fingerprint)
    ]
    if added:
        work.reload()
        work.announce(
            "import",
            Plural(
                "The history gained {count} game from a file.",
                "The history gained {count} games from a file.",
                len(added),
            ),
        )
    return added


def _rules_of(paper: Paper, games: Mapping[str, AnyGame]) -> AnyGame:
    """A game that this table lacks, or has under other rules, keeps its title and who won."""
    game = games.get(paper.kind or "")
    if paper.ranking is None:
        return games[str(paper.kind)]
    game = game and game.with_options({"title": paper.title, "wins": paper.ranking})
    return game if game and game.ranking == paper.ranking else any_other(paper.title, paper.ranking)


def _add(store: Store, fingerprint: str, paper: Paper, rules: AnyGame, at: float) -> int:
    ids = {name: store.players.enlist(name) for name in paper.players}
    number = store.games.add(rules, at=at, seed=b"", fingerprint=fingerprint, uuid=paper.uuid)
    record = paper.record(ids, rules)
    store.games.seat(number, record.players)
    store.games.summarise(number, Summary.of(record, {}, at), record)
    return number


def _report(
    shown: Sequence[GameSheet], added: int, known: int, remarks: Sequence[str]
) -> list[str]:
    if not added:
        return [
            Plural(
                "Nothing to add: the history already has the file's {count} game.",
                "Nothing to add: the history already has the file's {count} games.",
                known,
            )
        ]
    imported = Plural("Imported {count} game.", "Imported {count} games.", added)
    skipped = Message("The history already had {number} more.", number=known) if known else None
    lines: list[str] = [Joined([imported, skipped])]
    lines += [
        Message(
            "Game {number}, {title}, {date}: {totals}. {outcome}.",
            number=sheet.number,
            title=sheet.rules.title,
            date=sheet.date,
            totals=totals_of(sheet.results),
            outcome=sheet.outcome,
        )
        for sheet in shown
    ]
    if added > len(shown):
        lines.append(Message("And {number} more.", number=added - len(shown)))
    return [*lines, *remarks[:_SHOWN]]
