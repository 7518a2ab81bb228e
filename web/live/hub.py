"""What one app shares between its requests to keep phones up to date."""

from typing import cast

from flask import Response, current_app, render_template, request
from jinja2 import Environment

from device.table.table import Table
from web.live.framers import PageFramer, Plan, ViewFramer
from web.live.renderer import Renderer
from web.live.streams import stream_of
from web.live.views import ViewWriter
from web.server.callers import Credentials
from web.server.languages import rendering_in


class Live:
    def __init__(self, table: Table, templates: Environment) -> None:
        self._table = table
        self._renderer = Renderer(templates)
        self.views = ViewWriter()

    def view_stream(self, credentials: Credentials) -> Response:
        return stream_of(ViewFramer(self.views, credentials))

    def page(self, template: str, plan: Plan, credentials: Credentials, **more: object) -> Response:
        """A live page, or with `?live=` its stream: the regions that differ from those named."""
        snapshot = self._table.snapshot
        viewer = credentials.viewer(snapshot)
        rendering_in.set(viewer.wording)
        layout = plan(snapshot, viewer)
        # Templates are compiled at their first use. That must not fall in the middle of a game.
        if layout.behind:
            self._renderer.page(layout.behind, snapshot, viewer)
        regions = self._renderer.page(layout, snapshot, viewer)
        if "live" in request.args:
            held = set(request.args["live"].split("."))
            return stream_of(PageFramer(self._renderer, plan, credentials, held))
        view = snapshot.view(viewer.actor)
        play, lobby = snapshot.table_state.play, snapshot.table_state.lobby
        more |= {"rules": play and play.game, "lobby": lobby}
        return Response(
            render_template(template, layout=layout, regions=regions, view=view, **more)
        )


def live() -> Live:
    return cast(Live, current_app.extensions["live"])
