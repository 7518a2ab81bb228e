"""Who won: what the sheet says of it, and which way a game ranks if Tallymate does not know."""

import re
from collections.abc import Mapping, Sequence

from device.common.messages import Message, Plural
from device.games.catalog import any_other
from device.games.record import Ranking
from device.games.text import fold, listing, quoted
from device.records.paper import Paper
from device.records.sheets.reading import Reading
from device.records.sheets.words import count_in

_SHOWN, _MOST_SKIPPED = 12, 40


def placed_first(places: Mapping[str, str]) -> str:
    """The names whose cell is 1, "1st" or the like, as a winner's cell would list them."""
    return ", ".join(
        name for name, cell in places.items() if (count := count_in(cell)) and count.number == 1
    )


def named_in(cell: str, players: Sequence[str]) -> tuple[str, ...]:
    written = {fold(each) for each in re.split(r"[,&/+;]| and ", cell)} | {fold(cell)}
    return tuple(name for name in players if fold(name) in written)


def settle_winners(
    found: Sequence[tuple[Paper, str]], unknown: Mapping[int, str], reading: Reading
) -> None:
    """Each paper comes with the cell that names its winner. `unknown` has titles by paper id."""
    games: dict[str, list[Paper]] = {}
    plain = any_other("", "highest")
    for paper, cell in found:
        if named := named_in(cell, paper.players):
            paper.marks["winner"] = named
        if not paper.uuid and (id(paper) in unknown or paper.rules == plain):
            games.setdefault(fold(unknown.get(id(paper), "")), []).append(paper)
    _rank(list(games.values()), unknown, reading)
    for paper, cell in found:
        if cell and paper.rules and (named := paper.marks.pop("winner", ())):
            if not {*named} <= {*paper.winners(paper.rules)}:
                why = Message("{name} is said to have won, without the best total.", name=named[0])
                advice = Message("Check the scores, and which game it is.")
                reading.doubt(paper.row, why, advice, "game")
            paper.marks["winner"] = named


def _rank(games: Sequence[list[Paper]], unknown: Mapping[int, str], reading: Reading) -> None:
    """The sheet's own word comes first, and the person is asked about the other titles."""
    shown = [(papers, unknown.get(id(papers[0]), ""), _shown_by(papers)) for papers in games]
    reading.unranked = [
        title
        for papers, title, ranking in shown
        if title and not ranking and any(len({*each.totals.values()}) > 1 for each in papers)
    ]
    answers = dict(zip(reading.unranked, reading.wins_each, strict=False))
    if len(reading.wins_each) > max(1, len(reading.unranked)):
        why = Message("Who wins is given for more games than need it. Give it once.")
        reading.problems.append((0, why))
    unsettled = []
    for papers, title, ranking in shown:
        if reading.wins and not (ranking and reading.unranked):
            ranking = reading.wins
        elif ranking == "lowest" and not title:
            reading.remarks.append(
                Message(
                    "The sheet shows that the lowest total wins {title}.",
                    title=quoted(any_other("", ranking).title),
                )
            )
        ranking = ranking or answers.get(title)
        if not ranking and title in reading.unranked:
            unsettled.append(title)
        elif not ranking and not title and reading.says_lowest:
            hint = "Add `--wins lowest` or `--wins highest`."
            why = Message(
                "The sheet says that the lowest wins, and on a plain pad the highest does."
            )
            reading.doubt(0, why, Message("Say which it is.", hint=hint), "wins")
        if title and ranking:
            reading.remarks.append(_kept(title, ranking))
        ranking = ranking or "highest"
        rules = reading.titles.ranked(title, ranking) if title else any_other("", ranking)
        for paper in papers:
            paper.rules = rules
    if unsettled and "places" not in reading.asked:  # with places, nobody need be asked
        _ask(unsettled, reading)


def _kept(title: str, ranking: Ranking) -> str:
    if ranking == "lowest":
        return Message("In {title}, the lowest total is taken to win.", title=quoted(title))
    return Message("In {title}, the highest total is taken to win.", title=quoted(title))


def _shown_by(papers: Sequence[Paper]) -> Ranking | None:
    votes: set[Ranking] = set()
    for paper in papers:
        totals = paper.totals
        if paper.marks.get("winner") and len({*totals.values()}) > 1:
            is_lowest = totals[paper.marks["winner"][0]] == min(totals.values())
            votes.add("lowest" if is_lowest else "highest")
    return votes.pop() if len(votes) == 1 else None


def _ask(titles: Sequence[str], reading: Reading) -> None:
    hint = "Add `--wins highest` or `--wins lowest`."
    if len(reading.unranked) > 1:
        each = ",".join("highest" for _ in reading.unranked[:_SHOWN])
        order = listing(map(quoted, reading.unranked[:_SHOWN]))
        hint += f" `--wins {each}`, changed as needed, is for {order} in turn."
    if rows := ",".join(map(str, reading.title_rows[:_MOST_SKIPPED])):
        hint += f" If that is no title, add `--skip-rows {rows}`."
    why = Plural(
        "{titles} is not a game that Tallymate knows.",
        "{titles} are not games that Tallymate knows.",
        len(titles),
        titles=listing(map(quoted, titles[:_SHOWN])),
    )
    advice = Message("Say whether the highest or the lowest total wins.", hint=hint)
    reading.doubt(0, why, advice, "wins")
