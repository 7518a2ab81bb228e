"""Whatever holds for every page. The games' own tests take the scoreboard through their states."""

import pytest
from playwright.sync_api import expect

from device.games.catalog import GAMES
from tests.support.browser import TERMINAL_TOKEN, assert_accessible, press, serve
from tests.support.records import COMMOTION
from tests.support.sim import simulated
from tests.support.tables import play
from web.server.app import create_app
from web.server.assets import asset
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


@pytest.fixture
def parts(table):
    with simulated(table) as parts:
        yield parts


@pytest.fixture
def server(table, parts):
    with serve(table, **parts) as serving:
        yield serving


def test_axe_finds_nothing_serious_on_any_route(phones, table, parts):
    rules = create_app(WebContext(table, TERMINAL_TOKEN, **parts)).url_map.iter_rules()
    routes = {rule.rule for rule in rules if "GET" in rule.methods}
    pages = sorted(route for route in routes if not route.startswith(NOT_PAGES))
    assert {"/", "/sim", "/stats", *FILLED_IN} <= set(pages)
    play(table, *COMMOTION)
    phone = phones.seat("Ann")
    assert phone.goto("/tags").status == 403
    assert_accessible(phone)
    phone.goto("/seats")
    press(phone, "Invite a teammate")
    expect(phone.locator(".qr")).to_be_visible()
    assert_accessible(phone)
    phone.goto(f"/j/{table.snapshot.table_state.seating.keeper_code}")
    for route in pages:
        for path in FILLED_IN.get(route, [route]):
            assert phone.goto(path).status == (403 if path == "/j/WRONG" else 200), path
            phone.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
            assert_accessible(phone)


def test_a_phone_is_not_told_what_to_type(phones, table):
    play(table, "new commotion A B", "park", "resume", "go", "out A")
    keeper = phones.keeper()
    expect(keeper.locator("#news")).to_contain_text("Game 1 is parked")
    expect(keeper.locator("#news")).not_to_contain_text("resume 1")
    keeper.evaluate("async path => (await import(path)).send('go')", asset("commands.js"))
    expect(keeper.locator("#toasts")).to_contain_text("Enter the counts, then score.")
    expect(keeper.locator("#toasts")).not_to_contain_text("`")
