"""Sheets that say who came first, second and third, and have no scores."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from device.common.messages import Message
from device.files.grids import Grid, Line
from device.games.text import listing, quoted
from device.records.paper import Paper, require_room
from device.records.sheets.cells import is_number
from device.records.sheets.reading import Reading
from device.records.sheets.winners import named_in
from device.records.sheets.words import is_summary, ordinal_in

Found = Sequence[tuple[Paper, str]]  # each with the cell that names its winner

_SAMPLE = 200
_GUESTS = 3  # who may have taken places, and have no column
_TELLING = 4  # steps from one place to the next, over all rows


def has_ordinal_results(grid: Grid) -> bool:
    """Whether cells such as 1st are the results, and do not head or label scores."""
    sample = [line for line in grid[:_SAMPLE] if not is_summary(line.cells[0])]
    ordinals = [[*filter(None, map(ordinal_in, line.cells))] for line in sample]
    numbers = [sum(map(is_number, line.cells)) for line in sample]
    is_shuffled = any(each != [*range(1, len(each) + 1)] for each in ordinals)
    if not any(ordinals) or not (is_shuffled or ordinals[-1]):
        return False
    # One in each row may stand beside a score, so only several in a row outweigh any number.
    rows = [(len(each), n) for each, n in zip(ordinals, numbers, strict=True) if len(each) > 1]
    is_mostly = sum(count for count, _ in rows) >= 2 * sum(numbers)
    return is_mostly or sum(not n for _, n in rows) > 1


def number_ordinals(lines: list[Line]) -> None:
    """Turn 1st into 1."""
    for at, line in enumerate(lines):
        lines[at] = Line(line.number, tuple(map(_as_a_number, line.cells)))


def _as_a_number(cell: str) -> str:
    is_tie = cell[:1] in ("T", "=") and cell[1:].isdigit()
    return cell[1:] if is_tie else str(ordinal_in(cell) or cell)


def doubt_places(found: Found, reading: Reading) -> None:
    """As points, places would give each game to whoever came last."""
    if reading.has_places:
        return
    rows: dict[str, list[Mapping[str, int]]] = {}
    may_be_points = set()  # rounds often score 1, 2 or 3, where a whole game seldom does
    for paper, named in found[:_SAMPLE]:
        ranking = reading.wins or (paper.rules and paper.rules.ranking)
        is_long = len(paper.points) > 1
        if not (paper.uuid or named or paper.marks or (is_long and ranking == "lowest")):
            rows.setdefault(_title(paper), []).extend(paper.rounds[:_SAMPLE])
            if is_long:
                may_be_points.add(_title(paper))
    steps = 0
    for title, own in rows.items():
        is_strict = title in may_be_points
        fitting = [*filter(_are_places, own if is_strict else map(_of_those_present, own))]
        if len(fitting) == len(own) or (not is_strict and 2 * len(fitting) > len(own)):
            steps += sum(len({*row.values()}) - 1 for row in fitting)
    if steps >= _TELLING:
        why = Message("The numbers may be places, with 1 for the winner.")
        hint = "Add `--places` or `--no-places`."
        advice = Message("Say whether they are places or points.", hint=hint)
        reading.doubt(0, why, advice, "places")


def take_places(found: Found, reading: Reading) -> tuple[list[Paper], Found]:
    """The games of places, and the rest: a log may give points for some titles."""
    titles = {_title(paper) for paper, _ in found}
    placed = {_title(paper) for paper, _ in found if any(map(_is_small, paper.rounds))}
    placed = placed or titles
    reading.remarks.append(
        Message("The numbers were taken as places, so the games have winners and no scores.")
    )
    if others := sorted(titles - placed):
        reading.remarks.append(
            Message(
                "But for {titles} they were taken as points, with a game in each row.",
                titles=listing(map(quoted, others[:12])),
            )
        )
    papers: list[Paper] = []
    for paper, named in found:
        if _title(paper) in placed:
            papers += _without_scores(paper, named, reading)
            require_room(games=len(papers))
    return papers, [each for each in found if _title(each[0]) not in placed]


def _without_scores(paper: Paper, named: str, reading: Reading) -> Iterator[Paper]:
    """A game for each round of places, which must never count as points."""
    for places in filter(None, map(_of_those_present, paper.rounds)):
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


def _title(paper: Paper) -> str:
    return paper.rules.title if paper.rules else ""


def _of_those_present(row: Mapping[str, int]) -> dict[str, int]:
    """A 0 among places is someone who did not play."""
    return {name: place for name, place in row.items() if place}


def _is_small(row: Mapping[str, int]) -> bool:
    return all(0 <= number <= len(row) + _GUESTS for number in row.values())


def _are_places(row: Mapping[str, int]) -> bool:
    """Those who tie share a place, and the next place may be skipped."""
    places = sorted(row.values())
    return len(places) > 1 and all(0 < place <= rank for rank, place in enumerate(places, 1))
