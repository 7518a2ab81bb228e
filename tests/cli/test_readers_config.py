import re
from pathlib import Path

import pytest

from cli.service.settings import ConfigError, load_config

TWO = '[[readers]]\nkind = "rc522"\n[[readers]]\n'


def loaded(tmp_path, text):
    (path := tmp_path / "config.toml").write_text(text)
    return load_config(path).hardware


def test_each_reader_has_its_own_settings_over_the_shared_ones(tmp_path):
    text = f"[reader]\ngain_db = 48\n{TWO}spi_device = 1\nreset_pin = 14\nSeat = 2\ngain_db = 38\n"
    readers = loaded(tmp_path, f'{text}[[readers]]\nkind = "USB"').named_readers
    assert {name: (each.kind, each.seat, each.gain_db) for name, each in readers.items()} == {
        "reader 1": ("rc522", None, 48),
        "reader 2": ("rc522", 2, 38),
        "reader 3": ("usb", None, 48),
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TWO, "reader 1 and reader 2 have one spi_device"),
        (f"{TWO}spi_device = 1", "GPIO 25 is used by both reader 1's reset_pin and reader 2's"),
        (f"{TWO}spi_bus = 1\nreset_pin = 14", "GPIO 19 is used by both reader 2.s MISO line"),
        (f"{TWO}spi_device = 2", "number 2, spi_device is 2"),
        (f"{TWO}seat = 0", "number 2, seat is 0; it must be from 1 to 10"),
        (f'{TWO}seat = "1"', "number 2, seat must be a whole number"),
        (f"{TWO}sit = 1", "number 2, there is no setting 'sit'"),
        (f'{TWO}kind = "pn532"', "must be one of rc522, usb"),
        (f'{TWO}kind = "usb"\nport = "left"', "write it as `tallymate doctor` does"),
        ('[readers]\nkind = "usb"', "in double brackets"),
        ("readers = [1]", "number 1, settings are wanted"),
        ("[reader]\nseat = 1", r"seat belongs under \[\[readers"),
        ('[[readers]]\nkind = "usb"\n' * 17, "16 at most"),
    ],
)
def test_a_mistake_names_its_reader(tmp_path, text, cause):
    with pytest.raises(ConfigError, match=cause):
        loaded(tmp_path, text)


def test_the_guides_examples_load(tmp_path):
    guide = (Path(__file__).parents[2] / "docs/building/readers.md").read_text(encoding="utf-8")
    examples = re.findall(r"(?s)```toml\n(.*?)```", guide)
    assert [len(loaded(tmp_path, each).readers) for each in examples] == [3, 4]
