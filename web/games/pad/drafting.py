"""From the editor's form to a pad and its file."""

import re
import unicodedata
from dataclasses import dataclass, replace
from typing import Any

from device.addons.pad.keeping import own_files, require_room
from device.common.messages import Message
from device.games.catalog import playable
from device.games.pad.files import from_data, kept_pad, read_pad, shipped_files, write_pad
from device.games.pad.naming import key_for
from device.games.pad.pads import Example, Pad
from device.games.pad.places import Path, comments
from device.games.pad.trials import points_of
from device.games.pad.vetting import BadPad, vet
from device.games.refusal import Refusal
from device.store.store import Store
from web.games.pad.draft import MOST_ROWS, Draft

_WHOLE = re.compile(r"[-+]?\d{1,12}")
_FIRST_FIELD = {"columns": "label", "checks": "holds", "bonuses": "label"}


@dataclass(frozen=True)
class Drafted:
    pad: Pad
    text: str
    examples_lost: int


def drafted(draft: Draft, store: Store) -> Drafted:
    """Vetted, and with room for it on the shelf. `field_at` places a BadPad in the form."""
    own = own_files(store)
    source = {**shipped_files(), **own}.get(draft["source"])
    is_edit = bool(draft["editing"]) and draft["source"] not in shipped_files()
    key = draft["source"] if is_edit else key_for(draft["title"], playable(store.shelf.of))
    pad = from_data({"key": key, **_settings(draft)})
    vet(pad)
    require_room(store, pad)
    lost = 0
    if source:
        base = kept_pad(source)
        carried = (_carried(each, base, draft) for each in base.examples)
        examples = tuple(each for each in carried if _holds(pad, each))
        pad = replace(pad, examples=examples, any_game=is_edit and base.any_game)
        lost = len(base.examples) - len(examples) if is_edit else 0
        if pad == base:
            return Drafted(pad, source, 0)
    notes = "".join(f"{each}\n" for each in comments(source)) if source and is_edit else ""
    text = notes + write_pad(pad)
    return Drafted(read_pad(text), text, lost)


def field_at(draft: Draft, path: Path) -> str:
    match path:
        case (str(kind), int(at), *rest) if kind in MOST_ROWS:
            setting = rest[0] if rest and rest[0] != "name" else _FIRST_FIELD[kind]
            return f"{kind}.{_rows_in_use(draft, kind)[at]}.{setting}"
        case ("players", at):
            return f"players.{at}"
    return str(path[0])


def whole_number(typed: str) -> int | None:
    plain = _tidy(typed).replace("−", "-").replace("–", "-")
    return int(plain) if _WHOLE.fullmatch(plain) else None


def _rows_in_use(draft: Draft, kind: str) -> list[str]:
    """A check or a bonus with no formula yet is left out."""
    needed = {"columns": "name", "checks": "holds", "bonuses": "points"}[kind]
    return [row for row in draft.rows(kind) if draft[f"{kind}.{row}.{needed}"].strip()]


def _settings(draft: Draft) -> dict[str, Any]:
    """The form keeps what was typed for another style, and the pad goes without it."""
    settings: dict[str, Any] = {
        "title": _tidy(draft["title"]),
        "about": _tidy(draft["about"]),
        "scoring": [*filter(None, map(_tidy, draft["scoring"].splitlines()))],
        "players": [_number(draft[f"players.{at}"], "players", at) for at in range(2)],
        "style": draft.style,
        "wins": draft["wins"],
        "deal": bool(draft["deal"]),
        "asks_out": draft.asks_out,
        "columns": [_column(draft, *each) for each in enumerate(draft.rows("columns"))],
        "checks": _worded_rows(draft, "checks", "holds", "message"),
    }
    if draft.style == "boxes":
        return {**settings, "bonuses": _worded_rows(draft, "bonuses", "label", "points")}
    if draft["target"].strip():
        settings["target"] = _number(draft["target"], "target")
    if draft["rounds"].strip():
        settings["rounds"] = _limit(draft["rounds"])
    return {**settings, "points": _tidy(draft["points"])}


def _column(draft: Draft, at: int, row: str) -> dict[str, Any]:
    def typed(setting: str) -> str:
        return _tidy(draft[f"columns.{row}.{setting}"])

    ticks = {
        "or_zero": True,
        "ahead": draft.style == "rounds",
        "unless_out": draft.asks_out,
        "optional": draft.style == "boxes",
    }
    return {
        "name": typed("name"),
        "label": typed("label"),
        "points": typed("points") if draft.style == "boxes" else "",
        **{name: applies and bool(typed(name)) for name, applies in ticks.items()},
        **{n: _number(typed(n), "columns", at, n) for n in ("least", "step") if typed(n)},
        **({"most": _limit(typed("most"))} if typed("most") else {}),
    }


def _worded_rows(draft: Draft, kind: str, *settings: str) -> list[dict[str, str]]:
    return [
        {each: _tidy(draft[f"{kind}.{row}.{each}"]) for each in settings}
        for row in _rows_in_use(draft, kind)
    ]


def _tidy(typed: str) -> str:
    return unicodedata.normalize("NFC", " ".join(typed.split()))


def _number(typed: str, *path: str | int) -> int:
    if (value := whole_number(typed)) is None:
        raise BadPad(path, Message("Type a whole number here."))
    return value


def _limit(typed: str) -> int | str:
    return _tidy(typed) if (value := whole_number(typed)) is None else value


def _carried(example: Example, base: Pad, draft: Draft) -> Example:
    """With its columns as they are named now. Their rows are their places in `base`."""
    names = {
        column: draft[f"columns.{row}.name"] if str(row) in draft.rows("columns") else ""
        for row, column in enumerate(base.columns)
    }
    values = (
        {names[column]: n for word, n in entry.items() if (column := base.column(word))}
        for entry in example.values
    )
    return replace(example, values=tuple(values))


def _holds(pad: Pad, example: Example) -> bool:
    try:
        return points_of(pad, example) == list(example.points)
    except Refusal:
        return False
