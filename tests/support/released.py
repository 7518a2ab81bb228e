"""The stores in tests/formats, as the releases that made them left them."""

import json
import shutil
from pathlib import Path

from device.store.folder import Folder

_HOME = Path(__file__).parents[1] / "formats"
STORES = sorted(_HOME.glob("format-*.sqlite3"))


def released(name):
    return _HOME / f"{name}.sqlite3"


def install(store, data):
    data.mkdir()
    return shutil.copy(store, Folder(data).store)


def held_by(store):
    return json.loads(store.with_suffix(".json").read_text(encoding="utf-8"))
