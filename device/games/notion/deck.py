"""Tallymate's own clue cards: a list for each language, in `data/`."""

from functools import cache
from importlib.resources import files


@cache
def standard_deck(language: str) -> tuple[str, ...]:
    lines = files(__package__).joinpath("data", f"{language}.txt").read_text("utf-8").splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))


STANDARD_DECK = standard_deck("en")
