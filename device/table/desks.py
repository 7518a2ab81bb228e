"""A desk serves the table's commands that are not moves in a game: seats, tags, the library."""

from collections.abc import Mapping
from typing import Any, ClassVar

from device.games.commands import Command
from device.games.offers import Offer
from device.games.players import Actor
from device.games.protocol import Event, Verb, View
from device.games.refusal import Refusal
from device.store.store import Store
from device.table.renaming import Renaming
from device.table.table_state import TableState
from device.table.views import PublicView
from device.table.work import Work


class Desk:
    """Override what you need. All but `offers` run on the writer's thread, so keep them quick."""

    verbs: ClassVar[Mapping[str, Verb]] = {}
    # Unless this is set, `status` and `offers` are asked for again only when something other than
    # the journal has been written, or the game's seats, secrets or being over have changed.
    follows_moves: ClassVar[bool] = False

    def handle(self, work: Work, command: Command) -> None:
        """Serve one of `verbs`. After a write, call `work.announce` or `work.changed`."""
        raise NotImplementedError

    def observe(self, work: Work, events: tuple[Event, ...]) -> None:
        """Follow a game's new events, in the same transaction. Undo and redo come with none."""

    def follow_rename(self, work: Work, renaming: Renaming) -> None:
        """Carry a rename or a merge into whatever this desk keeps that holds names as text."""

    def refused(self, work: Work, command: Command, refusal: Refusal) -> None:
        """Hear of a game's refusal. Nothing written now is kept."""

    def status(self, store: Store, table_state: TableState) -> View:
        """Public fields for the view."""
        return {}

    def state_for_offers(self, state: Any, status: PublicView) -> Any:
        """The game's state as its offers should see it, given this desk's fields in `status`.

        It is for what the table keeps outside the journal. No command is judged by it.
        """
        return state

    def offers(self, table_state: TableState, status: PublicView, viewer: Actor) -> list[Offer]:
        """What this keeper or seat can do here now. `status` holds every desk's fields."""
        return []
