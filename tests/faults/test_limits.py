"""Input far past each limit, given to processes that have less memory than it would take."""

import resource
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.support.command import COMMAND, replies, running_table

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")

CAP = 512 * 2**20  # thread stacks count towards it, so most of it is never resident
MIB = 2**20


def capped(process):
    resource.prlimit(process.pid, resource.RLIMIT_DATA, (CAP, CAP))


@pytest.mark.parametrize(
    "words", ["play", "tags import", "cards import", "clues import", "import --game notion"]
)
def test_an_endless_file_is_refused(data, words):
    command = [*COMMAND, *words.split(), "/dev/zero", "--data", data]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        capped(process)
        complaint = process.stderr.read()
    assert process.returncode == 1
    assert complaint and "Traceback" not in complaint and "Memory" not in complaint


def test_the_server_refuses_what_is_too_large_deep_or_frequent_and_plays_on(data):
    before = replies(data, "new commotion A B")[-1]["view"]
    with running_table(data, "--headless") as (process, running):
        capped(process)

        def status(path, body, **headers):
            with closing(HTTPConnection(urlsplit(running.url).netloc, timeout=60)) as link:
                link.request(
                    "POST", path, body, {"Authorization": f"Bearer {running.token}"} | headers
                )
                return link.getresponse().status

        assert status("/api/commands", b"", **{"Content-Length": str(4 * CAP)}) == 413
        assert {status("/api/commands", b" " * 7 * MIB) for _ in range(80)} == {413}
        assert status("/api/commands", b'{"line": "%b"}' % (b"go " * 5000)) == 413
        assert status("/api/commands", b"[" * 60_000) == 400
        for kind in ("tags", "cards", "clues", "games"):
            assert status(f"/api/import/{kind}", b"," * 7 * MIB) in {400, 409, 413}
        assert [status("/api/join", b'{"code": "WRONG"}') for _ in range(50)][-1] == 429
        assert running.request("/api/view") == before
        assert running.request("/api/commands", {"line": "go"})["ok"]
