from contextlib import nullcontext

import pytest

from device.games.pad.files import shipped_files
from tests.support.command import running_table, tallymate
from tests.support.own_pads import CAFE, changed


@pytest.mark.parametrize("is_running", [False, True])
def test_a_pad_is_checked_imported_exported_and_deleted(data, tmp_path, is_running):
    def pads(*words, **more):
        return tallymate("pads", *words, "--data", data, **more)

    file = tmp_path / "cafe.toml"
    file.write_bytes(CAFE.replace("\n", "\r\n").encode("utf-16"))
    with running_table(data) if is_running else nullcontext():
        assert pads("export", "uno").stdout == shipped_files()["uno"]
        assert "Nothing was stored" in pads("check", file).stdout
        bad = pads("import", "-", stdin=changed("most = 9", "most = -1"))
        assert bad.returncode and 'Line 13, "most"' in bad.stderr
        added = pads("import", file).stdout
        assert "was added" in added and "new cafe" in added
        assert pads("list").stdout.startswith("cafe: Café Crème, your own\n")
        assert pads("export", "cafe").stdout == CAFE
        assert "was deleted" in pads("delete", "cafe").stdout
        gone = pads("export", "cafe")
        assert gone.returncode and "no pad called" in gone.stderr
