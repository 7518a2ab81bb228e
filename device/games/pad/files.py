"""A pad as TOML, and as the JSON that a game keeps."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import tomli_w
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from device.common.messages import Joined, Message
from device.common.shapes import adapter_for
from device.games.pad.pads import Bonus, Check, Column, Example, Pad
from device.games.pad.places import Path, line_of
from device.games.pad.vetting import BadPad, vet
from device.games.refusal import Malformed, TooLarge, suggestion
from device.games.text import is_printable, listing, quoted

LONGEST_FILE = 16_000  # characters
SHELF = "pads"  # a family's own, by key, each as {"text": TOML}
PLAIN = "pad"

_PARTS = {"columns": Column, "checks": Check, "bonuses": Bonus, "examples": Example}
_DEEPEST = len(("examples", 0, "values", 0, "cards"))
_LARGEST = 10**18
_BEYOND_READING = re.compile(r"[0-9_]{100}|(?:[\[{][^\[\]{}]*){30}")
_TOO_DEEP = Message("This has too many lists or tables, one inside another.")
_TOO_LARGE = Message("This number is too large.")
_WHERE_TOML_FAILED = re.compile(
    r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL
)
_EXPECTED = {
    "int_type": Message("This must be a whole number, with no quotes."),
    "string_type": Message("This must be text, in quotes."),
    "bool_type": Message("This must be true or false."),
    "tuple_type": Message("This must be a list, in square brackets."),
    "dict_type": Message("This must be names with their numbers, in curly brackets."),
    "dataclass_type": Message("This must be a table of settings."),
}


def as_data(pad: Pad) -> dict[str, Any]:
    """Plain lists and dicts, without the settings that have their usual values."""
    data: dict[str, Any] = adapter_for(Pad).dump_python(pad, mode="json", exclude_defaults=True)
    return data


def from_data(data: object) -> Pad:
    """Raises BadPad. It checks only the shape, so `vet` a pad that is new."""
    _require_modest(data, ())
    try:
        return adapter_for(Pad).validate_json(json.dumps(data, default=str), strict=True)
    except ValidationError as error:
        raise _misshapen(error.errors()) from None


def to_definition(pad: Pad) -> str:
    return adapter_for(Pad).dump_json(pad, exclude_defaults=True).decode()


@lru_cache(maxsize=64)
def from_definition(definition: str) -> Pad:
    return adapter_for(Pad).validate_json(definition)


def read_pad(text: str, fits: Callable[[Pad], None] = lambda pad: None) -> Pad:
    """A new file, vetted. A refusal names the line and the cause, as does a BadPad from `fits`."""
    if len(text) > LONGEST_FILE:
        raise TooLarge(
            "too_large", Message("A pad's file may have {most} characters.", most=LONGEST_FILE)
        )
    data = _parsed(text)
    try:
        if "named" in data:  # a game's own note on its copy
            raise BadPad(("named",), Message("A pad has no such setting here."))
        pad = from_data(data)
        vet(pad)
        fits(pad)
    except BadPad as fault:
        setting = next((each for each in reversed(fault.path) if isinstance(each, str)), "")
        raise _on_line(line_of(text, fault.path), setting, fault.message) from None
    return pad


def write_pad(pad: Pad) -> str:
    return tomli_w.dumps(as_data(pad))


@lru_cache(maxsize=128)
def kept_pad(text: str) -> Pad:
    """A file that was vetted when it was kept."""
    return from_data(tomllib.loads(text))


@cache
def shipped_files() -> Mapping[str, str]:
    """By key."""
    found = sorted(files(__package__).joinpath("data").iterdir(), key=lambda each: each.name)
    return {each.name.removesuffix(".toml"): each.read_text("utf-8") for each in found}


def _parsed(text: str) -> dict[str, Any]:
    lines = text.replace("\r\n", "\n").split("\n")
    for at, line in enumerate(lines, 1):
        # TOML lets some through in a comment, and an export prints comments on a terminal.
        if not all(map(is_printable, line.replace("\t", ""))):
            raise _on_line(at, "", Message("It holds a control character. Type it again."))
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if failed := _WHERE_TOML_FAILED.fullmatch(str(error)):
            at = int(failed[2] or text.rstrip().count("\n") + 1)
            raise _on_line(at, "", _not_toml(failed[1], lines[at - 1])) from None
        found = _BEYOND_READING.search(text)
        why = _TOO_DEEP if isinstance(error, RecursionError) else _TOO_LARGE
        raise _on_line(found and text.count("\n", 0, found.start()) + 1, "", why) from None
    if not data:
        raise Malformed("bad_pad", Message("The file has no pad in it."))
    return data


def _not_toml(why: str, line: str) -> str:
    advice = None
    if re.search(r"[=\[,]\s*[“”„‘’«]|^\s*[“„]", line):
        advice = Message("Use straight quotes, not curly ones.")
    elif re.search(r"[^\S \t]", line):
        advice = Message("It has a special space. Type its spaces again.")
    elif why == "Invalid value":
        advice = Message("Put text and formulas in quotes, and true or false in small letters.")
    elif why == "Cannot overwrite a value":
        advice = Message("This setting is given twice.")
    return Joined([Message("It is not TOML: {why}.", why=why[:80]), advice])


def _require_modest(value: object, path: Path) -> None:
    """JSON would refuse these without saying where they are."""
    if len(path) > _DEEPEST:
        raise BadPad(path, _TOO_DEEP)
    if isinstance(value, int) and abs(value) > _LARGEST:
        raise BadPad(path, _TOO_LARGE)
    if isinstance(value, dict | list):
        for place, each in value.items() if isinstance(value, dict) else enumerate(value):
            _require_modest(each, (*path, place))


def _misshapen(errors: list[ErrorDetails]) -> BadPad:
    # A misspelt setting is also a missing one, and the spelling is the better clue.
    if stray := next((each for each in errors if each["type"].startswith("unexpected")), None):
        return BadPad(stray["loc"], _no_such_setting(stray["loc"]))
    path, kind = errors[0]["loc"], errors[0]["type"]
    if path[:1] == ("players",):
        return BadPad(path, Message("This must be the fewest and the most, such as [2, 6]."))
    if path[-2:] in {("most", "int"), ("rounds", "int")}:
        return BadPad(path[:-1], Message("This must be a whole number, or a formula in quotes."))
    if kind == "tuple_type" and path[0] in _PARTS and len(path) == 1:
        return BadPad(path, Message("Start each of these with [[{name}]].", name=path[0]))
    if kind == "missing":
        return BadPad(path, Message("This is missing."))
    if kind == "literal_error":
        choices = map(quoted, re.findall(r"'(\w+)'", errors[0]["ctx"]["expected"]))
        return BadPad(path, Message("This must be {choices}.", choices=listing(choices, "or")))
    return BadPad(path, _EXPECTED.get(kind, Message("This is not the right kind of value.")))


def _no_such_setting(path: Path) -> str:
    name, part = str(path[-1]), _PARTS[str(path[0])] if len(path) > 1 else Pad
    advice = suggestion(name, (each.name for each in fields(part) if each.name != "named"))
    if name in {each.name for each in fields(Pad)}:
        advice = Message("Move it above the first line in double square brackets.")
    return Joined([Message("A pad has no such setting here."), advice])


def _on_line(line: int | None, setting: str, why: str) -> Malformed:
    where = [Message("Line {number}", number=line) if line else None, setting and quoted(setting)]
    return Malformed("bad_pad", Joined([Joined(where, ", "), why], ": "))
