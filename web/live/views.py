"""Views as JSON. What is public is written once a language, and an own part as it changes."""

import json

from device.common.wording import ENGLISH, Wording
from device.games.players import Actor
from device.table.memo import Memo
from device.table.snapshot import Snapshot

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def as_json(value: object) -> bytes:
    return _encode(value).encode()


class ViewWriter:
    def __init__(self) -> None:
        self._memo = Memo()

    def written(self, snapshot: Snapshot, actor: Actor, wording: Wording = ENGLISH) -> bytes:
        own, get = snapshot.own_part(actor), self._memo.get
        public = get(wording, snapshot, lambda: self._public(snapshot, wording))
        return public + get(
            (actor, wording), own, lambda: as_json(wording.throughout(own.view))[1:]
        )

    def _public(self, snapshot: Snapshot, wording: Wording) -> bytes:
        rest = {**snapshot.for_viewers, "faults": snapshot.faults}
        del rest["seq"]
        written = self._memo.get(
            ("rest", wording), rest, lambda: as_json(wording.throughout(rest))[1:-1]
        )
        return b'{"seq":%d,%b,' % (snapshot.seq, written)
