"""The installer, run against a scratch root whose system programs are stand-ins."""

import configparser
import os
import re
import shutil
import subprocess
from pathlib import Path

import ifaddr
import pytest

from cli.service.settings import load_config
from hw.hotspot import current_hotspot
from tests.support.scratch_pi import BOOT_CONFIG, INSTALLER, REPO, ScratchPi

FALLBACK = REPO / "systemd/hotspot-fallback"


@pytest.fixture
def pi(tmp_path):
    return ScratchPi(tmp_path / "pi")


@pytest.mark.parametrize("release", ["bookworm", "trixie"])
def test_a_first_install_sets_everything_up(pi, release):
    pi.write("etc/os-release", f"VERSION_CODENAME={release}\n")
    done = pi.install()

    boot = pi.read("boot/firmware/config.txt")
    assert "dtparam=spi=on" in boot
    assert "dtparam=i2c_arm=on" in boot
    assert "[all]\ndtparam=i2c_arm_baudrate=400000\n" in boot
    assert "Reboot" in done.stdout
    assert "tallymate" in pi.read("etc/passwd").split()
    assert "usermod --append --groups tallymate,gpio,spi,i2c pi" in pi.calls
    assert pi.mode("var/lib/tallymate") == 0o2770
    config = load_config(pi.root / "etc/tallymate/config.toml")
    assert (config.data, config.port) == (Path("/var/lib/tallymate"), 80)
    assert "power-off" in pi.read("etc/polkit-1/rules.d/50-tallymate.rules")
    assert pi.calls[-2:] == [
        "systemctl enable --quiet tallymate.service",
        "systemctl restart tallymate.service",
    ]
    command = re.search(r"ExecStart=/(\S+)", pi.read("etc/systemd/system/tallymate.service"))
    assert os.access(pi.root / command[1], os.X_OK)
    assert not (pi.root / "etc/NetworkManager").exists()


def test_the_owners_commands_make_files_that_the_service_can_write(pi):
    pi.install()
    assert subprocess.check_output([pi.root / "usr/local/bin/tallymate"], text=True) == "0007\n"


def test_pins_come_from_apt_and_the_rest_from_the_pinned_file(pi):
    pi.install()
    assert any("python3-gpiozero python3-lgpio python3-spidev" in call for call in pi.calls)
    pinned = set((REPO / "requirements.txt").read_text().splitlines())
    installed = set(pi.root.with_suffix(".requirements").read_text().splitlines())
    assert [line.partition("==")[0] for line in pinned - installed] == ["gpiozero"]


def test_a_32_bit_system_takes_from_apt_what_has_no_wheel(pi):
    pi.install()
    packages, requirements = set(pi.apt_packages()), set(pi.requirements())
    pi.write("bits", "32\n")
    pi.install()
    left_out = {line.partition("==")[0] for line in requirements - set(pi.requirements())}
    assert left_out == {"pillow", "cbor2"}
    assert set(pi.apt_packages()) - packages == {"python3-pil", "python3-cbor2"}


def test_the_build_does_not_see_the_systems_python_packages(pi):
    """Bookworm's python3-packaging is 23.0, and setuptools needs 24.2 to read our licence."""
    pi.install()
    [build] = [call for call in pi.calls if call.endswith("/source")]
    assert "pip install" in build
    assert "--no-build-isolation" not in build


def test_running_it_again_keeps_data_and_settings_and_adds_nothing(pi):
    pi.install("--hotspot", "--country", "gb")
    pi.write("var/lib/tallymate/store", "scores")
    pi.write("etc/tallymate/config.toml", 'data = "/var/lib/tallymate"\nport = 8000\n')
    before, [old_build] = pi.files(), pi.builds()

    done = pi.install()

    assert pi.files() == before
    [new_build] = pi.builds()
    assert new_build != old_build
    assert "Reboot" not in done.stdout


@pytest.mark.parametrize("broken", ["apt-get", "python", "tallymate"])
def test_a_failed_upgrade_leaves_the_running_version(pi, broken):
    pi.install()
    builds = pi.builds()
    pi.write(f"broken/{broken}", "")

    done = pi.install(code=1)

    assert pi.builds() == builds == [(pi.root / "opt/tallymate/current").resolve()]
    assert not any(call.startswith("systemctl") for call in pi.calls)
    assert done.stderr.count("Stopped at") == 1


@pytest.mark.parametrize("options", [(), ("--hotspot", "--country", "US"), ("--uninstall",)])
def test_a_dry_run_changes_nothing(pi, options):
    if "--uninstall" in options:
        pi.install()
    before = sorted(pi.root.rglob("*")), pi.files()
    done = pi.install("--dry-run", *options)
    assert (sorted(pi.root.rglob("*")), pi.files()) == before
    assert pi.calls == []
    assert "tallymate.service" in done.stdout


@pytest.mark.parametrize("hotspot", ["--hotspot", "--hotspot-fallback"])
def test_uninstalling_keeps_only_games_and_settings(pi, hotspot):
    before = set(pi.files())
    pi.install(hotspot, "--country", "GB")
    pi.write("var/lib/tallymate/store", "scores")

    pi.install("--uninstall")

    assert "systemctl disable --quiet --now tallymate.service" in pi.calls
    kept = {"var/lib/tallymate/store", "etc/tallymate/config.toml", "country"}
    assert set(pi.files()) - before == kept
    assert pi.read("boot/firmware/config.txt").endswith(BOOT_CONFIG)
    pi.install("--uninstall")


