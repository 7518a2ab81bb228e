"""A phone in real WebKit: WebKitGTK on an X screen of its own, driven through WebDriver."""

import inspect
import json
import os
import re
import shutil
import signal
import socket
import struct
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager, suppress
from ctypes.util import find_library
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from PIL import Image

from tests.support.browser import PATIENCE_MS
from tests.support.waiting import until

# This is 127.0.0.1, spelled so that WebKit trusts it no more than a plain address on a LAN.
# The server's cookies work there, but document.cookie does not.
HOST = "[::ffff:127.0.0.1]"

_LIBRARY = "webkit2gtk-4.1"
# The browser inherits nothing else, so it meets no proxy and no desktop.
_ENVIRONMENT = {
    "LANG": "C.UTF-8",
    "GSETTINGS_BACKEND": "memory",
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "GIO_USE_NETWORK_MONITOR": "base",
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}
_KEYS = {"\n": "\ue006"}
# WebKit logs a stream that is cut off by leaving the page as an error of that page.
_ERROR = re.compile(r"CONSOLE (?:\w+ )?ERROR(?! EventSource cannot load)")
_PAINTED = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""


class WebKitError(Exception):
    """The driver refused a command, or a script threw."""


def require_webkit():
    missing = [name for name in ("WebKitWebDriver", "Xvfb", "setpriv") if not shutil.which(name)]
    if not find_library(_LIBRARY):
        missing.append(f"lib{_LIBRARY}")
    if missing:
        lack = f"WebKit cannot be driven without {', '.join(missing)}."
        if shutil.which("apt-get"):
            pytest.fail(f"{lack} `make tools` installs webkit2gtk-driver and xvfb.", pytrace=False)
        pytest.skip(lack)


