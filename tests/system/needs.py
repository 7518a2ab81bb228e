"""What this tree's installer asks of apt and of pip, learnt by running it on a scratch root."""

import re
import tempfile
from functools import cache
from pathlib import Path

from tests.support.scratch_pi import REPO, ScratchPi

# Raspberry Pi OS has these from an archive of its own. Debian has no lgpio, and an older gpiozero.
PI_ONLY = ("python3-gpiozero", "python3-lgpio")
GPIOZERO = re.search(r"(?m)^gpiozero==\S+", (REPO / "requirements.txt").read_text())[0]


@cache
def needs(bits):
    """Debian's packages and pip's requirements, for a system of 32 or 64 bits."""
    with tempfile.TemporaryDirectory() as folder:
        pi = ScratchPi(Path(folder, "pi"))
        pi.write("bits", f"{bits}\n")
        pi.install("--hotspot-fallback", "--country", "GB")
        return sorted(set(pi.apt_packages()) - set(PI_ONLY)), pi.requirements()
