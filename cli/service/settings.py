"""The settings file: where it is, and what it may say."""

import difflib
import os
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from types import NoneType
from typing import Annotated, Any

import platformdirs
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    StringConstraints,
    ValidationError,
    create_model,
)

from device.files.text import decode
from device.games.refusal import Refusal, TallymateError
from hw.errors import SettingsError
from hw.settings import (
    ButtonSettings,
    BuzzerSettings,
    DisplaySettings,
    EncoderSettings,
    HardwareSettings,
    ListedReader,
    ReaderSettings,
    UsbSettings,
)

MACHINE_FILE = Path("/etc/tallymate/config.toml")
LARGEST_FILE = 64 * 1024

_SECTIONS: dict[str, Any] = {
    "reader": ReaderSettings,
    "usb": UsbSettings,
    "display": DisplaySettings,
    "buttons": ButtonSettings,
    "encoder": EncoderSettings,
    "buzzer": BuzzerSettings,
}
_Whole = Annotated[int, Field(strict=True, ge=-(10**12), le=10**12)]
_Word = Annotated[str, StringConstraints(strict=True, strip_whitespace=True, to_lower=True)]
_Text = Annotated[str, StringConstraints(strict=True, pattern=r"^\P{C}*[^\p{C}\s]\P{C}*$")]
_TYPES = {int: _Whole, bool: StrictBool, str: _Word, tuple: tuple[_Whole, ...], NoneType: _Whole}
_CLOSED = ConfigDict(extra="forbid")


def _model_of(section: Any) -> type[BaseModel]:
    """It checks types. The hardware's own classes check ranges, and that no pin is used twice."""
    settings: dict[str, Any] = {
        each.name: (_TYPES[type(each.default)], each.default) for each in fields(section)
    }
    return create_model(section.__name__, __config__=_CLOSED, **settings)


