"""Phones that are worked the same way in Chromium and in WebKit."""

from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import Error as ChromiumError

from tests.support.waiting import until
from tests.support.webkit import WebKitError, require_webkit, webkit_phone

SIZE = (360, 640)

_PAGE_LEFT = ("Execution context was destroyed", "before the unload event")
_TRIES = 5


# The middle of the control with that label, once a finger could press it.
_FIND = """(label) => {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const named = (each) => (each.ariaLabel ?? (each.querySelector(".name") ?? each).innerText)
    .trim().split("\\n")[0].toLowerCase();
  const all = [...front.querySelectorAll("button, a, summary, label")]
    .filter((each) => each.offsetWidth);
  const found = all.find((each) => named(each) === label.toLowerCase());
  const guarded = found?.control ?? found;
  if (!found || document.readyState !== "complete") return null;
  if (guarded.matches(":disabled, [aria-disabled]")) return null;
  found.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = found.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return found.contains(document.elementFromPoint(...middle)) ? middle : null;
}"""


class Phone:
    def __init__(self, engine):
        self._engine = engine
        self.taps = 0

    def tap(self, *labels):
        """Press each in turn, when it is in sight and has settled."""
        for label in labels:
            self.touch(*until(partial(self.evaluate, _FIND, label)))
            self.taps += 1

    def reads(self, text, where="body"):
        """Wait until the page shows these words."""
        shown = "(where) => document.querySelector(where)?.innerText ?? ''"
        until(lambda: text in " ".join(self.evaluate(shown, where).split()))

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
