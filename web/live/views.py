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
        self._members: dict[str, tuple[object, bytes]] = {}  # of the last public view

    def written(self, snapshot: Snapshot, actor: Actor) -> bytes:
        own = snapshot.own_part(actor)
        return b"{%b,%b" % (
            self._memo.get("public", snapshot, lambda: self._public(snapshot)),
            self._memo.get(actor, own, lambda: as_json(own.view)[1:]),
        )

    def _public(self, snapshot: Snapshot) -> bytes:
        earlier, members = self._members, {}
        for key, value in (*snapshot.public.items(), ("faults", snapshot.faults)):
            member = earlier.get(key)
            if member is None or member[0] is not value:
                member = value, as_json({key: value})[1:-1]
            members[key] = member
        self._members = members
        return b",".join([written for _, written in members.values()])
