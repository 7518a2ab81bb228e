"""A scratch root for the installer, whose system programs are stand-ins."""

import os
import re
import stat
import subprocess
from pathlib import Path

REPO = Path(__file__).parents[2]
INSTALLER = REPO / "systemd/install.sh"
BOOT_CONFIG = "dtparam=audio=on\n[cm4]\notg_mode=1\n"

# Each logs its call, and fails if a file of its name is in /broken.
PREAMBLE = """#!/bin/sh
root={root}
name=$(basename "$0")
echo "$name $*" >>"$root.log"
[ ! -e "$root/broken/$name" ] || exit 1
"""
STAND_INS = {
    "apt-get": "",
    "chown": "",
    "systemctl": "",
    "usermod": "",
    "getconf": 'cat "$root/bits"',
    "getent": 'grep -qx "$2" "$root/etc/$1"',
    "groupadd": 'for last; do :; done; echo "$last" >>"$root/etc/group"',
    "useradd": 'for last; do :; done; echo "$last" >>"$root/etc/passwd"',
    "raspi-config": """
        config="$root/boot/firmware/config.txt"
        turn_on() { grep -qx "$1" "$config" || sed -i "1i $1" "$config"; }
        case "$2" in
            do_spi) turn_on dtparam=spi=on ;;
            do_i2c) turn_on dtparam=i2c_arm=on ;;
            do_wifi_country) echo "$3" >"$root/country" ;;
            get_wifi_country) cat "$root/country" ;;
        esac""",
    "python3": 'mkdir "$4/bin"; cp "$root/usr/bin/python" "$root/usr/bin/tallymate" "$4/bin"',
    "python": 'for last; do :; done; [ ! -f "$last" ] || cp "$last" "$root.requirements"',
    "tallymate": "umask",
}


class ScratchPi:
    def __init__(self, root):
        self.root = root
        self.write("proc/device-tree/model", "Raspberry Pi Zero 2 W Rev 1.0\0")
        self.write("etc/os-release", "VERSION_CODENAME=bookworm\n")
        self.write("bits", "64\n")
        self.write("etc/group", "gpio\nspi\ni2c\ninput\n")
        self.write("etc/passwd", "pi\n")
        self.write("boot/firmware/config.txt", BOOT_CONFIG)
        for name, body in STAND_INS.items():
            self.write(f"usr/bin/{name}", PREAMBLE.format(root=root) + body + "\n").chmod(0o755)

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def read(self, name):
        return (self.root / name).read_text()

    def mode(self, name):
        return stat.S_IMODE((self.root / name).stat().st_mode)

    def install(self, *options, code=0):
        """Runs the installer; `calls` is then what it asked of the system."""
        log = self.root.with_suffix(".log")
        log.write_text("")
        done = subprocess.run(
            [INSTALLER, "--root", self.root, *options],
            env=os.environ | {"SUDO_USER": "pi"},
            capture_output=True,
            text=True,
        )
        assert done.returncode == code, done.stdout + done.stderr
        self.calls = log.read_text().splitlines()
        return done

    def files(self):
        """Every file's text, with the build folder's random name left out."""
        return {
            re.sub(r"venv-\w+", "venv", str(path.relative_to(self.root))): path.read_text()
            for path in self.root.rglob("*")
            if path.is_file()
        }

    def builds(self):
        return list((self.root / "opt/tallymate").glob("venv-*"))

    def apt_packages(self):
        """What the last install asked apt for."""
        calls = [call.split()[2:] for call in self.calls if call.startswith("apt-get install")]
        return [word for call in calls for word in call if not word.startswith("-")]

    def requirements(self):
        """What the last install asked pip for."""
        lines = self.root.with_suffix(".requirements").read_text().splitlines()
        return [line for line in lines if line and not line.startswith("#")]
