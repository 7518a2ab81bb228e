"""The editor's form, exactly as it was typed.

Every field is text, and is named for its setting: `title`, `columns.3.most`. The field `columns`
lists its rows in order, as do `checks` and `bonuses`, so a row keeps its fields when it moves.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict

from device.common.messages import Message
from device.common.wording import Wording
from device.games.pad.formulas import renamed
from device.games.pad.naming import name_for
from device.games.pad.pads import MOST_POINTS, Pad, variable
from device.games.pad.vetting import MOST_BOXES, MOST_OF_A_LIST

MOST_ROWS = {"columns": MOST_BOXES, "checks": MOST_OF_A_LIST, "bonuses": MOST_OF_A_LIST}

_ROW = re.compile("[0-9]{1,16}")
_PLAIN = ("title", "about", "style", "wins", "points", "target", "rounds", "asks_out", "deal")
_USUAL = {("least", -MOST_POINTS), ("most", MOST_POINTS), ("step", 1)}
_FORMULA_OF = {"columns": "points", "checks": "holds", "bonuses": "points"}


class Draft(dict[str, str]):
    def __missing__(self, field: str) -> str:
        return ""

    @classmethod
    def of(cls, pad: Pad) -> "Draft":
        draft = cls({name: _typed(name, getattr(pad, name)) for name in _PLAIN})
        draft.update(source=pad.key, scoring="\n".join(pad.scoring))
        draft.update({f"players.{at}": str(each) for at, each in enumerate(pad.players)})
        for kind in MOST_ROWS:
            parts = getattr(pad, kind)
            draft[kind] = " ".join(map(str, range(len(parts))))
            for row, part in enumerate(parts):
                draft |= {f"{kind}.{row}.{k}": _typed(k, v) for k, v in asdict(part).items()}
        for row, column in enumerate(pad.columns):
            draft[f"columns.{row}.named_for"] = column.label
        for example in pad.examples[:1]:
            draft["trial.players"] = str(len(example.values))
            draft["trial.round"], draft["trial.out"] = str(example.round), str(example.out or 1)
            for seat, entry in enumerate(example.values, 1):
                for word, value in entry.items():
                    row = [each is pad.column(word) for each in pad.columns].index(True)
                    draft[f"trial.{seat}.{row}"] = str(value)
        return draft

    @property
    def style(self) -> str:
        return self["style"] if self["style"] in {"turns", "boxes"} else "rounds"

    @property
    def asks_out(self) -> bool:
        return self.style == "rounds" and bool(self["asks_out"])

    @property
    def names(self) -> dict[str, str]:
        """What formulas call each column, by its row."""
        return {row: variable(self[f"columns.{row}.name"]) for row in self.rows("columns")}

    def rows(self, kind: str) -> list[str]:
        return [*dict.fromkeys(filter(_ROW.fullmatch, self[kind].split()))][: MOST_ROWS[kind]]

    def formula_fields(self) -> Iterator[str]:
        yield "points"
        for kind, setting in _FORMULA_OF.items():
            yield from (f"{kind}.{row}.{setting}" for row in self.rows(kind))

    def fill_new_rows(self, wording: Wording) -> None:
        """So that adding a row never makes a fault."""
        for row in self.rows("checks"):
            message = Message("These numbers do not add up.")
            self.setdefault(f"checks.{row}.message", wording(message))
        for at, row in enumerate(self.rows("bonuses"), 1):
            self.setdefault(f"bonuses.{row}.label", wording(Message("Bonus {number}", number=at)))
        labels = {self[f"columns.{row}.label"] for row in self.rows("columns")}
        unused = (
            label
            for number in range(len(labels), 3 * MOST_BOXES)
            if (label := wording(Message("Number {number}", number=number))) not in labels
        )
        for row in self.rows("columns"):
            if f"columns.{row}.label" not in self:
                self[f"columns.{row}.label"] = next(unused)

    def follow_labels(self) -> None:
        """Name each column whose label has changed after it, in every formula too."""
        changes: dict[str, str] = {}
        for row in self.rows("columns"):
            label, old = self[f"columns.{row}.label"], self[f"columns.{row}.name"]
            if old and (label == self[f"columns.{row}.named_for"] or not label.strip()):
                continue
            others = {name.replace("_", "-") for at, name in self.names.items() if at != row}
            new = name_for(label, others)
            self[f"columns.{row}.name"], self[f"columns.{row}.named_for"] = new, label
            if old:
                changes |= _spellings(variable(old), variable(new))
        for field in self.formula_fields():
            self[field] = renamed(self[field], changes)


def _spellings(old: str, new: str) -> Mapping[str, str]:
    return {group + old: group + new for group in ("", "all_", "others_")}


def _typed(setting: str, value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else ""
    return "" if value is None or (setting, value) in _USUAL else str(value)
