import re
import subprocess
import sys
from pathlib import Path

import pytest

from cli.service import settings
from cli.service.settings import Config, ConfigError, load_config

CLEAN = """\
data = "/srv/café"
port = 8000

[display]
panel = "sh1106"

[buttons]
ok = 5
seats = [6, 12]
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "config.toml"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace(" ", "\xa0").encode(),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("sh1106", "SH1106").replace("ok", "OK").replace("[d", "[D").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(path, saved):
    path.write_bytes(saved)
    read = load_config(path)
    assert (read.data, read.port, read.hardware.display.panel) == (
        Path("/srv/café"),
        8000,
        "sh1106",
    )
    assert (read.hardware.buttons.ok, read.hardware.buttons.seats) == (5, (6, 12))


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("port = ", "not valid TOML"),
        ("\n\nhost = localhost", "line 3"),
        ("host = “x”", "straight quotes"),
        ("prot = 80", "Did you mean port?"),
        ("[dispaly]", "Did you mean [display]?"),
        ("[display]\npanle = 1", "Did you mean panel?"),
        ("[buzzer]\nport = 80", "port belongs at the top"),
        ('panel = "sh1106"', "belongs under [display]"),
        ("[buzzer]\nxyz = 1", "kind, pin"),
        ("reader = false", "reader is a section"),
        ('port = "80"', "port must be a whole number"),
        ("port = true", "port must be a whole number"),
        ("port = 70000", "from 0 to 65535"),
        ("port = 1\nPort = 2", "set twice"),
        ('data = ""', "data is empty"),
        ('data = "C:\\table"', "control character"),
        ('[display]\npanel = "lcd"', "ssd1306, sh1106, ssd1309"),
        ("[display]\naddress = 0x78", "0x78 is 0x3C"),
        ('[buttons]\nseats = ["5"]', "list of GPIO numbers"),
        ("[buttons]\nup = 40", "not a place on the header"),
        ("[buttons]\nup = 22", "GPIO 22 is used by both buttons.up and buttons.ok"),
        ("[buttons]\nup = 10", "the reader's MOSI line and buttons.up"),
        ("[buzzer]\npin = 12", "buttons.seats (Seat 3) and buzzer.pin"),
        ("[reader]\npoll_ms = 0", "reader.poll_ms is 0"),
        pytest.param("port = 0x" + "F" * 9000, "port is far too large", id="huge"),
        pytest.param("a = " + "[" * 9000, "nest", id="deep"),
        pytest.param("#" * 70_000, "at most 64 KB", id="long"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(path, text, says):
    path.write_text(text, encoding="utf-8")
    with pytest.raises(ConfigError) as refusal:
        load_config(path)
    assert str(refusal.value).startswith(f"{path}: ")
    assert says in str(refusal.value).removeprefix(str(path))


def test_a_part_that_is_off_frees_its_pins(path):
    path.write_text("[reader]\nenabled = false\n[buttons]\nup = 10\n")
    assert load_config(path).hardware.buttons.up == 10


def test_a_relative_data_folder_is_beside_the_file(path):
    path.write_text('data = "games"')
    assert load_config(path).data == path.parent / "games"


def test_the_named_file_comes_before_the_machines_and_that_before_the_users(tmp_path, monkeypatch):
    user, machine, named = (tmp_path / name for name in ("config.toml", "machine", "named"))
    monkeypatch.delenv("TALLYMATE_CONFIG", raising=False)
    monkeypatch.setattr(settings, "MACHINE_FILE", machine)
    monkeypatch.setattr("platformdirs.user_config_path", lambda _: tmp_path)
    assert load_config() == Config()
    for file in (user, machine):
        file.touch()
        assert load_config().path == file
    monkeypatch.setenv("TALLYMATE_CONFIG", str(named))
    with pytest.raises(ConfigError, match="no such file"):
        load_config()
    named.touch()
    assert load_config().path == named


def test_loading_it_imports_no_driver():
    code = "import sys, cli.service.settings; print({'PIL', 'gpiozero', 'luma'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_guide_lists_every_setting_with_its_default(path):
    guide = (Path(__file__).parents[2] / "docs/building/settings.md").read_text(encoding="utf-8")
    table = guide.partition("| Setting | Default |")[2].partition("\n\n")[0]
    rows = dict(re.findall(r"(?m)^\| `(\S+)` \| (?:`(.+?)` )?\|", table))
    assert set(rows) == set(settings.SETTINGS)
    path.write_text("".join(f"{key} = {value}\n" for key, value in rows.items() if value))
    assert load_config(path) == Config(path=path)
