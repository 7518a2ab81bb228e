"""A pad as TOML, and as the JSON that a game keeps."""

import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import fields
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from device.common.messages import Joined, Message
from device.games.pad.pads import Bonus, Check, Column, Example, Pad
from device.games.pad.vetting import BadPad, Path, vet
from device.games.refusal import Malformed, TooLarge, suggestion
from device.games.text import quoted

LONGEST_FILE = 16_000  # characters
SHELF = "pads"  # a family's own, by key, each as {"text": TOML}
PLAIN = "pad"

_SETTINGS = {each.name for part in (Pad, Column, Check, Bonus, Example) for each in fields(part)}
_WHERE_TOML_FAILED = re.compile(
    r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL
)
_EXPECTED = {
    "int_type": Message("This must be a whole number, with no quotes."),
    "string_type": Message("This must be text, in quotes."),
    "bool_type": Message("This must be true or false."),
    "tuple_type": Message("This must be a list, in square brackets."),
}


@cache
def _adapter() -> TypeAdapter[Pad]:
    return TypeAdapter(Pad)


def as_data(pad: Pad) -> dict[str, Any]:
    """Plain lists and dicts, without the settings that have their usual values."""
    data: dict[str, Any] = _adapter().dump_python(pad, mode="json", exclude_defaults=True)
    return data


def from_data(data: object) -> Pad:
    """Raises BadPad. It checks only the shape, so `vet` a pad that is new."""
    try:
        return _adapter().validate_json(json.dumps(data, default=str), strict=True)
    except ValidationError as error:
        raise _misshapen(error.errors()) from None


def to_definition(pad: Pad) -> str:
    return _adapter().dump_json(pad, exclude_defaults=True).decode()


@lru_cache(maxsize=64)
def from_definition(definition: str) -> Pad:
    return _adapter().validate_json(definition)


def read_pad(text: str) -> Pad:
    """A new file, vetted. A refusal names the line and the cause."""
    if len(text) > LONGEST_FILE:
        raise TooLarge(
            "too_large", Message("A pad's file may have {most} characters.", most=LONGEST_FILE)
        )
    try:
        pad = from_data(tomllib.loads(text))
        vet(pad)
    except BadPad as fault:
        setting = next((each for each in reversed(fault.path) if isinstance(each, str)), "")
        raise _on_line(_line_of(text, fault.path), setting, fault.message) from None
    except (ValueError, RecursionError) as error:
        failed = _WHERE_TOML_FAILED.fullmatch(str(error))
        why = Message("It is not TOML: {why}.", why=failed[1] if failed else str(error)[:80])
        line = failed and int(failed[2] or len(text.splitlines()))
        raise _on_line(line, "", why) from None
    return pad


@lru_cache(maxsize=128)
def kept_pad(text: str) -> Pad:
    """A file that was vetted when it was kept."""
    return from_data(tomllib.loads(text))


@cache
def shipped_files() -> Mapping[str, str]:
    """By key."""
    found = sorted(files(__package__).joinpath("data").iterdir(), key=lambda each: each.name)
    return {each.name.removesuffix(".toml"): each.read_text("utf-8") for each in found}


def _misshapen(errors: list[ErrorDetails]) -> BadPad:
    # A misspelt setting is also a missing one, and the spelling is the better clue.
    stray = next((each for each in errors if each["type"].startswith("unexpected")), None)
    error = stray or errors[0]
    path = tuple(each for each in error["loc"] if each not in {"int", "str"})
    if stray:
        unknown = Message("A pad has no such setting here.")
        return BadPad(path, Joined([unknown, suggestion(str(path[-1]), _SETTINGS - {path[-1]})]))
    if error["type"] == "missing":
        return BadPad(path, Message("This is missing."))
    if error["type"] == "literal_error":
        return BadPad(path, Message("This must be {choices}.", choices=error["ctx"]["expected"]))
    return BadPad(path, _EXPECTED.get(error["type"], f"{error['msg']}."))


def _line_of(text: str, path: Path) -> int | None:
    """Where a setting is written, or else the table that lacks it. tomllib keeps no places."""
    table: Path = ()
    here: Path
    seen: dict[str, int] = {}
    best = (0, 0)
    for at, line in enumerate(text.split("\n"), 1):
        if header := re.match(r"\s*\[\[\s*(\w+)\s*\]\]", line):
            seen[header[1]] = seen.get(header[1], -1) + 1
            here = table = (header[1], seen[header[1]])
        elif setting := re.match(r"""\s*\[?["']?([\w-]+)["']?\s*[=\]]""", line):
            here = (*table, setting[1])
        else:
            continue
        shared = min(len(here), len(path))
        if here[:shared] == path[:shared] and shared > best[0]:
            best = (shared, at)
    return best[1] or None


def _on_line(line: int | None, setting: str, why: str) -> Malformed:
    where = [Message("Line {number}", number=line) if line else None, setting and quoted(setting)]
    return Malformed("bad_pad", Joined([Joined(where, ", "), why], ": "))
