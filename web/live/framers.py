"""What a stream sends for a snapshot. Making a frame changes nothing, so it can be made early."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from device.games.players import SPECTATOR, Actor
from device.table.own_parts import OwnPart
from device.table.snapshot import Snapshot
from web.live.regions import Layout
from web.live.renderer import Renderer
from web.live.views import ViewWriter
from web.server.callers import Credentials, Viewer

Plan = Callable[[Snapshot, Viewer], Layout]


class Framer(Protocol):
    @property
    def tells_of_every_move(self) -> bool:
        """Or else it says nothing of a move that only another seat can see."""
        ...

    def frame(self, snapshot: Snapshot) -> "tuple[bytes, Framer]":
        """An event or nothing, and the framer for a phone that has been sent it."""
        ...


def event(name: bytes, data: bytes) -> bytes:
    return b"event: %b\ndata: %b\n\n" % (name, data)


class ViewFramer(NamedTuple):
    views: ViewWriter
    credentials: Credentials
    tells_of_every_move: bool = True

    def frame(self, snapshot: Snapshot) -> tuple[bytes, Framer]:
        viewer = self.credentials.viewer(snapshot)
        return event(b"view", self.views.written(snapshot, viewer.actor, viewer.wording)), self


class PageFramer(NamedTuple):
    """Sends the regions that the phone lacks."""

    renderer: Renderer
    plan: Plan
    credentials: Credentials
    held: set[str]  # the digests of the phone's regions
    seen_at: int = -1
    actor: Actor = SPECTATOR
    part: OwnPart | None = None
    tells_of_every_move: bool = False

    def frame(self, snapshot: Snapshot) -> tuple[bytes, Framer]:
        if snapshot.seen_at == self.seen_at and snapshot.own_part(self.actor) is self.part:
            return b"", self  # another seat's own move, which makes nothing here stale
        viewer = self.credentials.viewer(snapshot)
        part = snapshot.own_part(viewer.actor)
        layout = self.plan(snapshot, viewer)
        regions = self.renderer.page(layout, snapshot, viewer)
        changed = b",".join([each.json for each in regions if each.digest not in self.held])
        held = {each.digest for each in regions}
        after = self._replace(held=held, seen_at=snapshot.seen_at, actor=viewer.actor, part=part)
        told = snapshot.seq, layout.json_name, viewer.wording.tag.encode(), changed
        data = b'{"seq":%d,"layout":%b,"lang":"%b","regions":{%b}}' % told
        return event(b"regions", data), after
