"""Debian roots and wheels, fetched from this machine's own package sources and kept for reuse."""

import hashlib
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import platformdirs

CACHE = Path(
    os.environ.get("TALLYMATE_SYSTEM_CACHE") or platformdirs.user_cache_path("tallymate-system")
)
PYTHONS = {"bookworm": "3.11", "trixie": "3.13"}
_WHEEL_MACHINES = {"amd64": "x86_64", "arm64": "aarch64", "armhf": "armv7l"}
_NEWEST_GLIBC = 36  # Bookworm's


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    return done.stdout


def kept(name, inputs, make):
    """The folder that `make(folder)` fills, made again only when `inputs` change."""
    folder = CACHE / f"{name}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:10]}"
    if not folder.exists():
        unfinished = CACHE / f"unfinished-{name}"
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir(parents=True)
        make(unfinished)
        unfinished.rename(folder)
    return folder


@cache
def debian_mirror():
    listed = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")
    assert listed, "apt lists no Debian mirror. Run apt-get update, on Debian."
    return listed.split()[0]


def bootstrap(root, release, architecture, packages, *options):
    """`mmdebstrap` into `root`. Each package is downloaded once, whichever root wants it."""
    debs = CACHE / "debs" / f"{release}-{architecture}"
    debs.mkdir(parents=True, exist_ok=True)
    archives = "/var/cache/apt/archives"
    hook = "extract" if "--variant=extract" in options else "customize"
    run(
        # Apart, so that a build that is cut off leaves nothing mounted in the cache.
        *("unshare", "--mount", "mmdebstrap", "--quiet", f"--architectures={architecture}"),
        f"--include={','.join(packages)}",
        *("--skip=download/empty", "--skip=essential/unlink", "--dpkgopt=force-unsafe-io"),
        f'--setup-hook=mkdir -p "$1{archives}" && cp -r {debs}/. "$1{archives}"',
        f'--{hook}-hook=cp -n "$1{archives}"/*.deb {debs}',
        *options,
        *(release, root, f"deb {debian_mirror()} {release} main"),
    )


def pip(command, release, architecture, *arguments):
    """pip on behalf of another machine. It takes only wheels, as a Pi with no compiler must."""
    machine = _WHEEL_MACHINES[architecture]
    platforms = [f"manylinux_2_{minor}_{machine}" for minor in range(_NEWEST_GLIBC, 16, -1)]
    run(
        *(sys.executable, "-m", "pip", command, "--quiet", "--no-deps", "--only-binary=:all:"),
        f"--python-version={PYTHONS[release]}",
        *(f"--platform={name}" for name in (*platforms, f"manylinux2014_{machine}")),
        *arguments,
    )
