"""The languages that Tallymate speaks. A catalog is read only once somebody needs it."""

import json
from collections.abc import Mapping
from functools import cache
from gettext import GNUTranslations
from importlib.resources import files

from device.common.wording import ENGLISH, Wording

# Installing compiles what is read here from the .po files beside it.
_LOCALES = files(__package__).joinpath("locales")


@cache
def languages() -> Mapping[str, str]:
    """Each one's name for itself, by its code. English is first."""
    index = _LOCALES.joinpath("languages.json")
    return {"en": "English", **(json.loads(index.read_bytes()) if index.is_file() else {})}


@cache
def wording_in(language: str) -> Wording:
    """English for one that this installation lacks."""
    if language == ENGLISH.language or language not in languages():
        return ENGLISH
    with _LOCALES.joinpath(f"{language}.mo").open("rb") as catalog:
        return Wording(GNUTranslations(catalog), language)
