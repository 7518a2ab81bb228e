"""Views as JSON. What is public is written once a language, and an own part as it changes."""

import json

from device.common.wording import ENGLISH, Wording
from device.games.players import Actor
from device.table.memo import Memo
from device.table.snapshot import Snapshot

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def as_json(value: object) -> bytes:
    return _encode(value).encode()


def view_at(seq: int, fields: bytes) -> bytes:
    return b'{"seq":%d,%b}' % (seq, fields)


class ViewWriter:
    def __init__(self) -> None:
        self._memo = Memo()

    def written(self, snapshot: Snapshot, actor: Actor, wording: Wording = ENGLISH) -> bytes:
        return view_at(snapshot.seq, self.fields(snapshot, actor, wording))

    def fields(self, snapshot: Snapshot, actor: Actor, wording: Wording) -> bytes:
        """All but `seq`, which is the only one that another seat's own move changes."""
        own, get = snapshot.own_part(actor), self._memo.get
        return b"%b,%b" % (
            get(wording, snapshot, lambda: self._public(snapshot, wording)),
            get((actor, wording), own, lambda: _as_fields(own.view, wording)),
        )

    def _public(self, snapshot: Snapshot, wording: Wording) -> bytes:
        rest = {**snapshot.for_viewers, "faults": snapshot.faults}
        del rest["seq"]
        return self._memo.get(("rest", wording), rest, lambda: _as_fields(rest, wording))


def _as_fields(part: object, wording: Wording) -> bytes:
    return as_json(wording.throughout(part))[1:-1]
