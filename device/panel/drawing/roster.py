"""Players' names, written so that no two can be taken for each other."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from device.common.messages import Message
from device.common.wording import Wording
from device.panel.drawing.fonts import BIG, LARGE, NORMAL, SMALL, Font, spelled

_LEAST_LETTERS = 6  # of a name in a sentence: the words around it give way after that
_LEAST_HEAD = 3  # letters that a whole last word must leave at the start


@dataclass(frozen=True)
class Roster:
    """Everyone who may be named, the seated first. A name's number is its place here, from 1."""

    names: tuple[str, ...] = ()

    @cached_property
    def twins(self) -> dict[str, str]:
        """Names that would light the same pixels, such as 张伟 and 章伟, with their numbers."""
        numbered = {name: f"{name} #{at}" for at, name in enumerate(self.names, 1)}
        twins = {name: numbered[name] for name in _alike(self.names)}
        return numbered if _alike([twins.get(name, name) for name in self.names]) else twins

    @cached_property
    def _labels(self) -> tuple[str, ...]:
        return tuple(self.twins.get(name, name) for name in self.names)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self._labels, key=len, reverse=True)
        return re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)")

    def wording(self, wording: Wording) -> Wording:
        """The same words, with a number after each twin."""
        return (
            _Numbering(wording.translations, wording.language, self.twins)
            if self.twins
            else wording
        )

    def is_named_in(self, text: str) -> bool:
        return self._pattern.search(text) is not None

    def fit(self, text: str, font: Font, width: int) -> str:
        """Cut to `width`, keeping of each name in it what tells it from the others."""
        if font.width(text) <= width:
            return text
        parts = self._pattern.split(text)
        if not (names := parts[1::2]):
            return font.fit(text, width)
        spare, least = width - font.width("".join(parts[::2])), _LEAST_LETTERS * font.cell
        room = max(spare, min(width, least * len(names))) // len(names)
        parts[1::2] = [_shortened(name, self._labels, font, room) for name in names]
        left = width - font.width("".join(parts[1::2]))
        for at in range(0, len(parts), 2):
            parts[at] = font.fit(parts[at], left)
            left -= font.width(parts[at])
        return "".join(parts)


@lru_cache(maxsize=2)
def roster_of(seated: tuple[str, ...], known: tuple[str, ...]) -> Roster:
    return Roster(tuple(dict.fromkeys([*seated, *known])))


@dataclass(frozen=True, eq=False)
class _Numbering(Wording):
    twins: dict[str, str] = field(default_factory=dict)

    def __call__(self, text: str) -> str:
        if isinstance(text, Message):
            return text.worded(self.translations, str.format_map, self)
        return self.twins.get(text, text)


def _alike(names: Sequence[str]) -> set[str]:
    alike: set[str] = set()
    for font in (SMALL, NORMAL, LARGE, BIG):
        looks = {name: font.look(name) for name in names}
        counts = Counter(looks.values())
        alike |= {name for name, look in looks.items() if counts[look] > 1}
    return alike


@lru_cache(maxsize=256)
def _shortened(label: str, labels: tuple[str, ...], font: Font, width: int) -> str:
    """ "Christo…" if nobody else starts so, or else "Chris…B", or else "2 Chris…"."""
    if font.width(label) <= width:
        return label
    name, others = spelled(label), [font.look(each) for each in labels if each != label]

    def cut(ending: str, least_head: int = 1) -> str | None:
        head = font.head(name, width - font.width(f"…{ending}")).rstrip()
        start, end = font.look(head), font.look(ending)
        is_unclear = any(
            each[: len(start)] == start and each[len(each) - len(end) :] == end for each in others
        )
        return None if is_unclear or len(head) < least_head else f"{head}…{ending}"

    endings = (name[at:] for at in range(len(name) - 1, 0, -1))
    return (
        cut("")
        or cut(name.rpartition(" ")[2], _LEAST_HEAD)
        or next(filter(None, map(cut, endings)), None)
        or _by_number(labels.index(label) + 1, name, font, width)
    )


def _by_number(number: int, name: str, font: Font, width: int) -> str:
    rest = font.fit(name, width - font.width(f"{number} "))
    return f"{number} {rest}" if rest else font.fit(str(number), width)
