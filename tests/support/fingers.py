"""Phones that are worked the same way in Chromium and in WebKit. Import `open_phone` to use it."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import Error as ChromiumError

from tests.support.webkit import WebKitError, require_webkit, webkit_phone

SIZE = (360, 640)

_PAGE_LEFT = ("Execution context was destroyed", "before the unload event")
_TRIES = 5


class Phone:
    def __init__(self, engine):
        self._engine = engine

    def goto(self, path):
        self._engine.goto(path)

    def evaluate(self, function, argument=None):
        """What a JavaScript function gives, awaited. If the page leaves, the next one is asked."""
        for _ in range(_TRIES - 1):
            try:
                return self._engine.evaluate(function, argument)
            except (ChromiumError, WebKitError) as error:
                if not any(each in str(error) for each in _PAGE_LEFT):
                    raise
        return self._engine.evaluate(function, argument)

    def touch(self, x, y):
        """Press and let go at a point of the viewport. In both engines the pointer is a mouse."""
        self._engine.touch(x, y)

    def type(self, text):
        """Keys for the focused element. A newline is Enter."""
        self._engine.type(text)

    def screenshot(self, path):
        self._engine.screenshot(path)


class _ChromiumPhone:
    def __init__(self, page):
        self.goto, self.evaluate = page.goto, page.evaluate
        # touchscreen.tap can hang for good if the page reloads under it, as live pages do.
        self.touch, self.type = page.mouse.click, page.keyboard.type
        self.screenshot = lambda path: page.screenshot(path=path)


@pytest.fixture(params=["chromium", "webkit"])
def open_phone(request, server):
    """Opens a path on a new phone, with cookies of its own. A page's error fails the test."""
    if request.param == "chromium":
        phones = request.getfixturevalue("phones")
        yield lambda path: Phone(_ChromiumPhone(phones.spectator(path, size=SIZE)))
        return

    require_webkit()
    errors = []
    with ExitStack() as stack:

        def opened(path):
            phone = Phone(stack.enter_context(webkit_phone(server.port, SIZE, errors)))
            phone.goto(path)
            return phone

        yield opened
    assert not errors, "\n".join(errors)
