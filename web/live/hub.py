"""What one app shares between its requests to keep phones up to date."""

from collections.abc import Callable
from typing import cast

from flask import Response, current_app, render_template, request
from jinja2 import Environment

from device.table.own_parts import OwnPart
from device.table.snapshot import Snapshot
from device.table.table import Table
from web.live.broadcast import event
from web.live.regions import Layout
from web.live.renderer import Renderer
from web.live.streams import stream_of
from web.live.views import ViewWriter
from web.server.callers import Credentials, Viewer

Plan = Callable[[Snapshot, Viewer], Layout]


class Live:
    def __init__(self, table: Table, templates: Environment) -> None:
        self._table = table
        self._renderer = Renderer(templates)
        self.views = ViewWriter()

    def view_stream(self, credentials: Credentials) -> Response:
        def frame(snapshot: Snapshot) -> bytes:
            return event(b"view", self.views.written(snapshot, credentials.viewer(snapshot).actor))

        return stream_of(frame)

    def page(self, template: str, plan: Plan, credentials: Credentials, **more: object) -> Response:
        """A live page, or with `?live=` its stream: the regions that differ from those named."""
        if "live" in request.args:
            return self._region_stream(plan, credentials, set(request.args["live"].split(".")))
        snapshot = self._table.snapshot
        viewer = credentials.viewer(snapshot)
        layout = plan(snapshot, viewer)
        regions = self._renderer.page(layout, snapshot, viewer)
        view = snapshot.view(viewer.actor)
        return Response(
            render_template(template, layout=layout, regions=regions, view=view, **more)
        )

    def _region_stream(self, plan: Plan, credentials: Credentials, held: set[str]) -> Response:
        shown: tuple[int, OwnPart | None] = -1, None
        name = b""

        def frame(snapshot: Snapshot) -> bytes:
            nonlocal held, shown, name
            viewer, changed = credentials.viewer(snapshot), b""
            part = snapshot.own_part(viewer.actor)
            if snapshot.seen_at != shown[0] or part is not shown[1]:
                layout, shown = plan(snapshot, viewer), (snapshot.seen_at, part)
                regions = self._renderer.page(layout, snapshot, viewer)
                changed = b",".join([each.json for each in regions if each.digest not in held])
                held, name = {each.digest for each in regions}, layout.json_name
            data = b'{"seq":%d,"layout":%b,"regions":{%b}}'
            return event(b"regions", data % (snapshot.seq, name, changed))

        return stream_of(frame)


def live() -> Live:
    return cast(Live, current_app.extensions["live"])
