"""One table's life under a real systemd: upgraded, crashed, taken to a friend's, and shut down.

A boot is slow, so the steps share a machine and each starts where the last one ended.
"""

import json
import shlex

import pytest

from tests.support.scripts import BASE_ROUND
from tests.system.downloads import PYTHONS
from tests.system.image import clone_disk, system_disk
from tests.system.machine import booted

pytestmark = pytest.mark.timeout(3600)

TOTALS = [29, 10, -13, -23]
SETTINGS = "/etc/tallymate/config.toml"
MAIN_PID = "systemctl show --value --property MainPID tallymate"
WIFI = "nmcli --terse --fields NAME connection show --active | grep -v '^lo$'"
PYTHON = "/opt/tallymate/current/bin/python"


@pytest.fixture(scope="module", params=PYTHONS)
def machine(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with booted(system_disk(request.param), clone_disk(request.param, folder), folder) as machine:
        yield machine


def install(machine, options):
    return machine.run(
        f"SUDO_USER=pi unshare --mount as-a-pi /mnt/clone/systemd/install.sh {options}"
    )


def play(machine, *lines):
    machine.as_owner(f"printf '%s\\n' {shlex.join(lines)} | tallymate play")


def totals(machine, phone="curl", address="127.0.0.1"):
    view = json.loads(machine.until(f"{phone} --silent --fail http://{address}/api/view"))
    return [player["score"] for player in view["players"]]


def python_as(user):
    """The start of a command that runs Python with the service's own code."""
    return f"cd /; runuser -u {user} -- env TALLYMATE_POWER_OFF=1 {PYTHON} -c"


def wifi_code(machine):
    code = "from hw.hotspot import current_hotspot as now; print(now() and now().qr_text)"
    return machine.run(f"{python_as('tallymate')} '{code}'")


def press(machine, button):
    """A power button of the Device page, so that the service asks logind from its sandbox."""
    token = json.loads(machine.until("cat /var/lib/tallymate/run.json"))["token"]
    machine.run(
        f"curl --silent --fail-with-body --header 'Authorization: Bearer {token}'"
        f" --json {{}} http://127.0.0.1/api/device/{button}"
    )


def hotspot_decided(machine):
    ended = machine.until("journalctl -b -u tallymate-hotspot | grep -E 'Deactivated|Failed with'")
    assert "Failed" not in ended, machine.journal()
    return machine.run(WIFI)


def test_the_released_version_starts_at_boot_and_keeps_score(machine):
    machine.until("systemctl is-active tallymate")
    game = "new commotion A B C D"
    play(machine, f"{game} target=20", *BASE_ROUND, game, *BASE_ROUND)
    assert totals(machine) == TOTALS


def test_an_upgrade_keeps_the_games_and_the_settings(machine):
    machine.run(f"echo '# Mine.' >>{SETTINGS}")
    settings, pid = machine.run(f"cat {SETTINGS}"), machine.run(MAIN_PID)
    finished = machine.as_owner("tallymate export").splitlines()

    install(machine, "--hotspot-fallback")

    assert machine.run(MAIN_PID) not in (pid, "0")
    assert machine.run("ls -d /opt/tallymate/venv-* | wc -l") == "1"
    machine.run(
        "diff -rq -x __pycache__ /mnt/clone/hw /opt/tallymate/current/lib/*/site-packages/hw"
    )
    assert machine.run(f"cat {SETTINGS}") == settings
    assert totals(machine) == TOTALS
    # Later versions add columns on the right.
    rows = zip(finished, machine.as_owner("tallymate export").splitlines(), strict=True)
    assert len(finished) == 5 and all(new.startswith(old) for old, new in rows)


def test_the_service_is_not_root_and_its_sandbox_lets_the_bus_through(machine):
    pid = machine.run(MAIN_PID)
    assert machine.run(f"stat --format %U /proc/{pid}") == "tallymate"
    assert "/dev/i2c-1" in machine.run(f"ls -l /proc/{pid}/fd")
    assert machine.run("curl --silent --fail http://127.0.0.1/").startswith("<!")


def test_a_killed_service_comes_back_with_the_last_score(machine):
    play(machine, "new commotion D C B A", *BASE_ROUND)
    pid = machine.run(MAIN_PID)
    machine.run("systemctl kill --signal KILL tallymate")
    assert totals(machine) == TOTALS[::-1]
    assert machine.run(MAIN_PID) != pid


def test_at_home_it_joins_the_known_wifi(machine):
    machine.run("touch /etc/at-home")
    press(machine, "restart")
    machine.wait_for_boot()
    assert hotspot_decided(machine) == "home"
    assert wifi_code(machine) == "None"
    assert totals(machine) == TOTALS[::-1]


def test_away_it_raises_its_hotspot_and_a_phone_reads_the_scores(machine):
    machine.run("rm /etc/at-home")
    press(machine, "restart")
    machine.wait_for_boot()
    assert hotspot_decided(machine) == "tallymate-hotspot"
    name, password = machine.run("cat /etc/tallymate/hotspot").splitlines()
    assert wifi_code(machine) == f"WIFI:T:WPA;S:{name};P:{password};;"

    phone = "ip netns exec phone"
    machine.run(
        f"wpa_passphrase {name} {password} >/run/phone.conf;"
        f" {phone} wpa_supplicant -B -i wlan2 -c /run/phone.conf"
    )
    machine.until(f"{phone} iw wlan2 link | grep Connected")
    lease = machine.until(f"{phone} busybox udhcpc -i wlan2 -n -q -s /bin/true 2>&1")
    address = lease.partition("lease of ")[2].split()[0]
    machine.run(f"{phone} ip address add {address}/24 dev wlan2")
    assert totals(machine, f"{phone} curl", "10.42.0.1") == TOTALS[::-1]
    assert "http://10.42.0.1" in machine.as_owner("tallymate join")


def test_the_service_has_logged_no_traceback(machine):
    log = machine.run("journalctl --unit tallymate")
    # Three boots, the upgrade and the kill. Any other start would follow a crash.
    assert log.count("Started") == 5 and "Traceback" not in log, log


def test_polkit_lets_the_services_user_and_no_other_shut_down(machine):
    shut_down = "'from hw.power import shut_down; shut_down()'"
    errors = machine.attempt(f"{python_as('nobody')} {shut_down}")[2]
    assert "would not shut down" in errors and "TimeoutExpired" not in errors
    press(machine, "shutdown")
    assert machine.wait_until_off() == 0
