import sysconfig
from zipfile import ZipFile

from tests.support.installed import ROOT, build_wheel, install, play_simulated


def test_a_wheel_holds_every_file_and_plays_away_from_the_checkout(tmp_path):
    """The libraries are borrowed, to need no network. `make bench ONLY=install` fetches them."""
    wheel = build_wheel(tmp_path)
    files = {
        file.relative_to(ROOT).as_posix()
        for package in ("cli", "device", "hw", "web")
        for file in (ROOT / package).rglob("[!.]*")
        if file.is_file() and "__pycache__" not in file.parts and file.suffix != ".po"
    }
    with ZipFile(wheel) as archive:
        assert files - set(archive.namelist()) == set()
    tallymate = install(tmp_path / "venv", "--no-deps", "--no-index", wheel)
    packages = next((tmp_path / "venv/lib").glob("python*/site-packages"))
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    assert play_simulated(tallymate, tmp_path)["winners"] == ["A"]
