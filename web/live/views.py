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
        def write_public() -> bytes:
            return as_json({**snapshot.public, "faults": snapshot.faults})[:-1]

        own = snapshot.own_part(actor)
        return b"%b,%b" % (
            self._memo.get("public", snapshot, write_public),
            self._memo.get(actor, own, lambda: as_json(own.view)[1:]),
        )
