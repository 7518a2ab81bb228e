"""What a stream sends for a snapshot. Making a frame changes nothing, so it can be made early."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from device.games.players import SPECTATOR, Actor
from device.table.own_parts import OwnPart
from device.table.snapshot import Snapshot
from web.live.regions import Layout
from web.live.renderer import Renderer
from web.live.views import ViewWriter, view_at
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


class Shown(NamedTuple):
    """What a phone's last frame was made from."""

    seen_at: int = -1
    actor: Actor = SPECTATOR
    part: OwnPart | None = None

    @classmethod
    def of(cls, snapshot: Snapshot, actor: Actor) -> "Shown":
        return cls(snapshot.seen_at, actor, snapshot.own_part(actor))

    def holds_in(self, snapshot: Snapshot) -> bool:
        """Whether all that has happened since is other seats' own moves."""
        return snapshot.seen_at == self.seen_at and snapshot.own_part(self.actor) is self.part


class ViewFramer(NamedTuple):
    """Sends the whole view."""

    views: ViewWriter
    credentials: Credentials
    fields: bytes = b""
    shown: Shown = Shown()
    tells_of_every_move: bool = True

    def frame(self, snapshot: Snapshot) -> tuple[bytes, Framer]:
        after = self if self.shown.holds_in(snapshot) else self._following(snapshot)
        return event(b"view", view_at(snapshot.seq, after.fields)), after

    def _following(self, snapshot: Snapshot) -> "ViewFramer":
        actor, _, wording = self.credentials.viewer(snapshot)
        fields = self.views.fields(snapshot, actor, wording)
        return ViewFramer(self.views, self.credentials, fields, Shown.of(snapshot, actor))


class PageFramer(NamedTuple):
    """Sends the regions that the phone lacks."""

    renderer: Renderer
    plan: Plan
    credentials: Credentials
    held: set[str]  # the digests of the phone's regions
    shown: Shown = Shown()
    tells_of_every_move: bool = False

    def frame(self, snapshot: Snapshot) -> tuple[bytes, Framer]:
        if self.shown.holds_in(snapshot):
            return b"", self
        viewer = self.credentials.viewer(snapshot)
        layout = self.plan(snapshot, viewer)
        regions = self.renderer.page(layout, snapshot, viewer)
        changed = b",".join([each.json for each in regions if each.digest not in self.held])
        held = {each.digest for each in regions}
        after = self._replace(held=held, shown=Shown.of(snapshot, viewer.actor))
        told = snapshot.seq, layout.json_name, viewer.wording.tag.encode(), changed
        data = b'{"seq":%d,"layout":%b,"lang":"%b","regions":{%b}}' % told
        return event(b"regions", data), after
