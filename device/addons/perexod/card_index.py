"""A real Chance is found by its title's first letter, since four rows cannot show them all."""

from dataclasses import replace
from itertools import groupby
from math import ceil, sqrt
from unicodedata import combining, normalize

from device.common.wording import Wording
from device.games.offers import Choice
from device.games.text import fold

_UNNAMED = {"new", "tapped"}  # choices that are no card's title
_FEW = 8


def indexed(choices: tuple[Choice, ...], wording: Wording) -> tuple[Choice, ...]:
    """In alphabetical groups, about as many as there are cards in each."""
    first = [each for each in choices if each.value.partition(":")[0] in _UNNAMED]
    worded = (replace(each, label=wording(each.label)) for each in choices if each not in first)
    titled = sorted(worded, key=lambda each: _unaccented(each.label))
    if len(titled) <= _FEW:
        return choices
    size = ceil(sqrt(len(titled)))
    groups: list[list[Choice]] = [[]]
    for _, same_letter in groupby(titled, _initial):
        cards = list(same_letter)
        if groups[-1] and len(groups[-1]) + len(cards) > size:
            groups.append([])
        groups[-1] += cards
    return (*first, *(replace(each, group=_span(group)) for group in groups for each in group))


def _unaccented(title: str) -> str:
    """So that É is filed under E."""
    return "".join(each for each in normalize("NFD", fold(title)) if not combining(each))


def _initial(choice: Choice) -> str:
    return _unaccented(choice.label)[:1].upper()


def _span(group: list[Choice]) -> str:
    return "–".join(dict.fromkeys([_initial(group[0]), _initial(group[-1])]))
