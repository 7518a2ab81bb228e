"""A machine under QEMU with no network card, worked through a virtual serial port."""

import json
import os
import shlex
import subprocess
import time
from contextlib import contextmanager

PATIENCE_S = 900


class Machine:
    def __init__(self, process):
        self._process = process
        self.wait_for_boot()

    def attempt(self, script):
        """The status and the output of a shell script, run as root."""
        self._process.stdin.write(json.dumps(script) + "\n")
        self._process.stdin.flush()
        status, output, errors = self._read()
        return status, output.strip(), errors

    def run(self, script):
        status, output, errors = self.attempt(script)
        assert status == 0, f"{script}\n{output}\n{errors}\n{self.journal()}"
        return output

    def as_owner(self, script):
        """Runs it as the user who ran the installer, after a new login."""
        return self.run(f"runuser --login pi --command {shlex.quote(script)}")

    def until(self, script):
        deadline = time.monotonic() + PATIENCE_S
        while time.monotonic() < deadline:
            status, output, _ = self.attempt(script)
            if status == 0:
                return output
            time.sleep(5)
        return self.run(script)

    def journal(self):
        return self.attempt("journalctl -b -n 60 -u 'tallymate*' -u NetworkManager")[1]

    def wait_until_off(self):
        return self._process.wait(PATIENCE_S)

    def wait_for_boot(self):
        assert self._read() == "booted"

    def _read(self):
        line = self._process.stdout.readline()
        assert line, "The machine has stopped. Its console.log may say why."
        return json.loads(line)


@contextmanager
def booted(system, second_disk, folder):
    """Nothing that the machine writes is kept, so `system` serves again."""
    command = [
        *("qemu-system-x86_64", "-accel", "tcg", "-cpu", "Nehalem", "-m", "1024"),
        *("-nodefaults", "-nic", "none", "-display", "none"),
        *("-kernel", system / "vmlinuz", "-initrd", system / "initrd.img"),
        "-append",
        "root=/dev/vda rw console=ttyS0 quiet mitigations=off systemd.default_timeout_start_sec=900"
        " systemd.default_device_timeout_sec=900 systemd.condition-needs-update=0",
        *("-drive", f"file={system / 'disk'},format=raw,if=virtio,snapshot=on"),
        *("-drive", f"file={second_disk},format=raw,if=virtio,readonly=on"),
        *("-serial", f"file:{folder / 'console.log'}", "-device", "virtio-rng"),
        *("-device", "virtio-serial", "-chardev", "stdio,id=test,signal=off"),
        *("-device", "virtserialport,chardev=test,name=test"),
    ]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(folder)}, **pipes) as process:
        try:
            yield Machine(process)
        finally:
            process.kill()
