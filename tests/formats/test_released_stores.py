"""A store made by each released format, beside what it held then. Never make one again."""

import json
import shutil
from pathlib import Path

import pytest

from device.store.folder import Folder
from device.store.schema import FORMAT
from tests.support.contents import contents
from tests.support.tables import play, seeded_table

HERE = Path(__file__).parent


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_released_store_opens_whole_and_plays_on(data, version):
    data.mkdir()
    shutil.copy(HERE / f"format-{version}.sqlite3", Folder(data).store)
    expected = json.loads((HERE / f"format-{version}.json").read_text(encoding="utf-8"))
    with seeded_table(data) as table:
        assert table.snapshot.faults == {}
        assert json.loads(json.dumps(contents(table))) == expected
        for number, game in enumerate(expected["games"], 1):
            if game["entries"] > 1:
                play(table, "park", f"resume {number}", "undo", "redo")
