"""Finished games of each kind, for tests of what the table remembers."""

import csv
import io

from device.games.players import TERMINAL
from device.records import history
from device.records.importing.importer import import_sheet
from tests.support.commotion import round_of
from tests.support.tables import play

# Ann 29, 39, 69. Bo 8 (corrected from 10), 18, 28. Cy joins on Bo's 10: 24, 11.
COMMOTION = (
    "new commotion Ann Bo target=60",
    *round_of("Ann", Ann="24 0", Bo="18 4"),
    "join Cy lowest",
    "roll 8",
    *round_of("Ann", Ann="15 0", Bo="18 4", Cy="20 3"),
    "correct 1 Bo 16 4",
    "roll 3",
    *round_of("Ann", Ann="25 0", Bo="18 4", Cy="9 11"),
)

# Bo challenges twice: Ann's defence holds (5, 0, 1), and then Cy concedes (1, 7, 0).
NOTION = (
    "new notion Ann Bo Cy target=7 first=Ann",
    *("challenge Bo Ann", 'answer "A <b>wet</b> dog"', "dispute", "vote Cy good", "vote Bo good"),
    *("cards Ann 3", "cards Bo 2", "cards Cy 1", "score"),
    *("challenge Bo Cy", "concede", "cards Ann 1", "cards Bo 4", "cards Cy 3", "score"),
)


def play_perexod(table):
    """A quiet week, in which Ann is given a red piece each Day."""
    play(table, "new perexod Ann Bo Cy", "take Ann 2 blue", "take Bo 2 blue", "take Cy 2 blue")
    while not (view := table.snapshot.public)["over"]:
        if view["turn"]:
            play(table, "end")
        elif view["ballot"]:
            play(table, "first Bo")
        else:
            play(table, "adjust Ann +1 red", "begin")


def quick_game(table, winner, loser):
    """One round of Commotion: 29 to 10. The names are as a command line spells them."""
    counts = {winner: "24 0", loser: "18 4"}
    play(table, f"new commotion {winner} {loser} target=20", *round_of(winner, **counts))


def load(table, content, **options):
    raw = content.encode() if isinstance(content, str) else content
    return import_sheet(table, raw, options, TERMINAL)


def finished(table):
    with table.reading() as store:
        return list(history.finished(store))


def points_of(sheet):
    """By name, with None for a round that they were not in."""
    rows = [sheet.cells_of(row) for row in sheet.record.rows]
    return {
        result.name: [row[seat] and row[seat].points for row in rows]
        for seat, result in enumerate(sheet.results)
    }


def csv_rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))
