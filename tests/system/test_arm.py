"""Games on Debian's own Python for ARM, with the packages that the installer would choose."""

import subprocess

import pytest

from tests.support.installed import build_wheel, play_simulated
from tests.system.downloads import PYTHONS, bootstrap, kept, pip, run
from tests.system.needs import GPIOZERO, needs

pytestmark = pytest.mark.timeout(3600)

# The processors of a Pi 3 and a Pi 2. QEMU's default has instructions that a Pi lacks, among them
# the pointer signing that Trixie uses, which is slow to emulate.
ARCHITECTURES = {
    "arm64": (64, "qemu-aarch64-static -cpu cortex-a53"),
    "armhf": (32, "qemu-arm-static -cpu cortex-a7"),
}


def fetched(release, architecture, bits):
    """Debian's packages, only unpacked, and the libraries from pip."""
    packages, requirements = needs(bits)
    # On Trixie, base-files has the link from /lib, where a program looks for its loader.
    packages = ["base-files", *(name for name in packages if name.startswith("python3"))]
    root = kept(
        f"debian-{release}-{architecture}",
        packages,
        lambda root: bootstrap(root, release, architecture, packages, "--variant=extract"),
    )
    libraries = kept(
        f"libraries-{release}-{architecture}",
        (GPIOZERO, requirements),
        lambda into: pip(
            "install", release, architecture, "--target", into, GPIOZERO, *requirements
        ),
    )
    return root, libraries


@pytest.mark.parametrize("release", PYTHONS)
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_it_needs_no_compiler_and_plays_a_game(architecture, release, tmp_path):
    bits, emulator = ARCHITECTURES[architecture]
    root, libraries = fetched(release, architecture, bits)
    program = tmp_path / "program"
    pip("install", release, architecture, "--no-index", "--target", program, build_wheel(tmp_path))
    python = (
        f"env PYTHONPATH={program}:{libraries} PYTHONPYCACHEPREFIX={libraries}/compiled"
        f" PYTHONDONTWRITEBYTECODE= {emulator} -L {root} {root}/usr/bin/python3 -s"
    )
    pointer = subprocess.getoutput(
        f"{python} -c 'import struct; print(8 * struct.calcsize(\"P\"))'"
    )
    assert pointer == str(bits)
    tallymate = tmp_path / "tallymate"
    tallymate.write_text(f'#!/bin/sh\nexec {python} -m cli "$@"\n')
    tallymate.chmod(0o755)
    # The installer's own check. It also compiles the modules, before the start that is waited for.
    run(tallymate, "run", "--help", cwd=tmp_path)

    view = play_simulated(tallymate, tmp_path)

    assert view["winners"] == ["A"]
    assert [player["score"] for player in view["players"]] == [29, 10, -13, -23]
