import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from cli.service.settings import load_config
from hw.settings import HardwareSettings

SYSTEMD = Path(__file__).parents[2] / "systemd"
UNIT = SYSTEMD / "tallymate.service"

needs_systemd = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")


def analyze(*arguments):
    done = subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@needs_systemd
def test_the_unit_verifies(tmp_path):
    # Verifying needs the program to exist, and here it is not installed.
    copy = tmp_path / UNIT.name
    copy.write_text(re.sub(r"(?<=ExecStart=)\S+", sys.executable, UNIT.read_text()))
    assert UNIT.name not in analyze("verify", copy)


@needs_systemd
def test_the_exposure_is_low():
    report = analyze("security", "--offline=true", UNIT)
    assert float(re.search(r"Overall exposure level for \S+ ([\d.]+)", report)[1]) <= 3.5


def test_the_hardening_leaves_the_pins_within_reach():
    lines = UNIT.read_text().splitlines()
    assert {f"DeviceAllow=char-{kind} rw" for kind in ("gpiochip", "spi", "i2c", "input")} <= set(
        lines
    )
    assert "SupplementaryGroups=gpio spi i2c input" in lines
    hiding = ("PrivateDevices", "PrivateUsers", "ProcSubset", "DynamicUser")
    assert not [line for line in lines if line.startswith(hiding)]


def test_the_defaults_shown_in_the_settings_file_are_the_real_ones(tmp_path):
    path = tmp_path / "config.toml"
    path.write_text(re.sub(r"(?m)^#(?=\w)", "", (SYSTEMD / "config.toml").read_text()))
    config = load_config(path)
    assert config == replace(load_config(SYSTEMD / "config.toml"), path=path)
    assert config.hardware == HardwareSettings()