_OF_LISTED: dict[str, Any] = {"kind": (_Word, None), "seat": (_Whole, None), "port": (_Word, None)}
_Listed: Any = create_model("Listed", __base__=_model_of(ReaderSettings), **_OF_LISTED)
_FILE: dict[str, Any] = {
    "data": (_Text, None),
    "host": (_Text, None),
    "port": (_Whole, None),
    "gpio_chip": (_Whole, None),
    **{name: (_model_of(section), None) for name, section in _SECTIONS.items()},
}
_File = create_model("File", __config__=_CLOSED, readers=(list[_Listed], None), **_FILE)
SETTINGS = [
    *(name for name in _FILE if name not in _SECTIONS),
    *(f"{name}.{each.name}" for name, section in _SECTIONS.items() for each in fields(section)),
]
# A setting pasted from a web page may bring no-break spaces; those inside quotes are kept.
_SPACES_OR_TEXT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|\xa0""")
_MISTAKES = {  # by pydantic's type of error
    "string_type": 'must be text in double quotes, such as "this".',
    "int_type": "must be a whole number, without quotes.",
    "bool_type": "must be true or false, without quotes.",
    "tuple_type": "must be a list of GPIO numbers, such as [5, 6, 12].",
    "list_type": "is a list. Write [[readers]], in double brackets, above each reader.",
    "less_than_equal": "is far too large. Mend or remove it.",
    "greater_than_equal": "is far too large. Mend or remove it.",
    "string_pattern_mismatch": "is empty or holds a control character. Mend or remove it.",
    "model_type": "is a section. Write its name in square brackets, and its settings below that.",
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
        return _build(path, _checked(_lowered(_parse(_read(path)))))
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
    except Refusal as refusal:
        if refusal.code == "which_encoding":
            raise ConfigError("its encoding is mixed or in doubt. Save it as UTF-8.") from None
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


def _lowered(document: Mapping[str, Any], depth: int = 2) -> dict[str, Any]:
    """Names may be in any case."""
    lowered = {}
    for name, value in document.items():
        if name.lower() in lowered:
            raise ConfigError(f"{name.lower()} is set twice. Remove one of them.")
        if depth > 1 and isinstance(value, list):
            value = [_lowered(each, 1) if isinstance(each, dict) else each for each in value]
        is_section = depth > 1 and isinstance(value, dict)
        lowered[name.lower()] = _lowered(value, depth - 1) if is_section else value
    return lowered


def _checked(document: dict[str, Any]) -> dict[str, Any]:
    try:
        return dict(_File.model_validate(document).model_dump(exclude_unset=True))
    except ValidationError as invalid:
        error = invalid.errors()[0]
    if error["loc"][0] == "readers" and len(error["loc"]) > 1:
        raise ConfigError(_in_listed(int(error["loc"][1]), _listed_mistake(error)))
    key, kind = ".".join(map(str, error["loc"][:2])), error["type"]
    if kind == "extra_forbidden":
        raise ConfigError(_unknown(key, section=isinstance(error["input"], dict)))
    if kind == "int_type" and len(error["loc"]) > 2:
        kind = "tuple_type"
    raise ConfigError(f"{key} {_MISTAKES.get(kind, error['msg'])}")


def _in_listed(index: int, mistake: str) -> str:
    return f"in [[readers]] number {index + 1}, {mistake.removeprefix('reader.')}"


def _listed_mistake(error: Mapping[str, Any]) -> str:
    if len(error["loc"]) == 2:
        return "settings are wanted. Write [[readers]] above each reader's."
    name, known = str(error["loc"][2]), list(_Listed.model_fields)
    if error["type"] != "extra_forbidden":
        return f"{name} {_MISTAKES.get(error['type'], error['msg'])}"
    near = difflib.get_close_matches(name, known, 1)
    hint = f"Did you mean {near[0]}?" if near else f"The settings here are {', '.join(known)}."
    return f"there is no setting {name[:60]!r}. {hint}"


def _readers(settings: Mapping[str, Any]) -> Iterator[ListedReader]:
    """What [reader] sets holds for each of them, unless it says otherwise."""
    shared = {**settings.get("reader", {}), "enabled": True}
    for index, own in enumerate(settings.get("readers", ())):
        try:
            yield ListedReader(**{**shared, **own})
        except SettingsError as error:
            raise ConfigError(_in_listed(index, str(error))) from None


def _unknown(key: str, *, section: bool) -> str:
    where, _, name = key.rpartition(".")
    shown = repr(key[:60])
    if section and not where:
        near = difflib.get_close_matches(name, _SECTIONS, 1)
        hint = f"Did you mean [{near[0]}]?" if near else f"Use {', '.join(_SECTIONS)}."
        return f"there is no section {shown}. {hint}"
    siblings = [known.rpartition(".")[2] for known in SETTINGS if known.rpartition(".")[0] == where]
    homes = [known.rpartition(".")[0] for known in SETTINGS if known.rpartition(".")[2] == name]
    if where == "reader" and name in _OF_LISTED:
        hint = f"{name} belongs under [[readers]]."
    elif homes:
        place = f"under [{homes[0]}]" if homes[0] else "at the top, above the first section"
        hint = f"{name} belongs {place}."
    elif near := difflib.get_close_matches(name, siblings, 1):
        hint = f"Did you mean {near[0]}?"
    else:
        hint = f"The settings here are {', '.join(siblings)}."
    return f"there is no setting {shown}. {hint}"


def _build(path: Path, settings: dict[str, Any]) -> Config:
    sections = {name: section(**settings.get(name, {})) for name, section in _SECTIONS.items()}
    port = settings.get("port", Config.port)
    if not 0 <= port <= 65535:
        raise ConfigError(f"port is {port}; it must be from 0 to 65535.")
    data = settings.get("data")
    return Config(
        path=path,
        # A relative folder is beside the file, wherever the command is run from.
        data=path.absolute().parent / os.path.expanduser(data) if data else None,  # noqa: PTH111
        host=settings.get("host", Config.host).strip(),
        port=port,
        hardware=HardwareSettings(
            gpio_chip=settings.get("gpio_chip"), readers=tuple(_readers(settings)), **sections
        ),
    )
