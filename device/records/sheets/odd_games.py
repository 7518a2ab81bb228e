"""Games that are so odd that the sheet may mean something else by them."""

from collections import Counter
from collections.abc import Sequence

from device.common.messages import Message
from device.records.paper import Paper
from device.records.sheets.reading import Reading


def doubt_summary(papers: Sequence[Paper], labels: Sequence[str], reading: Reading) -> None:
    """A last row under a word, such as "Wins" in any language. `labels` tell the games apart."""
    *above, last = papers
    if len(above) < 2 or len(last.points) > 1 or _has_digits(labels[-1]) or not labels[-1]:
        return
    stated = {name: points for name, points in last.totals.items() if points}
    if all(map(_has_digits, labels[:-1])) or stated in (_wins(above, 1), _wins(above, -1)):
        reading.doubt_row(last.row, Message("This row may sum up the games above it."))


def doubt_solos(papers: Sequence[Paper], reading: Reading) -> None:
    """In games such as Skat, one player scores in each hand, and the hand has a name."""
    solos = [paper for paper in papers if len(paper.players) == 1]
    if 2 * len(solos) > len(papers) and len({paper.players[0] for paper in solos}) > 1:
        why = Message("Most games have only one player, so they may be rounds of one game.")
        advice = Message(
            "If so, leave out the column that tells them apart.",
            hint="Call it `ignored` in `--columns`.",
        )
        reading.doubt(solos[0].row, why, advice, "columns")


def remark_on_noughts(papers: Sequence[Paper], reading: Reading) -> None:
    """People write 0 for someone who stayed away, who then wins if the lowest does."""
    for paper in papers:
        if paper.rules and paper.rules.ranking == "lowest" and not (paper.uuid or paper.marks):
            for name in paper.winners(paper.rules):
                if not any(row.get(name) for row in paper.points.values()):
                    remark = Message(
                        "{name} won without a point. "
                        "Leave the cell empty for someone who did not play.",
                        name=name,
                    )
                    reading.remarks.append(remark)


def remark_on_midnight(nights: Sequence[tuple[int, int]], reading: Reading) -> None:
    """`nights` has each row where the rounds ran on to a new date, and how many days later."""
    for row, _ in nights if all(days == 1 for _, days in nights) else ():
        reading.remarks.append(
            Message(
                "The new date in row {row} started a new game, though the round numbers run on.",
                row=row,
                hint="For one game, call the date `ignored` in `--columns`, and add `--date`.",
            )
        )


def _has_digits(label: str) -> bool:
    return any(map(str.isdigit, label))


def _wins(papers: Sequence[Paper], sign: int) -> dict[str, int]:
    wins: Counter[str] = Counter()
    for paper in papers:
        totals = {name: sign * total for name, total in paper.totals.items()}
        best = max(totals.values(), default=0)
        wins.update(name for name, total in totals.items() if total == best)
    return dict(wins)
