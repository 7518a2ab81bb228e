"""Runs `under_the_stand_in.py` in a process whose GPIO chip is `gpiochip.c`."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.mark.skipif(
    not (os.environ.get("CI") or (shutil.which("cc") and find_spec("lgpio"))),
    reason="needs a C compiler and lgpio, which has wheels for Linux up to Python 3.12",
)
def test_buttons_buzzer_and_encoder_work_on_the_real_lgpio(tmp_path):
    chip = tmp_path / "chip.so"
    flags = ("-shared", "-fPIC", "-pthread", "-Wall", "-U_FORTIFY_SOURCE")
    subprocess.run(["cc", *flags, "-o", chip, HERE / "gpiochip.c"], check=True)
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--noconftest", HERE / "under_the_stand_in.py"],
        env=os.environ | {"LD_PRELOAD": str(chip)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
