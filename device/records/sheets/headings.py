"""The words that people put above columns and beside rows, as `heading` spells them."""

import re
from collections.abc import Collection, Iterable

from device.common.messages import Message
from device.files.tables import heading
from device.games.text import quoted
from device.records.sheets.paper import bad_row

PLAYER = ("player", "name", "players", "player_name")
POINTS = ("points", "score", "pts")
ROUND = ("round", "rounds", "round_no", "round_no.", "round_number", "rnd", "rd", "day", "hand")
TOTAL = ("total", "totals", "sum", "final", "final_score", "grand_total", "subtotal", "=", "σ")
# Columns and rows that hold something other than a player's points.
ASIDES = (
    *("game", "kind", "date", "time", "id", "no", "no.", "die", "roll", "out", "caller", "dealer"),
    *("winner", "rank", "place", "average", "avg", "note", "notes", "comment", "comments"),
)
SUMMARIES = (*ASIDES, "mean", "best", "max", "min")  # beside a row; above a column, Max is a name

_TOTAL_OF = re.compile(r".+[_(]totals?\)?|total_(score|points|pts|so_far|\(.+\))")
_ROUND_LABEL = re.compile(
    r"(?:(?:round|rnd|rd|r|day|hand)[_.#]*)?0*([1-9][0-9]{0,3})(?:[.,]0*|st|nd|rd|th)?"
)


def first_of(words: Iterable[str], headings: Collection[str]) -> str:
    return next((word for word in words if word in headings), "")


def is_total(cell: str) -> bool:
    """Also "Ann total" and "Running total"."""
    return heading(cell) in TOTAL or _TOTAL_OF.fullmatch(heading(cell)) is not None


def is_round(cell: str) -> bool:
    return _ROUND_LABEL.fullmatch(heading(cell)) is not None


def round_number(cell: str) -> int:
    found = _ROUND_LABEL.fullmatch(heading(cell))
    if found is None:
        raise bad_row(
            Message("{cell} is not a round. Number the rounds 1, 2, 3.", cell=quoted(cell))
        )
    return int(found[1])
