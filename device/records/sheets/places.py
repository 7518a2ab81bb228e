"""Sheets that say who came first, second and third, and have no scores."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from device.common.messages import Message
from device.files.grids import Grid
from device.records.paper import Paper, require_room
from device.records.sheets.cells import is_number
from device.records.sheets.reading import Reading
from device.records.sheets.winners import named_in
from device.records.sheets.words import is_ordinal

_SAMPLE = 200
_TELLING = 4  # steps from one place to the next, over all rows


def number_ordinals(grid: Grid, reading: Reading) -> None:
    """Turn 1st into 1, if such cells are what the sheet records, and not labels or headings."""
    sample = grid[:_SAMPLE]
    counts = [sum(map(is_ordinal, line.cells)) for line in sample]
    is_header = sum(map(bool, counts)) == 1 and not counts[-1]
    numbers = sum(is_number(cell) for line in sample for cell in line.cells)
    if is_header or not (reading.places or (sum(counts) > numbers and not reading.has_places)):
        return
    reading.places = True
    for at, line in enumerate(grid):
        cells = (cell.strip("=")[:-2] if is_ordinal(cell) else cell for cell in line.cells)
        grid[at] = line._replace(cells=tuple(cells))


def doubt_places(papers: Sequence[Paper], reading: Reading) -> None:
    """Where each row is 1, 2, 3 in some order, the highest would be whoever came last."""
    steps, at_stake = 0, []
    for paper in papers[:_SAMPLE]:
        rows = [] if paper.uuid or paper.marks else paper.rounds[:_SAMPLE]
        steps += sum(len({*row.values()}) - 1 for row in rows if _are_places(row))
        if (paper.rules.ranking if paper.rules else reading.wins) != "lowest":
            at_stake += rows
    is_likely = steps >= _TELLING and any(len({*row.values()}) > 1 for row in at_stake)
    if is_likely and all(map(_are_places, at_stake)) and not reading.has_places:
        why = Message("The numbers may be places, with 1 for the winner.")
        hint = "Add `--places` or `--no-places`."
        advice = Message("Say whether they are places or points.", hint=hint)
        reading.doubt(0, why, advice, "places")


def as_placed(found: Sequence[tuple[Paper, str]], reading: Reading) -> Iterator[Paper]:
    """A game with no scores for each round of places, so that they never count as points."""
    reading.remarks.append(
        Message("The numbers were taken as places, so the games have winners and no scores.")
    )
    count = 0
    for paper, named in found:
        for places in filter(None, paper.rounds):
            require_room(games=(count := count + 1))
            order = sorted(places, key=places.__getitem__)
            winners = tuple(name for name in order if places[name] == 1)
            told = ", ".join(f"{name} {places[name]}" for name in order)
            if not _are_places(places) or {*named_in(named, order)} - {*winners}:
                why = Message("These places do not fit together: {places}.", places=told)
                reading.doubt_row(paper.row, why)
            yield replace(
                paper,
                players=[name for name in paper.players if name in places],
                points={},
                marks={"winner": winners},
                extras=replace(paper.extras, notes=(Message("Places: {places}.", places=told),)),
            )
        paper.points.clear()


def _are_places(row: Mapping[str, int]) -> bool:
    """Those who tie share a place, and the next place may be skipped."""
    return all(0 < place <= rank for rank, place in enumerate(sorted(row.values()), 1))
