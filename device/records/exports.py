"""Every finished game, as a file for another program. They are made from public records alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from device.files.streams import json_items
from device.files.tables import csv_text
from device.games.catalog import GAMES
from device.games.protocol import AnyGame
from device.games.record import START
from device.records.bgstats import play_file
from device.records.history import GameSheet, finished, local_time
from device.records.unscored import with_everyone
from device.store.store import Store

MARKS = ("winner", "left", "bot")


def all_facts() -> tuple[str, ...]:
    """Each is a column of the CSV."""
    return _facts_of(tuple(GAMES.values()))


@cache
def _facts_of(games: tuple[AnyGame, ...]) -> tuple[str, ...]:
    return (*dict.fromkeys(fact for game in games for fact in game.facts), START)


def _columns() -> tuple[str, ...]:
    # `date` is first so that a byte-order mark never sticks to a heading that scripts rely on.
    heads = ("date", "game", "kind", "round", "player", "points", "total", "seat")
    return (*heads, *MARKS, *all_facts(), "uuid", "scored", "title", "wins")


def as_csv(store: Store) -> Iterator[str]:
    # Without the mark, Excel reads accented names in the machine's old code page.
    is_plain = all(map(str.isascii, store.players.finishers())) and store.games.have_ascii_titles()
    mark = "" if is_plain else "\ufeff"
    yield mark + csv_text([_columns()])
    for sheet in finished(store):
        yield csv_text(_rows(sheet))


def as_json(store: Store) -> Iterator[str]:
    yield '{"format": 1, "games": ['
    yield from json_items(sheet.as_json() for sheet in finished(store))
    skipped = sorted(store.damage.games)
    yield f'], "set_aside": {skipped}}}\n' if skipped else "]}\n"


def as_bgstats(store: Store) -> Iterator[str]:
    return play_file(finished(store), store.players.people())


@dataclass(frozen=True)
class Format:
    write: Callable[[Store], Iterator[str]]  # a game at a time, so that memory stays level
    file_name: str
    media_type: str


FORMATS = {
    "csv": Format(as_csv, "tallymate-games.csv", "text/csv"),
    "json": Format(as_json, "tallymate-games.json", "application/json"),
    "bgstats": Format(as_bgstats, "tallymate-games.bgsplay", "application/octet-stream"),
}


def _rows(sheet: GameSheet) -> Iterator[list[str | int | None]]:
    stored, results, facts = sheet.stored, sheet.results, all_facts()
    date, rules = local_time(stored.started_at), sheet.rules
    for row in with_everyone(sheet.record):
        for seat, (result, cell) in enumerate(zip(results, sheet.cells_of(row), strict=True), 1):
            if cell is not None:
                yield [
                    *(date, stored.id, rules.key, row.number),
                    *(result.name, cell.points, cell.total, seat),
                    *(int(getattr(result, mark)) for mark in MARKS),
                    *(cell.facts.get(fact) for fact in facts),
                    *(stored.uuid, int(row.scored), rules.title, rules.ranking),
                ]