def test_the_hotspot_has_one_password_that_the_qr_code_carries(pi, monkeypatch):
    profile_name = "etc/NetworkManager/system-connections/tallymate-hotspot.nmconnection"
    monkeypatch.setenv("TALLYMATE_HOTSPOT", str(pi.root / "etc/tallymate/hotspot"))
    pi.install("--hotspot", "--country", "gb")
    hotspot = current_hotspot()
    profile = configparser.ConfigParser()
    profile.read_string(pi.read(profile_name))

    assert pi.read("country") == "GB\n"
    assert (profile["wifi"]["mode"], profile["ipv4"]["method"]) == ("ap", "shared")
    name, password = profile["wifi"]["ssid"], profile["wifi-security"]["psk"]
    assert hotspot.qr_text == f"WIFI:T:WPA;S:{name};P:{password};;"
    assert len(password) == 12
    assert len(hotspot.qr_text) <= 53
    assert (pi.mode(profile_name), pi.mode("etc/tallymate/hotspot")) == (0o600, 0o640)
    assert not any(password in call for call in pi.calls)

    pi.install("--hotspot")
    assert current_hotspot() == hotspot
    pi.install("--no-hotspot")
    assert current_hotspot() is None
    assert not (pi.root / profile_name).exists()


def test_a_fallback_hotspot_waits_to_be_raised_and_survives_an_upgrade(pi, monkeypatch):
    profile = "etc/NetworkManager/system-connections/tallymate-hotspot.nmconnection"
    unit = pi.root / "etc/systemd/system/tallymate-hotspot.service"
    monkeypatch.setenv("TALLYMATE_HOTSPOT", str(pi.root / "etc/tallymate/hotspot"))
    pi.install("--hotspot-fallback", "--country", "GB")
    before = pi.files()
    pi.install()

    assert pi.files() == before
    assert "autoconnect=false" in pi.read(profile)
    assert "systemctl enable --quiet tallymate-hotspot.service" in pi.calls
    assert os.access(pi.root / re.search(r"ExecStart=/(\S+)", unit.read_text())[1], os.X_OK)
    for address, shown in (("192.168.1.20", False), ("10.42.0.1", True)):
        wifi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP(address, 24, "wlan0")])
        monkeypatch.setattr(ifaddr, "get_adapters", lambda wifi=wifi: [wifi])
        assert bool(current_hotspot()) == shown

    pi.install("--hotspot")
    assert "autoconnect=true" in pi.read(profile)
    assert not [name for name in pi.files() if "fallback" in name or unit.name in name]


@pytest.mark.parametrize(
    ("states", "raised_after"),
    [
        (["disconnected"] * 5 + ["connecting (prepare)"] * 20 + ["connected"], None),
        (["disconnected"], 30),
        (["connecting (configuring)"] * 20 + ["disconnected"], 40),
        (["connecting (need authentication)"], 90),
    ],
)
def test_the_fallback_gives_a_known_network_time(pi, states, raised_after):
    """The radio goes through `states`, two seconds each, and stays in the last."""
    pi.write("states", "".join(f"wifi:{state}\n" for state in states))
    programs = {
        "nmcli": '[ "$2" = up ] && echo raised || { echo ethernet:connected; head -n 1 states; }',
        "sleep": "echo slept; sed -i '1{$!d}' states",
    }
    for name, body in programs.items():
        pi.write(f"bin/{name}", f"#!/bin/sh\n{body}\n").chmod(0o755)
    path = {"PATH": f"{pi.root}/bin:{os.environ['PATH']}"}
    said = subprocess.check_output([FALLBACK], cwd=pi.root, env=path, text=True).splitlines()
    assert (2 * said.count("slept") if "raised" in said else None) == raised_after


@pytest.mark.parametrize(
    ("file", "text", "options", "code", "says"),
    [
        ("proc/device-tree/model", "Some laptop", (), 1, "make run"),
        ("etc/os-release", "VERSION_CODENAME=bullseye\n", (), 1, "Bookworm or Trixie"),
        ("country", "", ("--hotspot",), 1, "--country GB"),
        ("country", "", ("--hotspot-fallback",), 1, "--country GB"),
        ("country", "00", ("--hotspot",), 1, "--country GB"),
        ("country", "", ("--country", "Britain"), 2, "two-letter"),
        ("country", "", ("--hotpot",), 2, "no option --hotpot"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(pi, file, text, options, code, says):
    pi.write(file, text)
    before = pi.files()
    assert says in pi.install(*options, code=code).stderr
    assert pi.files() == before


def test_settings_without_a_data_folder_are_not_left_to_split_the_store(pi):
    pi.write("etc/tallymate/config.toml", '# data = "x"\nport = 80\n')
    assert 'data = "/var/lib/tallymate"' in pi.install(code=1).stderr
    assert pi.builds() == []


@pytest.mark.skipif(not shutil.which("shellcheck"), reason="needs shellcheck")
def test_shellcheck_finds_nothing():
    done = subprocess.run(["shellcheck", INSTALLER, FALLBACK], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