@contextmanager
def webkit_phone(port, size, errors):
    """A blank phone for the server on `port`. Its console's errors join `errors` at the end."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(prefix="webkit-")))
        stack.callback(_read_log, home, errors)
        display = stack.enter_context(_screen(home, size))
        driver_port = stack.enter_context(_driver(home, display))
        yield WebKitPhone(f"http://{HOST}:{port}", driver_port, home, size)


class WebKitPhone:
    def __init__(self, url, driver_port, home, size):
        self._url, self._driver_port, self._home = url, driver_port, home
        program = f"{inspect.getsource(_browser)}\n_browser({find_library(_LIBRARY)!r}, *{size})"
        wanted = {
            "webkitgtk:browserOptions": {"binary": sys.executable, "args": ["-ISc", program]},
            "timeouts": {"script": PATIENCE_MS, "pageLoad": PATIENCE_MS},
        }
        self._session = "/session"
        self._session += "/" + self._ask("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def goto(self, path):
        self._ask("/url", url=self._url + path)

    def evaluate(self, function, argument=None):
        script = f"return ({function}\n)(arguments[0])"
        return self._ask("/execute/sync", script=script, args=[argument])

    def touch(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._ask("/actions", actions=[{"type": "pointer", "id": "finger", "actions": steps}])

    def type(self, text):
        keys = [_KEYS.get(each, each) for each in text]
        steps = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self._ask("/actions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def screenshot(self, path):
        """The driver's own call hangs, so this reads the X server's frame buffer, an XWD file."""
        self.evaluate(_PAINTED)
        dump = (self._home / "Xvfb_screen0").read_bytes()
        header = struct.unpack_from(">20I", dump)
        header_bytes, size, row_bytes, colours = header[0], header[4:6], header[12], header[19]
        pixels = dump[header_bytes + 12 * colours :]
        Image.frombytes("RGB", size, pixels, "raw", "BGRX", row_bytes).save(path)

    def _ask(self, command, **body):
        seconds = PATIENCE_MS / 1000 + 10  # the driver's own time-out says more
        with closing(HTTPConnection("127.0.0.1", self._driver_port, seconds)) as link:
            link.request("POST", self._session + command, json.dumps(body).encode())
            answer = link.getresponse()
            value = json.load(answer)["value"]
        if answer.status != 200:
            raise WebKitError(f"{value['error']}: {value['message']}")
        return value


def _browser(library, width, height):
    """A bare window around a web view. The driver runs this source as a program of its own.

    WebKit's MiniBrowser would not do: its toolbar is wider than a phone, and under a driver it
    browses privately, which silences the console.
    """
    from ctypes import CDLL, CFUNCTYPE, c_void_p

    webkit = CDLL(library)

    def call(name, *arguments):
        function = getattr(webkit, name)
        function.restype = c_void_p
        return c_void_p(function(*arguments))

    @CFUNCTYPE(c_void_p)
    def give_view():
        return view.value

    @CFUNCTYPE(None, c_void_p, c_void_p)
    def greet_driver(_context, address):
        session, about = c_void_p(address), call("webkit_application_info_new")
        call("webkit_automation_session_set_application_info", session, about)
        call("g_signal_connect_data", session, b"create-web-view", give_view, None, None, 0)

    call("gtk_init", None, None)
    # Pages see this as prefers-reduced-motion, which Chromium's phones ask for too.
    call("g_object_set", call("gtk_settings_get_default"), b"gtk-enable-animations", 0, None)
    context = call("webkit_web_context_get_default")
    call("webkit_web_context_set_automation_allowed", context, 1)
    call("g_signal_connect_data", context, b"automation-started", greet_driver, None, None, 0)
    kind = call("webkit_web_view_get_type")
    view = call("g_object_new", kind, b"is-controlled-by-automation", 1, None)
    settings = call("webkit_web_view_get_settings", view)
    call("webkit_settings_set_enable_write_console_messages_to_stdout", settings, 1)
    window = call("gtk_window_new", 0)
    call("gtk_window_set_default_size", window, width, height)
    call("gtk_container_add", window, view)
    call("gtk_widget_show_all", window)
    call("gtk_widget_grab_focus", view)
    call("webkit_web_view_load_uri", view, b"about:blank")
    call("gtk_main")


def _read_log(home, errors):
    log = (home / "log").read_text(errors="replace")
    print(log, end="")  # pytest shows it beside a failure
    errors.extend(filter(_ERROR.search, log.splitlines()))


@contextmanager
def _screen(home, size):
    """Xvfb picks a free display, and writes its number once it is ready."""
    told = home / "display"
    with told.open("wb") as file:
        command = ["Xvfb", "-displayfd", str(file.fileno()), "-fbdir", home, "-nolisten", "tcp"]
        command += ["-screen", "0", f"{size[0]}x{size[1]}x24", "-nocursor", "-noreset"]

        def is_ready():
            return told.read_text().endswith("\n")

        # Asked politely, it removes its socket.
        with _running(command, home, is_ready, signal.SIGTERM, pass_fds=[file.fileno()]):
            yield f":{told.read_text().strip()}"


@contextmanager
def _driver(home, display):
    # Bound but not listening, this keeps the port from other tests and still lets the driver in.
    with socket.socket() as reserved:
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]

        def is_ready():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        own = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display}
        with _running(command, home, is_ready, signal.SIGKILL, env=_ENVIRONMENT | own):
            yield port


@contextmanager
def _running(command, home, is_ready, ending, **more):
    """The program leads a group, which ends with the `with`, or with pytest if that is killed."""
    with (home / "log").open("ab") as log:
        process = subprocess.Popen(
            ["setpriv", "--pdeathsig", "TERM", *command],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            **more,
        )
    try:
        until(lambda: is_ready() or process.poll() is not None)
        assert process.returncode is None, f"{command[0]} did not start."
        yield
    finally:
        if process.returncode is None:  # once it is reaped, its id may be another's
            with suppress(ProcessLookupError):
                os.killpg(process.pid, ending)
            process.wait()
