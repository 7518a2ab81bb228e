"""The layout of our own export: a row for each game, round and player."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID

from device.common.messages import Message
from device.files.tables import FileTable, Row, heading
from device.games.catalog import playable
from device.games.commands import choice
from device.games.players import clean_name
from device.games.record import START
from device.games.text import fold, listing, quoted
from device.records.exports import MARKS, all_facts
from device.records.sheets import cells
from device.records.sheets.headings import PLAYER, POINTS, TOTAL, first_of, round_number
from device.records.sheets.paper import Paper, Reading, bad_row, kind_named_in

_SEAT, _TOTAL = Message("The seat"), Message("The total")


@dataclass
class _Draft:
    paper: Paper
    facts: tuple[str, ...] = field(default_factory=all_facts)
    spellings: dict[str, str] = field(default_factory=dict)
    seats: dict[str, int] = field(default_factory=dict)
    stated: dict[tuple[int, str], tuple[int, int]] = field(default_factory=dict)  # row and total


def is_header(headings: Sequence[str]) -> bool:
    return bool(first_of(PLAYER, headings) and first_of(POINTS, headings))


def read(sheet: FileTable, reading: Reading) -> list[Paper]:
    who, points = first_of(PLAYER, sheet.columns), first_of(POINTS, sheet.columns)
    drafts: dict[tuple[str, str], _Draft] = {}
    for row in sheet.rows:
        if _is_a_total(row, who) or all(map(cells.is_blank, row.cells)):
            continue
        with reading.row(row.number):
            key = (fold(row["game"]), fold(row["uuid"]))
            if "game" in row.columns and not any(key):
                raise bad_row(Message("The game is blank. Give every row its game's number."))
            if key not in drafts:
                drafts[key] = _Draft(_heading_of(row, reading))
            _add(drafts[key], row, row[who], row[points])
    for draft in drafts.values():
        draft.paper.players = sorted(draft.seats, key=draft.seats.__getitem__)
        if not reading.problems:
            _check_totals(draft, reading)
        if "scored" not in sheet.columns:
            draft.paper.unscored = _evidently_unscored(draft.paper)
        _drop_idle(draft.paper)
    return [draft.paper for draft in drafts.values()]


def _is_a_total(row: Row, who: str) -> bool:
    """A spreadsheet's sum under the rows, or a player's own with "Total" for its round."""
    label = heading(next(filter(None, row.cells)))
    return heading(row["round"]) in TOTAL or (label in TOTAL and not row[who])


def _heading_of(row: Row, reading: Reading) -> Paper:
    kind = kind_named_in(row["kind"] or row["game"])
    if row["kind"] and row["title"] and row["wins"]:
        is_lowest = choice(row["wins"], Message("Who wins"), ("highest", "lowest")) == "lowest"
        paper = Paper(
            row.number, fold(row["kind"]), row["title"], "lowest" if is_lowest else "highest"
        )
    elif row["kind"] and kind is None and fold(row["kind"]) not in playable():
        raise bad_row(
            Message(
                "{cell} is not a game that Tallymate knows. Mend {column}.",
                cell=quoted(row["kind"]),
                column=quoted("kind"),
            )
        )
    else:
        paper = Paper(row.number, kind or fold(row["kind"]))
    if row["date"]:
        paper.at = cells.date(row["date"], reading.dates)
    if row["uuid"]:
        try:
            paper.uuid = str(UUID(fold(row["uuid"])))
        except ValueError:
            raise bad_row(
                Message("The uuid has been changed. Restore it, or remove its column.")
            ) from None
    return paper


def _add(draft: _Draft, row: Row, player: str, points: str) -> None:
    if not player:
        raise bad_row(Message("The player is blank. Give every row a name."))
    paper = draft.paper
    name = draft.spellings.setdefault(fold(player), clean_name(player))
    number = round_number(row["round"]) if "round" in row.columns else 1
    scores = paper.points.setdefault(number, {})
    if name in scores:
        raise bad_row(
            Message(
                "{name} is in round {number} twice. "
                "Remove one, or tell them apart with {columns} columns.",
                name=name,
                number=number,
                columns=listing(map(quoted, ("game", "round"))),
            )
        )
    scores[name] = cells.whole_number(points, cells.score_of(name))
    draft.seats[name] = cells.whole_number(row["seat"] or "0", _SEAT)
    if row["total"]:
        draft.stated[number, name] = row.number, cells.whole_number(row["total"], _TOTAL)
    paper.facts[number, name] = {
        fact: cells.whole_number(row[fact], f'"{fact}"') for fact in draft.facts if row[fact]
    }
    if row["scored"] and not cells.flag(row["scored"], '"scored"'):
        paper.unscored.add(number)
    for mark in MARKS:
        if cells.flag(row[mark], f'"{mark}"'):
            paper.marks.setdefault(mark, set()).add(name)


def _evidently_unscored(paper: Paper) -> set[int]:
    """For an export with no `scored` column: the rounds after the last that has the game's facts.

    One with everybody in it was played, and then added to the file by hand.
    """
    counted = [number for (number, _), facts in paper.facts.items() if facts.keys() - {START}]
    if not counted:
        return set()
    last = max(counted)
    stayed = paper.points[last].keys() - paper.marks.get("left", set())
    return {
        number
        for number, scores in paper.points.items()
        if number > last and not stayed <= scores.keys()
    }


def _drop_idle(paper: Paper) -> None:
    """A nought in an unscored round only says that the player had a seat."""
    for number in paper.unscored:
        scores = {name: points for name, points in paper.points.pop(number).items() if points}
        if scores:
            paper.points[number] = scores


def _check_totals(draft: _Draft, reading: Reading) -> None:
    """A total is the one so far or the final one. Anything else means a row was lost or edited."""
    final, wrong = draft.paper.totals, set()
    so_far: Counter[str] = Counter()
    for number, scores in sorted(draft.paper.points.items()):
        so_far.update(scores)
        for name in scores:
            row, total = draft.stated.get((number, name), (0, so_far[name]))
            if total not in {so_far[name], final[name]} and name not in wrong:
                wrong.add(name)
                why = Message(
                    "{name}'s total is {total}, but the points add up to {sum}. "
                    "Mend one, or remove the {column} column.",
                    name=name,
                    total=total,
                    sum=so_far[name],
                    column=quoted("total"),
                )
                reading.problems.append((row, why))
