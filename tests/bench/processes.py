"""The servers that are measured, their twelve phones, and what Linux says of a process."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from tests.support.command import replies, running_table

PEER = "boardgame.io@0.50.2"
SEATS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]
_HERE = Path(__file__).parent


@contextmanager
def scratch():
    """On the checkout's disk, since /tmp may be memory."""
    with TemporaryDirectory(prefix=".bench-", dir=_HERE.parents[1]) as folder:
        yield Path(folder)


@contextmanager
def node_folder():
    """The peer, installed beside our scripts for it."""
    if not shutil.which("npm"):
        sys.exit("This benchmark needs Node.js 20 or later, with npm.")
    with TemporaryDirectory() as folder:
        shutil.copytree(_HERE / "node", folder, dirs_exist_ok=True)
        quietly = ["--silent", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run(["npm", "install", "--prefix", folder, *quietly, PEER], check=True)
        yield Path(folder)


def _in_production():
    return {**os.environ, "NODE_ENV": "production"}


@contextmanager
def _announcing(*command):
    """A server that prints its address."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=_in_production()
    ) as server:
        try:
            yield {"pid": server.pid, "url": server.stdout.readline().strip()}
        finally:
            server.kill()


def peer_server(node):
    return _announcing("node", node / "peer-server.cjs")


@contextmanager
def bare_server():
    with _announcing(sys.executable, _HERE / "bare.py") as server:
        yield server | {"stream": "/api/stream", "tokens": [None] * 12, "commands": [[None, ""]]}


def ask(running, path, body=None, headers=None):
    """The response and its body as sent. It has the terminal's rights unless `headers` is given."""
    headers = {"Authorization": f"Bearer {running.token}"} if headers is None else headers
    with closing(HTTPConnection(urlsplit(running.url).netloc, timeout=60)) as connection:
        connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        response = connection.getresponse()
        content = response.read()
    assert response.status == 200, (path, content)
    return response, content


@contextmanager
def tallymate_server(stream, *, rounds_played=3, watching=False):
    """The whole product, in a game of ten.

    The phones are ten seats, a keeper and a spectator, with twelve different views; or, if
    `watching`, twelve spectators who share one view as the peer's clients do.
    """
    counted = ["stall", *(f"count {name} 12 4" for name in SEATS)]
    with scratch() as data:
        played = [*counted, "score"] * rounds_played
        replies(data, f"new commotion {' '.join(SEATS)} target=9999", *played, *counted)
        with running_table(data, "--sim") as (process, running):
            joins = [{"code": running.code, "player": name} for name in SEATS]
            joins.append({"code": running.keeper_code})
            tokens = [json.loads(ask(running, "/api/join", each, {})[1])["token"] for each in joins]
            commands = [
                [token, f"count {name} {arena} 4"]
                for arena in range(13, 33)
                for name, token in zip(SEATS, tokens, strict=False)
            ]
            yield {
                "pid": process.pid,
                "url": running.url,
                "stream": stream,
                "tokens": [None] * 12 if watching else [*tokens, None],
                "commands": commands,
            }


def drive(node, servers, *, steps, warm_up=0, pause_ms=0):
    """For each server, the milliseconds from each command until twelve phones held it."""
    plan = {"servers": servers, "steps": steps, "warmUp": warm_up, "pauseMs": pause_ms}
    done = subprocess.run(
        ["node", node / "phones.cjs"],
        input=json.dumps(plan),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        env=_in_production(),
        timeout=900,
    )
    return json.loads(done.stdout)


def _field(pid, file, name):
    lines = Path(f"/proc/{pid}/{file}").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{name}:"))


def resident_mib(pid):
    return _field(pid, "status", "VmRSS") / 1024


def peak_mib(pid):
    return _field(pid, "status", "VmHWM") / 1024


def bytes_written(pid):
    return _field(pid, "io", "write_bytes")


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
