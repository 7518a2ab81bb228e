"""Tallymate's own clue cards: a list for each language, in `data/`."""

from functools import cache
from importlib.resources import files


@cache
def standard_deck(language: str) -> tuple[str, ...]:
    """In English, for a language that has no list yet."""
    lists = files(__package__).joinpath("data")
    own = lists.joinpath(f"{language}.txt")
    lines = (own if own.is_file() else lists.joinpath("en.txt")).read_text("utf-8").splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))


STANDARD_DECK = standard_deck("en")  # a released name
