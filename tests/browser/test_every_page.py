"""Whatever holds for every page. The games' own tests take the scoreboard through their states."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, press, serve
from tests.support.records import COMMOTION
from tests.support.routes import page_paths
from tests.support.sim import simulated
from tests.support.tables import play
from web.server.assets import asset


@pytest.fixture
def parts(table):
    with simulated(table) as parts:
        yield parts


@pytest.fixture
def server(table, parts):
    with serve(table, **parts) as serving:
        yield serving


def test_axe_finds_nothing_serious_on_any_route(phones, table, parts):
    play(table, *COMMOTION)
    phone = phones.seat("Ann")
    assert phone.goto("/tags").status == 403
    assert_accessible(phone)
    phone.goto("/seats")
    press(phone, "Invite a teammate")
    expect(phone.locator(".qr")).to_be_visible()
    assert_accessible(phone)
    phone.goto(f"/j/{table.snapshot.table_state.seating.keeper_code}")
    for path in page_paths(table, **parts):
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
