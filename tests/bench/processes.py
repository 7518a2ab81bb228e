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

from tests.bench.workloads import SEATS
from tests.support.command import running_table

PEER = ["boardgame.io@0.50.2", "node-persist@3.1.0"]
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
        subprocess.run(["npm", "install", "--prefix", folder, *quietly, *PEER], check=True)
        yield Path(folder)


def _in_production():
    return {**os.environ, "NODE_ENV": "production"}


@contextmanager
def peer_server(node, game, *, stored):
    """boardgame.io with one of the games in node/, in memory or `stored` in its FlatFile."""
    with scratch() as folder:
        command = ["node", node / "peer-server.cjs", game, *([folder] if stored else [])]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=_in_production()
        ) as server:
            try:
                yield {"pid": server.pid, "url": server.stdout.readline().strip(), "game": game}
            finally:
                server.kill()


def ask(running, path, body=None, headers=None):
    """The response and its body as sent. It has the terminal's rights unless `headers` is given."""
    headers = {"Authorization": f"Bearer {running.token}"} if headers is None else headers
    with closing(HTTPConnection(urlsplit(running.url).netloc, timeout=60)) as connection:
        connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        response = connection.getresponse()
        content = response.read()
    assert response.status == 200, (path, content)
    return response, content


def seat_tokens(running):
    """By name."""
    joins = {name: {"code": running.code, "player": name} for name in SEATS}
    return {name: _token(running, join) for name, join in joins.items()}


def _token(running, join):
    return json.loads(ask(running, "/api/join", join, {})[1])["token"]


@contextmanager
def tallymate_server(stream, workload, languages=("en",)):
    """The whole of `run --sim`, in one of the games of `workloads`."""
    with scratch() as data:
        moves = workload.prepare(data)
        with running_table(data, "--sim") as (process, running):
            seats = seat_tokens(running)
            keeper = _token(running, {"code": running.keeper_code}) if workload.keeper else None
            yield {
                "pid": process.pid,
                "url": running.url,
                "stream": stream,
                "sockets": workload.sockets,
                "languages": languages,  # the phones take them in turn
                "tokens": [*seats.values(), keeper, None],
                "commands": [[seats[name], line] for name, line in moves],
            }


def drive(node, servers, *, steps, warm_up=0, pause_ms=0):
    """For each server, in ms: the `times` until twelve phones held a command, and its `cpu`."""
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
