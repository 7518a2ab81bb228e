import json
import select
import socket
import tempfile
from dataclasses import replace
from types import SimpleNamespace

import ifaddr
import pytest

from cli.access.running import Unreachable, find_running
from cli.service.addresses import Addresses
from tests.support.command import (
    PATIENCE_S,
    replies,
    running_table,
    started,
    tallymate,
    wait_for_table,
)
from tests.support.tags import uid
from tests.support.waiting import until


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


@pytest.fixture
def systemd():
    # Not under tmp_path, which can be too long for a socket's name.
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(f"{folder}/notify")
        listener.settimeout(PATIENCE_S)
        yield listener


def test_a_service_with_no_hardware_from_start_to_sigterm(data, systemd):
    env = {"NOTIFY_SOCKET": systemd.getsockname(), "WATCHDOG_USEC": "300000", "JOURNAL_STREAM": "1"}
    with running_table(data, env=env) as (process, running):
        assert [systemd.recv(99), systemd.recv(99)] == [b"READY=1", b"WATCHDOG=1"]
        assert {"url", "token", "code", "keeper_code", "pid"} <= set(
            json.loads((data / "run.json").read_text())
        )
        assert (data / "run.json").stat().st_mode & 0o777 == 0o600
        second = tallymate("run", "--host", "127.0.0.1", "--port", 0, "--data", data)
        assert (second.returncode, "already running" in second.stderr) == (1, True)
        view = replies(data, "new commotion A B", "out A", "count A 24 0", "count B 18 4", "score")
        assert view[-1]["view"]["faults"] == {}
        while select.select([systemd], [], [], 0)[0]:  # its queue is short, and full by now
            systemd.recv(99)
        process.terminate()
        until(lambda: systemd.recv(99) == b"STOPPING=1")
        assert process.wait(PATIENCE_S) == 0
        output, log = process.communicate()
    assert not (data / "run.json").exists()
    assert "Round 1: A +29 = 29, B +10 = 10." in log
    assert "Reader: " in log
    assert running.keeper_code not in output + log
    with pytest.raises(Unreachable):
        running.request("/api/view")


def test_join_follows_renewed_codes(data):
    with running_table(data) as (_, first):
        first.request("/api/commands", {"line": "renew"})
        until(lambda: find_running(data).code != first.code)
        now, shown = find_running(data), tallymate("join", "--data", data).stdout
    assert f"{now.url}/j/{now.code}" in shown
    assert now.keeper_code in shown
    assert "█" in shown


def test_no_web_answers_only_the_terminal_and_never_through_a_proxy(data, tmp_path, busy_port):
    (file := tmp_path / "tags.csv").write_text(f"uid;player\n{uid(1)};Zoë\n", "utf-16")
    proxy = dict.fromkeys(("http_proxy", "HTTP_PROXY"), f"http://127.0.0.1:{busy_port}")
    with running_table(data, "--no-web") as (_, running):
        stranger = replace(running, token="unknown")
        assert stranger.request("/api/view")["error"]["code"] == "terminal_only"
        assert running.request("/")["error"]["code"] == "not_found"
        assert "--no-web" in tallymate("join", "--data", data).stderr
        done = tallymate("tags", "import", file, "--data", data, env=proxy)
        assert done.stdout == "Imported 1 tag: 1 new.\n"
        assert f"{uid(1)},,,Zoë," in tallymate("tags", "export", "--data", data).stdout


def test_a_port_in_use_is_refused_with_the_fix(data, busy_port):
    done = tallymate("run", "--sim", "--port", busy_port, "--data", data)
    assert done.returncode == 1
    assert f"Port {busy_port} is in use" in done.stderr
    assert not (data / "run.json").exists()


def test_the_simulator_finds_a_port_and_keeps_demo_tags_out_of_real_data(data, tmp_path, busy_port):
    (settings := tmp_path / "config.toml").write_text(f"port = {busy_port}")
    env = {"XDG_DATA_HOME": str(tmp_path), "HOME": str(tmp_path), "TALLYMATE_CONFIG": str(settings)}
    with started("run", "--sim", env={**env, "TALLYMATE_DATA": str(data)}) as process:
        banner = [process.stdout.readline() for _ in range(5)]
        demo = wait_for_table(process, next(tmp_path.rglob("tallymate-demo")))
        assert banner[1].split()[-1] == f"{demo.url}/j/{demo.keeper_code}?next=/sim"
        assert demo.url.startswith("http://127.0.0.1:")
        assert demo.request("/api/view")["tagged_decks"] == {"Sun": 52, "Moon": 52}
    assert not data.exists()
    with running_table(data, "--sim") as (_, running):
        assert running.request("/api/view")["tagged_decks"] == {}


def test_the_terminal_follows_an_enrolment_on_the_reader(data):
    with (
        running_table(data, "--sim", "--headless") as (_, running),
        started("tags", "enrol", "deck", "Fox", "--data", data) as enrol,
    ):
        assert enrol.stdout.readline() == "Tap: Start (0 of 52 done)\n"
        running.request("/api/sim/tap", {"uid": uid(1)})
        assert enrol.stdout.readline().endswith("Tap: Red 2 (1 of 52 done)\n")
        running.request("/api/sim/tap", {"uid": uid(1)})
        assert enrol.stdout.readline().startswith("That tag is already")
        output, errors = enrol.communicate(f"s\n{uid(1)}\n{uid(2)}\ndone\n", PATIENCE_S)
    assert "already" in errors
    assert "Hold each tag" in errors
    assert output.splitlines()[-1].startswith(
        "Enrolled 2 tags. Deck Fox has no tag for red 2, red 4"
    )


def test_enrolling_with_no_table_says_that_the_reader_is_off(data):
    done = tallymate("tags", "enrol", "badge", "Ann", "--data", data, stdin=f"{uid(1)}\n")
    assert "the reader is off" in done.stderr
    assert done.stdout.endswith("Enrolled 1 tag.\n")


def test_addresses_follow_the_interfaces(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "192.168.1.20"}

    def adapters():
        return [
            SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in interfaces.items()
        ]

    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    monkeypatch.setattr(socket, "gethostname", lambda: "Table")
    addresses = Addresses("0.0.0.0", 80)
    assert addresses.for_phones() == [
        "http://192.168.1.20",
        "http://172.17.0.1",
        "http://table.local",
    ]
    interfaces["wlan0"] = "10.42.0.1"
    assert addresses.for_phones()[0] == "http://10.42.0.1"
    interfaces = {"lo": "127.0.0.1"}
    assert addresses.for_phones() == []
