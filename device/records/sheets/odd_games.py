"""Games that are so unlike a sheet's others that they may be no games at all."""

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


def _has_digits(label: str) -> bool:
    return any(map(str.isdigit, label))


def _wins(papers: Sequence[Paper], sign: int) -> dict[str, int]:
    wins: Counter[str] = Counter()
    for paper in papers:
        totals = {name: sign * total for name, total in paper.totals.items()}
        best = max(totals.values(), default=0)
        wins.update(name for name, total in totals.items() if total == best)
    return dict(wins)
