"""Telling Tallymate's JSON from a BG Stats file, and naming what is wrong with either."""

import json
import re

from device.common.messages import Message
from device.files.remarks import Remarks
from device.games.refusal import Malformed, TooLarge
from device.records.importing import bgstats_file, own_json
from device.records.paper import Paper
from device.records.titles import Titles

_MOST_PARTS = 300_000  # lists and objects, each of which costs far more memory than its text
_MOST_VALUES = 1_200_000


def is_json(text: str) -> bool:
    return re.match(r'\s*(\{\s*["}]|\[\s*[{\]])', text) is not None


def read_json(text: str, titles: Titles, remarks: Remarks) -> list[Paper]:
    if text.count("{") + text.count("[") > _MOST_PARTS or text.count(",") > _MOST_VALUES:
        raise TooLarge("too_large", Message("The file has too many parts. Split it."))
    try:
        file = json.loads(text)
    except (ValueError, RecursionError) as error:
        why = Message(
            "The file's JSON is broken or cut short in line {line}. Export it again.",
            line=getattr(error, "lineno", 1),
        )
        raise Malformed("bad_json", why) from None
    match file:
        case {"plays": list(), "players": list(), "games": list()}:
            papers = bgstats_file.read(file, titles, remarks)
        case {"format": 1, "games": list(games)}:
            papers = own_json.read(games, titles, remarks)
        case {"uuid": _, "rounds": _}:  # as `tallymate games NUMBER --json` prints it
            papers = own_json.read([file], titles, remarks)
        case {"format": int(), "games": _}:
            why = Message("The file is from a newer Tallymate. Update this one, or use CSV.")
            raise Malformed("bad_json", why)
        case _:
            why = Message("The file is JSON, but not an export from Tallymate or BG Stats.")
            raise Malformed("bad_json", why)
    if not papers:
        raise Malformed("no_scores", Message("The file has no finished game that can be kept."))
    return papers
