"""Compiles the .po files, as every build and install does. It can also be run by itself."""

import json
import re
import sys
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from setuptools.command.build_py import build_py

ROOT = Path(__file__).parents[1]
LOCALES = ROOT / "device/common/locales"

sys.path.insert(0, str(ROOT))  # a build does not have the project on its path
from device.common.forms import offered  # noqa: E402


class BuildWithCatalogs(build_py):
    def run(self) -> None:
        compile_all()
        super().run()


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def compile_all(folder: Path = LOCALES) -> None:
    """An entry with a fault is left out, so that it shows in English."""
    names = {}
    for path in sorted(folder.glob("*.po")):
        catalog = read(path)
        for entry in [each for each in catalog if each.id and fault_of(each)]:
            catalog.delete(entry.id, entry.context)
        with path.with_suffix(".mo").open("wb") as compiled:
            write_mo(compiled, catalog)
        name = Locale.parse(path.stem).display_name or path.stem
        names[path.stem] = name[0].upper() + name[1:]
    (folder / "languages.json").write_text(json.dumps(names))


def fault_of(entry: Message) -> str | None:
    if entry.fuzzy or not all(each_of(entry.string)):
        return "is not translated"
    english = [_parameters(each) for each in each_of(entry.id)]
    needed, allowed = set.intersection(*english), set.union(*english)
    if entry.pluralizable:
        allowed.add("count")
    for template in (form for each in each_of(entry.string) for form in offered(each).values()):
        try:
            found = _parameters(template)
        except ValueError as error:
            return f"cannot be read: {error}"
        if differing := (needed - found) | (found - allowed):
            return f"differs in {', '.join(f'{{{each}}}' for each in sorted(differing))}"
    return None


def each_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A plural entry has several."""
    return [text or ""] if isinstance(text, str | None) else list(text)


def _parameters(template: str) -> set[str]:
    """With any number format, such as points:+, but not with a grammatical form."""
    return {
        name + (f"!{conversion}" if conversion else "") + re.sub(r"^:([a-z]{2,})?$", "", f":{spec}")
        for _, name, spec, conversion in Formatter().parse(template)
        if name is not None
    }


if __name__ == "__main__":
    compile_all()
