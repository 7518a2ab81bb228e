"""The table's own language, for what everyone reads together."""

from device.common.languages import languages, wording_in
from device.common.wording import Wording
from device.store.store import Store

SETTINGS_KEY = "device"


def chosen_language(store: Store) -> str | None:
    """None until somebody has chosen one that this installation has."""
    language: str | None = store.meta.get(SETTINGS_KEY, {}).get("language")
    return language if language in languages() else None


def table_language(store: Store) -> str:
    return chosen_language(store) or "en"


def table_wording(store: Store) -> Wording:
    return wording_in(table_language(store))
