"""The address of every page, taken from the app's own routes."""

from device.games.catalog import GAMES
from tests.support.browser import TERMINAL_TOKEN
from web.server.app import create_app
from web.server.context import WebContext

# Where to open each route that has a blank in it. A good code only leads on to the scoreboard.
FILLED_IN = {
    "/new/<name>": [f"/new/{name}" for name in GAMES],
    "/rules/<name>": [f"/rules/{name}" for name in GAMES],
    "/history/<int:number>": ["/history/1"],
    "/history/<int:number>/log": ["/history/1/log"],
    "/history/<int:number>/bgstats": [],
    "/j/<code>": ["/j/WRONG"],
    "/J/<code>": [],
}
NOT_PAGES = ("/api/", "/static/", "/data/export/", "/data/backup")


def page_paths(table, **parts):
    """Game 1 must exist."""
    rules = create_app(WebContext(table, TERMINAL_TOKEN, **parts)).url_map.iter_rules()
    routes = {rule.rule for rule in rules if "GET" in rule.methods}
    pages = sorted(route for route in routes if not route.startswith(NOT_PAGES))
    assert {"/", "/sim", "/stats", *FILLED_IN} <= set(pages)
    return [path for route in pages for path in FILLED_IN.get(route, [route])]
