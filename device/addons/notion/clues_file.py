"""A list of clues as a text file: one a line."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from device.common.messages import Joined, Message, Plural
from device.files.text import decode
from device.games.refusal import Malformed, Refusal, TooLarge
from device.games.text import clean_text, fold

MAX_CLUE = 60
FEWEST_CLUES = 20  # two each at a full table, and a starter
MOST_CLUES = 2000

_FAULTS_SHOWN = 5
_HEADINGS = {"clue", "clues", "card", "cards"}
_EMPTY_CELLS = ",;\t "  # what a spreadsheet leaves around its only column
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_BULLET = re.compile(r"(?:[-*•–]|[0-9]{1,4}[.)])\s+")


@dataclass(frozen=True)
class ClueFile:
    clues: tuple[str, ...]
    repeats: int


def read_clues(raw: bytes) -> ClueFile:
    """All of it or a Refusal. Of clues that differ only in case or spacing, the first is kept."""
    found: list[str] = []
    faults: list[str] = []
    for number, line in enumerate(decode(raw).split("\n"), 1):
        try:
            found.append(
                clean_text(_unwrapped(line), Message("A clue"), MAX_CLUE, may_be_empty=True)
            )
        except Refusal as refusal:
            faults.append(
                Message("Line {number}: {problem}", number=number, problem=refusal.message)
            )
    if faults:
        lines = [Message("Nothing was loaded. Write one clue a line."), *faults[:_FAULTS_SHOWN]]
        if (more := len(faults) - _FAULTS_SHOWN) > 0:
            lines.append(Plural("And {count} more line.", "And {count} more lines.", more))
        raise Malformed("bad_rows", Joined(lines, "\n"))
    found = [clue for clue in found if clue and fold(clue) not in _HEADINGS]
    distinct: dict[str, str] = {}
    for clue in found:
        distinct.setdefault(fold(clue), clue)
    _require_size(len(distinct))
    return ClueFile(tuple(distinct.values()), len(found) - len(distinct))


def write_clues(clues: Iterable[str]) -> str:
    """A clue that would be read as a comment or a bullet is put in quotes."""
    return "".join(
        f"{clue}\n" if _unwrapped(clue) == clue else '"' + clue.replace('"', '""') + '"\n'
        for clue in clues
    )


def _unwrapped(line: str) -> str:
    line = line.strip().strip(_EMPTY_CELLS)
    if quoted := _QUOTED.fullmatch(line):
        return quoted[1].replace('""', '"')
    if line.startswith("#"):
        return ""
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def _require_size(count: int) -> None:
    if count < FEWEST_CLUES:
        raise Refusal(
            "too_few_clues",
            Plural(
                "The file has {count} different clue, and a game needs {least}. "
                "Add more, one a line.",
                "The file has {count} different clues, and a game needs {least}. "
                "Add more, one a line.",
                count,
                least=FEWEST_CLUES,
            ),
        )
    if count > MOST_CLUES:
        raise TooLarge(
            "too_large",
            Plural(
                "The file has {count} clue, and a list may have {most}. Split it.",
                "The file has {count} clues, and a list may have {most}. Split it.",
                count,
                most=MOST_CLUES,
            ),
        )
