"""Keeps the .po files in step with the source: `update [LANGUAGE]`, and `check`."""

import re
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from datetime import UTC, datetime
from io import StringIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from device.common.forms import offered
from device.games.pad.files import kept_pad, shipped_files
from device.games.pad.shipped import words_of
from scripts.compile_catalogs import LOCALES, ROOT, compile_all, each_of, fault_of, read

CLUES = ROOT / "device/games/notion/data"

_PACKAGES = ("cli", "device", "hw", "web")
_METHODS = (("**.py", "python"), ("**.html", "jinja2.ext:babel_extract"))
_KEYWORDS = {"Message": None, "translatable": None, "Plural": (1, 2), "Term": ((1, "c"), 2)}


def extracted() -> Catalog:
    found = Catalog(project="Tallymate")
    for package in _PACKAGES:
        with redirect_stderr(StringIO()):  # Babel warns of each hint that is an f-string
            entries = [*_entries_in(package)]
        for name, _, english, notes, context in entries:
            place = [(f"{package}/{name}", None)]
            found.add(english, locations=place, auto_comments=notes, context=context)
    for key, text in shipped_files().items():
        for english in words_of(kept_pad(text)):
            found.add(english, locations=[(f"device/games/pad/data/{key}.toml", None)])
    return found


def _entries_in(package: str) -> Iterator[tuple[Any, ...]]:
    options = {"**.html": {"silent": "false"}}
    return extract_from_dir(
        ROOT / package, _METHODS, options, _KEYWORDS, ("Translators:",), strip_comment_tags=True
    )


def faults(catalog: Catalog, source: Catalog) -> Iterator[str]:
    forms = {form for entry in catalog for each in each_of(entry.string) for form in offered(each)}
    for wanted in (each for each in source if each.id):
        entry = catalog.get(wanted.id, wanted.context)
        if entry is None or entry.id != wanted.id:
            yield f"{wanted.id!r} is missing. Run `make messages`, and translate it."
        elif fault := fault_of(entry):
            yield f"{wanted.id!r} {fault}."
        else:
            asked = re.findall(r":([a-z]{2,})}", "".join(each_of(entry.string)))
            for form in sorted(set(asked) - forms):
                yield f"{wanted.id!r} asks for the form {form}, which nothing offers."
    if not (CLUES / f"{catalog.locale_identifier}.txt").is_file():
        yield f"There is no list of clues in {CLUES.relative_to(ROOT)}."


def check() -> list[str]:
    source = extracted()
    paths = sorted(LOCALES.glob("*.po"))
    return [f"{path.name}: {fault}" for path in paths for fault in faults(read(path), source)]


def update(*new_languages: str) -> None:
    source = extracted()
    for path in sorted(
        {*LOCALES.glob("*.po"), *(LOCALES / f"{each}.po" for each in new_languages)}
    ):
        catalog = read(path) if path.exists() else _begun(path.stem)
        catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
        write(catalog, path)
    compile_all()


def write(catalog: Catalog, path: Path) -> None:
    for entry in catalog:
        entry.flags &= {"fuzzy"}  # gettext's own format checks know nothing of forms
    with path.open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)


def _begun(language: str) -> Catalog:
    return Catalog(
        language,
        header_comment="# Say here who or what wrote this, and list each game's terms.",
        project="Tallymate",
        version="1",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        revision_date=datetime.now(UTC),
        fuzzy=False,
    )


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["update", *languages]:
            update(*languages)
        case ["check"]:
            sys.exit("\n".join(check()) or None)
        case _:
            sys.exit(__doc__)
