"""A served table, and phones in a real browser. tests/conftest.py makes these fixtures."""

import os
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from web.server.context import WebContext
from web.server.listener import Server

TERMINAL_TOKEN = "the-terminal's-token"
# Not localhost, which browsers trust with more than they give a plain address on a LAN.
HOST = "tallymate.test"
PATIENCE_MS = 30_000

# The headless shell opens a phone for under a third of the CPU time that the full browser takes.
_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# In the full browser each window would load its address bar's pages. This list replaces
# Playwright's own, so it repeats those of Playwright's that matter here.
_FEATURES_OFF = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess", "AimEnabled"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "MediaRouter"),
    *("DestroyProfileOnBrowserClose", "OptimizationHints", "NetworkTimeServiceQuerying"),
)
_CHROMIUM_FLAGS = [
    f"--disable-features={','.join(_FEATURES_OFF)}",
    "--disable-gpu",
    # Fewer processes, and no optimising of scripts that run once. The last feature is Playwright's.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    "--js-flags=--max-opt=1",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
]
# A refused command and a dropped link are logged by the browser, and are not the page's errors.
_EXPECTED = ("net::ERR_", *(f"status of {status}" for status in (400, 401, 403, 409, 413, 429)))


def serve(table, *, port=0, **more):
    """A Server on loopback, for a `with`. `more` goes to WebContext, such as rig=."""
    return Server(WebContext(table, TERMINAL_TOKEN, **more), port=port)


@contextmanager
def chromium():
    path = os.environ.get("TALLYMATE_CHROMIUM") or next(
        filter(None, map(shutil.which, _CHROMIUMS)), None
    )
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=_CHROMIUM_FLAGS)
        try:
            yield launched
        finally:
            launched.close()


class Phones:
    """Opens pages, each on a phone of its own. Leaving the `with` fails on any console error."""

    def __init__(self, browser, table, port):
        self._browser, self._table, self._contexts = browser, table, []
        self.url = f"http://{HOST}:{port}"
        self.errors = []

    def __enter__(self):
        return self

    def __exit__(self, kind, *failure):
        for context in self._contexts:
            context.close()
        assert kind is not None or self.errors == [], self.errors

    def spectator(self, path="/", *, dark=False, size=(360, 640), scale=1, locale="en-US"):
        context = self._browser.new_context(
            base_url=self.url,
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce",
            has_touch=True,
            locale=locale,
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("console", self._hear)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.goto(path)
        return page

    def keeper(self, path="/", **looks):
        code = self._table.snapshot.table_state.seating.keeper_code
        page = self.spectator(f"/j/{code}?next={urlsplit(path).path}", **looks)
        if page.url != self.url + path:
            page.goto(path)
        return page

    def seat(self, name, **looks):
        """Scan the table's QR and tap a name."""
        page = self.spectator(f"/j/{self._table.snapshot.table_state.seating.code}", **looks)
        page.locator("#seat").get_by_role("button", name=name, exact=True).click()
        named = page.locator("#whoami", has_text=f"Playing as {name}")
        expect(named.or_(page.locator("#flip"))).to_be_attached()  # a hand covers the rest
        return page

    def _hear(self, message):
        if message.type == "error" and not any(each in message.text for each in _EXPECTED):
            self.errors.append(f"{urlsplit(message.location['url']).path}: {message.text}")


def caught_up(page, table):
    """Wait until a live page shows the table as it is now. It never hears of another's flip."""
    expect(page.locator("#live")).to_have_attribute("data-connected", "true")
    expect(page.locator("#live")).to_have_attribute("data-seq", str(table.snapshot.seq))
    page.wait_for_load_state()  # the game's own scripts load after the one that connects


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def open_tab(page, label):
    page.get_by_role("tab", name=label).click()


def unfold(page, label):
    """Playwright waits for a button to settle, but not for a summary."""
    page.locator("summary:not([aria-disabled])", has_text=label).click()


def in_front(page):
    """The drawer that was opened last."""
    return page.locator("dialog[open]").last


def open_drawer(page, *labels):
    """Press each button in turn, and return the drawer that the last one opened."""
    for depth, label in enumerate(labels):
        within = in_front(page) if depth else page
        within.get_by_role("button", name=label, exact=label == "More").first.click()
    return in_front(page)


def press_in_front(page, label):
    in_front(page).get_by_role("button", name=label, exact=True).click()


def key_in(page, keys):
    """On the keypad. A space is its OK, and < is Delete."""
    for key in keys:
        name = {" ": "OK", "<": "Delete", "-": "Plus or minus"}.get(key, key)
        page.locator(".keypad").get_by_role("button", name=name, exact=True).click()


def assert_accessible(page):
    """axe finds nothing serious, light or dark, and nothing sticks out sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    # Only colours differ in the dark. `region` is the slowest rule, and is never serious.
    in_the_light = {"rules": {"region": {"enabled": False}}}
    for scheme, rules in (("dark", {"runOnly": ["color-contrast"]}), ("light", in_the_light)):
        page.emulate_media(color_scheme=scheme)
        options = {"resultTypes": ["violations"], "preload": False, **rules}
        found = page.evaluate("async options => (await axe.run(options)).violations", options)
        serious = [
            (scheme, each["id"], [(node["html"], node["failureSummary"]) for node in each["nodes"]])
            for each in found
            if each["impact"] in {"serious", "critical"}
        ]
        assert serious == [], serious
    overflow = page.evaluate("document.documentElement.scrollWidth - innerWidth")
    assert overflow <= 0, f"The page is {overflow} px too wide."


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def server(table):
    with serve(table) as serving:
        yield serving


@pytest.fixture
def phones(browser, table, server):
    with Phones(browser, table, server.port) as opened:
        yield opened
