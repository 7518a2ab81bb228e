"""Live pages for keepers whose regions also read the store."""

from collections.abc import Callable

from flask import Response, current_app

from device.table.table import Table
from web.live.hub import live
from web.live.regions import Layout
from web.server.access import current_credentials, require_keeper
from web.server.context import context

_SIGNED_OUT = Layout("signed out", ())


def keeper_page(template: str, lay_out: Callable[[Table], Layout], **more: object) -> Response:
    """`lay_out` is called once an app. A keeper who is signed out has the page taken away."""
    require_keeper()
    layouts: dict[str, Layout] = current_app.extensions.setdefault("keeper layouts", {})
    if template not in layouts:
        layouts[template] = lay_out(context().table)
    layout = layouts[template]
    return live().page(
        template,
        lambda snapshot, viewer: layout if viewer.actor.keeper else _SIGNED_OUT,
        current_credentials(),
        **more,
    )
