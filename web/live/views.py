"""Views as JSON, each written out once however many phones share it."""

import json

from device.games.players import Actor
from device.table.snapshot import Snapshot

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def as_json(value: object) -> bytes:
    return _encode(value).encode()


class ViewWriter:
    def __init__(self) -> None:
        self._latest: tuple[Snapshot, bytes, dict[Actor, bytes]] | None = None

    def written(self, snapshot: Snapshot, actor: Actor) -> bytes:
        # No lock: a race only writes the same bytes twice.
        latest = self._latest
        if latest is None or latest[0] is not snapshot:
            latest = self._latest = snapshot, as_json(snapshot.public)[:-1], {}
        _, public, by_actor = latest
        if actor not in by_actor:
            view = snapshot.view(actor)
            own = {key: value for key, value in view.items() if key not in snapshot.public}
            by_actor[actor] = b"%b,%b" % (public, as_json(own)[1:])
        return by_actor[actor]
