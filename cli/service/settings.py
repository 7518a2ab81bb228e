"""The settings file: where it is, and what it may say."""

import difflib
import os
import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import platformdirs

from device.files.text import decode
from device.games.refusal import Refusal, TallymateError
from hw.errors import SettingsError
from hw.settings import (
    ButtonSettings,
    BuzzerSettings,
    DisplaySettings,
    HardwareSettings,
    ReaderSettings,
)

MACHINE_FILE = Path("/etc/tallymate/config.toml")
LARGEST_FILE = 64 * 1024

_SECTIONS: dict[str, Any] = {
    "reader": ReaderSettings,
    "display": DisplaySettings,
    "buttons": ButtonSettings,
    "buzzer": BuzzerSettings,
}
_TOP_LEVEL = {"data": str, "host": str, "port": int, "gpio_chip": int}
SETTINGS: dict[str, type] = _TOP_LEVEL | {
    f"{name}.{setting.name}": type(setting.default)
    for name, section in _SECTIONS.items()
    for setting in fields(section)
}
# A setting pasted from a web page may bring no-break spaces; those inside quotes are kept.
_SPACES_OR_TEXT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|\xa0""")
_KINDS = {
    str: 'text in double quotes, such as "this"',
    int: "a whole number, without quotes",
    bool: "true or false, without quotes",
    tuple: "a list of GPIO numbers, such as [5, 6, 12]",
}


class ConfigError(TallymateError):
    """The settings file cannot be used. The text names the file, the cause and the fix."""


@dataclass(frozen=True, kw_only=True)
class Config:
    """What the file says, or the defaults. `path` is None when there is no file."""

    path: Path | None = None
    data: Path | None = None
    host: str = "0.0.0.0"
    port: int = 8080
    hardware: HardwareSettings = field(default_factory=HardwareSettings)


def load_config(path: Path | None = None) -> Config:
    """Reads `path`, else TALLYMATE_CONFIG, else the machine's file, else the user's."""
    path = path or _find()
    if path is None:
        return Config()
    try:
        return _build(path, dict(_checked(_flatten(_parse(_read(path))))))
    except (ConfigError, SettingsError) as error:
        raise ConfigError(f"{path}: {error}") from None


def _find() -> Path | None:
    if named := os.environ.get("TALLYMATE_CONFIG"):
        return Path(os.path.expanduser(named))  # noqa: PTH111 (Path's raises for an unknown user)
    for path in (MACHINE_FILE, platformdirs.user_config_path("tallymate") / "config.toml"):
        try:
            path.lstat()
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            # Passing over the machine's file would quietly open a second store.
            if path != MACHINE_FILE:
                continue
        return path
    return None


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(LARGEST_FILE + 1), limit=LARGEST_FILE)
    except FileNotFoundError:
        raise ConfigError("there is no such file. Create it, or unset TALLYMATE_CONFIG.") from None
    except OSError as error:
        raise ConfigError(
            f"it cannot be read ({error.strerror}). It must be a file that this user may read."
        ) from None
    except Refusal:
        raise ConfigError(
            f"it must be plain text of at most {LARGEST_FILE // 1024} KB. Check that it is the"
            " right file, and save it as UTF-8."
        ) from None


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(_SPACES_OR_TEXT.sub(lambda found: found[1] or " ", text))
    except ValueError as error:
        curly = " Use straight quotes, not curly ones." if set(text) & set("“”‘’") else ""
        raise ConfigError(
            f"it is not valid TOML: {error}. Write each setting once, as name = value,"
            f" with text in double quotes.{curly}"
        ) from None
    except RecursionError:
        raise ConfigError("its brackets are nested too deeply. No setting needs two.") from None


def _flatten(document: Mapping[str, Any]) -> Iterable[tuple[str, Any]]:
    for name, value in document.items():
        if name.lower() not in _SECTIONS:
            yield name.lower(), value
        elif isinstance(value, dict):
            yield from ((f"{name}.{key}".lower(), inner) for key, inner in value.items())
        else:
            raise ConfigError(f"{name} is a section. Write [{name}], and its settings below that.")


def _checked(settings: Iterable[tuple[str, Any]]) -> Iterable[tuple[str, Any]]:
    seen = set()
    for key, value in settings:
        if key not in SETTINGS:
            raise ConfigError(_unknown(key, section=isinstance(value, dict)))
        if key in seen:
            raise ConfigError(f"{key} is set twice. Remove one of them.")
        seen.add(key)
        if isinstance(value, list) and all(type(pin) is int for pin in value):
            value = tuple(value)
        if type(value) is not SETTINGS[key]:
            raise ConfigError(f"{key} must be {_KINDS[SETTINGS[key]]}.")
        numbers = value if isinstance(value, tuple) else (value,)
        if any(isinstance(number, int) and abs(number) > 10**12 for number in numbers):
            raise ConfigError(f"{key} is far too large. Mend or remove it.")
        yield key, value.strip().lower() if isinstance(value, str) and "." in key else value


def _unknown(key: str, *, section: bool) -> str:
    where, _, name = key.rpartition(".")
    shown = repr(key[:60])
    if section and not where:
        near = difflib.get_close_matches(name, _SECTIONS, 1)
        hint = f"Did you mean [{near[0]}]?" if near else f"Use {', '.join(_SECTIONS)}."
        return f"there is no section {shown}. {hint}"
    siblings = [known.rpartition(".")[2] for known in SETTINGS if known.rpartition(".")[0] == where]
    homes = [known.rpartition(".")[0] for known in SETTINGS if known.rpartition(".")[2] == name]
    if homes:
        place = f"under [{homes[0]}]" if homes[0] else "at the top, above the first section"
        hint = f"{name} belongs {place}."
    elif near := difflib.get_close_matches(name, siblings, 1):
        hint = f"Did you mean {near[0]}?"
    else:
        hint = f"The settings here are {', '.join(siblings)}."
    return f"there is no setting {shown}. {hint}"


def _build(path: Path, settings: dict[str, Any]) -> Config:
    sections = {
        name: section(
            **{
                key.partition(".")[2]: value
                for key, value in settings.items()
                if key.startswith(f"{name}.")
            }
        )
        for name, section in _SECTIONS.items()
    }
    port = settings.get("port", Config.port)
    if not 0 <= port <= 65535:
        raise ConfigError(f"port is {port}; it must be from 0 to 65535.")
    for key in ("data", "host"):
        if key in settings and not (settings[key].strip() and settings[key].isprintable()):
            raise ConfigError(f"{key} is empty or holds a control character. Mend or remove it.")
    data = settings.get("data")
    return Config(
        path=path,
        # A relative folder is beside the file, wherever the command is run from.
        data=path.absolute().parent / os.path.expanduser(data) if data else None,  # noqa: PTH111
        host=settings.get("host", Config.host).strip(),
        port=port,
        hardware=HardwareSettings(gpio_chip=settings.get("gpio_chip"), **sections),
    )
