"""Every finished game, as a file for another program. They are made from public records alone."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from device.files.tables import write_csv
from device.records.bgstats import play_file
from device.records.history import GameSheet, finished, local_time, with_notes
from device.records.sheets.unscored import with_everyone
from device.store.store import Store

MARKS = ("winner", "left", "bot")
FACTS = (
    *("arena", "feeders", "dealt", "out"),
    *("cards", "challenged", "challenge_won", "defended", "defence_won"),
    *("red", "yellow", "blue", "start"),
)
# `date` is first so that a byte-order mark never sticks to a heading that scripts rely on.
COLUMNS = (
    *("date", "game", "kind", "round", "player", "points", "total", "seat"),
    *(*MARKS, *FACTS, "uuid", "scored"),
)


def as_csv(store: Store) -> str:
    text = write_csv(COLUMNS, (row for sheet in finished(store) for row in _rows(sheet)))
    # Without the mark, Excel reads accented names in the machine's old code page.
    return text if text.isascii() else f"\ufeff{text}"


def as_json(store: Store) -> str:
    stored = store.games.finished()
    games = ",\n".join(json.dumps(with_notes(store, each).as_json()) for each in stored)
    return f'{{"format": 1, "games": [\n{games}\n]}}\n'


def as_bgstats(store: Store) -> str:
    return json.dumps(play_file(finished(store), store.players.people())) + "\n"


@dataclass(frozen=True)
class Format:
    write: Callable[[Store], str]
    file_name: str
    media_type: str


FORMATS = {
    "csv": Format(as_csv, "tallymate-games.csv", "text/csv"),
    "json": Format(as_json, "tallymate-games.json", "application/json"),
    "bgstats": Format(as_bgstats, "tallymate-games.bgsplay", "application/octet-stream"),
}


def _rows(sheet: GameSheet) -> Iterator[list[str | int | None]]:
    stored, results = sheet.stored, sheet.results
    date = local_time(stored.started_at)
    for row in with_everyone(sheet.record):
        for seat, (result, cell) in enumerate(zip(results, sheet.cells_of(row), strict=True), 1):
            if cell is not None:
                yield [
                    *(date, stored.id, stored.game, row.number),
                    *(result.name, cell.points, cell.total, seat),
                    *(int(getattr(result, mark)) for mark in MARKS),
                    *(cell.facts.get(fact) for fact in FACTS),
                    *(stored.uuid, int(row.scored)),
                ]
