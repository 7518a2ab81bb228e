"""The disks of a Debian machine that passes for a Pi, with the last release installed."""

import shutil
from pathlib import Path

from tests.support.scratch_pi import REPO
from tests.system.downloads import bootstrap, kept, pip, run
from tests.system.needs import GPIOZERO, PI_ONLY, needs

RELEASED = "518bf1c"

_GUEST = Path(__file__).with_name("guest")
_SYSTEM = ["systemd-sysv", "udev", "dbus", "kmod", "linux-image-amd64", "sudo", "curl"]
_RADIOS = ["wpasupplicant", "hostapd", "iw", "iproute2", "nftables", "busybox"]
# The released installer asks for it on every Pi.
_RELEASED_NEEDS = ["python3-pil"]
_SMALL_INITRD = (
    'mkdir -p "$1/etc/initramfs-tools/conf.d" "$1/usr/share/initramfs-tools/modules.d"'
    ' && echo MODULES=list >"$1/etc/initramfs-tools/conf.d/small"'
    ' && printf "%s\\n" virtio_pci virtio_blk ext4 crc32c_generic'
    ' >"$1/usr/share/initramfs-tools/modules.d/small"'
)


def system_disk(release):
    """A folder with `vmlinuz`, `initrd.img` and `disk`."""
    packages = sorted({*_SYSTEM, *_RADIOS, *_RELEASED_NEEDS, *needs(64)[0]})
    options = ("--variant=apt", f"--setup-hook={_SMALL_INITRD}")
    debian = kept(
        f"debian-{release}",
        (packages, options),
        lambda root: bootstrap(root, release, "amd64", packages, *options),
    )

    def make(folder):
        root = folder / "root"
        run("cp", "--archive", debian, root)
        _make_a_pi(root, release)
        _install_released(root, release)
        for name in ("vmlinuz", "initrd.img"):
            shutil.copy(next(root.glob(f"boot/{name}-*-amd64")), folder / name)
        run("mkfs.ext4", "-q", "-d", root, folder / "disk", "4G")
        shutil.rmtree(root)

    files = [Path(__file__), *sorted(_GUEST.rglob("*"))]
    contents = [file.read_bytes() for file in files if file.is_file()]
    return kept(f"pi-{release}", (debian, GPIOZERO, contents), make)


def clone_disk(release, folder):
    """A disk with the working tree as `clone`, and the `wheels` that its installer will want."""
    files = folder / "files"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=REPO)
    for name in listed.split("\0"):
        if (REPO / name).is_file():
            (files / "clone" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(REPO / name, files / "clone" / name)
    shutil.copytree(_wheels(release, needs(64)[1]), files / "wheels")
    run("mkfs.ext4", "-q", "-d", files, folder / "clone-disk", "512M")
    return folder / "clone-disk"


def _wheels(release, requirements):
    return kept(
        f"wheels-{release}",
        requirements,
        lambda folder: pip("download", release, "amd64", "--dest", folder, *requirements),
    )


def _inside(root, script):
    """Runs in the root, apart from this machine's processes, mounts and network."""
    run(
        *("unshare", "--mount", "--net", "--pid", "--fork", f"--root={root}"),
        *("/usr/local/sbin/as-a-pi", "sh", "-ec", script),
        env={"PATH": "/usr/local/bin:/usr/sbin:/usr/bin", "SYSTEMD_OFFLINE": "1"},
    )


def _make_a_pi(root, release):
    shutil.copytree(_GUEST, root, dirs_exist_ok=True)
    # With no sources, the installer's apt-get succeeds only if all that it asks for is there.
    (root / "etc/apt/sources.list").write_text("")
    (root / "etc/resolv.conf").write_text("")
    (root / "etc/hostname").write_text("table\n")
    (root / "etc/hosts").write_text("127.0.0.1 localhost table\n")
    (root / "etc/fstab").write_text("/dev/vdb /mnt ext4 ro\n")
    for name in PI_ONLY:
        (root / "tmp" / name / "DEBIAN").mkdir(parents=True)
        (root / "tmp" / name / "DEBIAN/control").write_text(
            f"Package: {name}\nVersion: 2\nArchitecture: all\nMaintainer: none\n"
            "Description: stands in for Raspberry Pi OS's package\n"
        )
    modules = root / "tmp/python3-gpiozero/usr/lib/python3/dist-packages"
    pip("install", release, "amd64", "--no-compile", "--target", modules, GPIOZERO)
    _inside(
        root,
        f"""
        cd /tmp
        for name in {" ".join(PI_ONLY)}; do dpkg-deb --build $name; dpkg --install $name.deb; done
        chmod 600 /etc/NetworkManager/system-connections/*
        useradd --create-home pi
        systemctl enable test-agent test-radios
        systemctl mask hostapd apt-daily.timer apt-daily-upgrade.timer getty.target
        """,
    )


def _install_released(root, release):
    """Outside the emulator, where it takes a tenth of the time. Its service starts at boot."""
    clone = root / "srv/released"
    clone.mkdir()
    run("git", "archive", "--output", root / "tmp/released.tar", RELEASED, cwd=REPO)
    run("tar", "--extract", "--file", root / "tmp/released.tar", "--directory", clone)
    lines = (clone / "requirements.txt").read_text().splitlines()
    wheels = _wheels(release, [line for line in lines if not line.startswith("#")])
    shutil.copytree(wheels, root / "srv/wheels")
    _inside(root, "SUDO_USER=pi /srv/released/systemd/install.sh && rm -r /srv/wheels")
