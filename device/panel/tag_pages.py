"""Pages whose question is answered by a tap."""

from abc import abstractmethod

from device.panel.pages import Page
from device.store.tags import Tag
from device.table.table import Table
from device.tags.badges import look_up
from device.tags.readers import SeatedReader
from device.tags.scanned import uid_for
from hw.events import Scanned, Tapped

# One that was left open must not go on swallowing cards.
WAITS_MS = 60_000


class TagPage(Page):
    @abstractmethod
    def tapped(self, event: Tapped, reader: SeatedReader) -> bool:
        """Keep a tap from the game. A Refusal that it raises is shown."""


def uid_of(table: Table, event: Tapped) -> str:
    """Raises a Refusal for a typed number that is no tag's, or that could be two."""
    if not isinstance(event, Scanned):
        return event.uid
    with table.reading() as store:
        return uid_for(store, event.uid)


def tag_of(table: Table, event: Tapped) -> Tag | None:
    return look_up(table, uid_of(table, event))
