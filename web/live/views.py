"""Views as JSON. What is public is written once for all, and a viewer's own part as it changes."""

import json

from device.games.players import Actor
from device.table.memo import Memo
from device.table.snapshot import Snapshot

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def as_json(value: object) -> bytes:
    return _encode(value).encode()


class ViewWriter:
    def __init__(self) -> None:
        self._memo = Memo()

    def written(self, snapshot: Snapshot, actor: Actor) -> bytes:
        own = snapshot.own_part(actor)
        public = self._memo.get("public", snapshot, lambda: self._public(snapshot))
        return public + self._memo.get(actor, own, lambda: as_json(own.view)[1:])

    def _public(self, snapshot: Snapshot) -> bytes:
        rest = {**snapshot.for_viewers, "faults": snapshot.faults}
        del rest["seq"]
        written = self._memo.get("rest", rest, lambda: as_json(rest)[1:-1])
        return b'{"seq":%d,%b,' % (snapshot.seq, written)
