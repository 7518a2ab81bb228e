"""The columns that Tallymate's own CSV has beside the scores."""

from collections.abc import Mapping
from uuid import UUID

from device.common.messages import Message
from device.games.commands import choice
from device.games.record import START
from device.games.text import fold, quoted
from device.records.exports import MARKS, all_facts
from device.records.paper import Paper
from device.records.sheets import cells
from device.records.sheets.reading import bad_row
from device.records.titles import Titles


def is_detail(heading: str) -> bool:
    return heading in {
        "kind",
        "title",
        "wins",
        "uuid",
        "seat",
        "scored",
        "left",
        "bot",
        *all_facts(),
    }


def read_head(paper: Paper, details: Mapping[str, str], titles: Titles) -> None:
    """What a game's first row says of the whole game."""
    kind, title, wins = (details.get(each, "") for each in ("kind", "title", "wins"))
    if kind and title and wins:
        is_lowest = choice(wins, Message("Who wins"), ("highest", "lowest")) == "lowest"
        paper.rules = titles.ranked(title, "lowest" if is_lowest else "highest", key=fold(kind))
    elif kind:
        paper.rules = titles.called(kind)
        if paper.rules is None:
            raise bad_row(
                Message(
                    "{cell} is not a game that Tallymate knows. Mend {column}.",
                    cell=quoted(kind),
                    column=quoted("kind"),
                )
            )
    if details.get("uuid"):
        try:
            paper.uuid = str(UUID(fold(details["uuid"])))
        except ValueError:
            why = Message("The uuid has been changed. Restore it, or remove its column.")
            raise bad_row(why) from None


def read_row(paper: Paper, details: Mapping[str, str], number: int, name: str) -> None:
    facts = {fact: cells.score(details[fact], fact) for fact in all_facts() if details.get(fact)}
    if facts:
        paper.facts[number, name] = facts
    if details.get("scored") and not cells.flag(details["scored"], '"scored"'):
        paper.unscored |= {number}
    for mark in MARKS:
        if cells.flag(details.get(mark, ""), f'"{mark}"') and name not in paper.marks.get(mark, ()):
            paper.marks[mark] = (*paper.marks.get(mark, ()), name)


def drop_unscored(paper: Paper, *, is_stated: bool) -> None:
    """A nought in an unscored round only says that the player had a seat."""
    if not is_stated:
        paper.unscored = _evidently_unscored(paper)
    for number in paper.unscored:
        scores = {name: points for name, points in paper.points.pop(number, {}).items() if points}
        if scores:
            paper.points[number] = scores


def _evidently_unscored(paper: Paper) -> frozenset[int]:
    """For an export with no `scored` column: the rounds after the last that has the game's facts.

    One with everybody in it was played, and then added to the file by hand.
    """
    counted = [number for (number, _), facts in paper.facts.items() if facts.keys() - {START}]
    if not counted:
        return frozenset()
    last = max(counted)
    stayed = paper.points[last].keys() - set(paper.marks.get("left", ()))
    return frozenset(
        number
        for number, scores in paper.points.items()
        if number > last and not stayed <= scores.keys()
    )
