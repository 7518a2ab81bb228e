"""A number or two for each player, entered on a keypad and then scored. Any game can use it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from device.games.offers import Offer
from web.live.looks import Look
from web.live.regions import Data, Region


class Entry(NamedTuple):
    """One player's row."""

    seat: int  # their index in the view's players
    name: str
    values: tuple[int | str | None, ...]  # as saved, one for each column. A word may stand for one.
    is_in: bool
    points: int | None = None
    note: str = ""
    offer: Offer | None = None  # it saves the row. Its blanks are numbers, named as the columns.


def keypad_region(
    columns: Mapping[str, str] | Callable[[Look], Mapping[str, str]],
    entries: Callable[[Look], Sequence[Entry]],
    verbs: tuple[str, ...],
    *,
    counts_at_once: bool = False,
) -> Region:
    """`columns` are labels by name. It is empty while there are no entries.

    The game needs a `score` command that can be previewed, so that its doubts are asked about.
    If a row `counts_at_once` there is no such command, and the row waits for the big key instead.
    One offer of `verbs` may be for no one player. It opens from a key of its own.
    """

    def more(look: Look) -> Data:
        if not (rows := entries(look)):
            return {"rows": (), "offers": []}
        view = look.view
        me, offers = view["viewer"]["seat"], look.offers_of(*verbs)
        own = next((at for at, row in enumerate(rows) if row.name == me), 0)
        blanks = [blank for row in rows if row.offer for blank in row.offer.fields]
        labels = columns(look) if callable(columns) else columns
        occasion = [*labels, rows[0].name if counts_at_once else ""]
        return {
            "columns": tuple(labels.items()),
            "game": view["game"],
            "counts_at_once": counts_at_once,
            "is_ready": all(row.is_in for row in rows),
            "rows": (*rows[own:], *rows[:own]),
            "key": " ".join([str(view["game_id"]), str(view["round"]), *occasion]),
            "may_enter": bool(me or look.is_keeper),
            "has_negatives": any(blank.minimum < 0 for blank in blanks),
            "offers": [offer for offer in offers if offer.player is None and offer.fields],
        }

    return Region("counts", "regions/keypad.html", verbs=(*verbs, "score"), more=more)
