"""All that the writer holds in memory. Each part can be loaded again from the store."""

from dataclasses import dataclass, replace
from functools import cached_property

from device.games.players import TERMINAL, Actor, Names
from device.store.store import Store
from device.table.lobby import Lobby
from device.table.log import LogLine, label, tell
from device.table.play import Play, replay
from device.table.seating import Seating
from device.table.tools.poll import Poll

NEWS_KEPT = 6
_NEWS_SEARCHED = 200


@dataclass(frozen=True)
class TableState:
    seq: int
    play: Play | None
    opened: int  # the seq at which this game came onto the table
    seating: Seating
    lobby: Lobby
    news: tuple[LogLine, ...]
    undo: str | None  # what it would take back
    redo: str | None
    set_aside: int | None = None  # the game that would be on the table, if it could be loaded
    edition: int = 0  # the store's, when this was published
    poll: Poll | None = None  # the latest since this game came onto the table

    @classmethod
    def load(
        cls, store: Store, play: Play | None = None, set_aside: int | None = None
    ) -> "TableState":
        """`play` saves a replay, if it is still the game on the table. Raises SetAside."""
        current = store.meta.get("current")
        if play is not None and play.id == current:
            play = replace(play, names=store.players.names_in(play.id))
        else:
            play = None if current == set_aside else tried(store, current)
        undo, redo = step_labels(store, play)
        opened = store.meta.get("opened", 0)
        return cls(
            seq=store.last_seq(),
            play=play,
            opened=opened,
            seating=Seating.load(store),
            lobby=Lobby.load(store, current),
            news=_news(store, play, opened),
            undo=undo,
            redo=redo,
            set_aside=set_aside,
            edition=store.edition,
            poll=Poll.load(store, opened) if play else None,
        )

    @property
    def names(self) -> Names:
        return self.play.names if self.play else Names({})

    @property
    def open_poll(self) -> Poll | None:
        return self.poll if self.poll and self.poll.closed_at is None else None

    @cached_property
    def desks_basis(self) -> object:
        """Ordinary moves leave it as it is. Most desks are asked again only when it changes."""
        if (play := self.play) is None:
            return self.edition
        return self.edition, play.game.seated(play.state), play.over, play.spells

    def looks_like(self, earlier: "TableState") -> bool:
        """Whether all that has happened since then is moves that only their own seats can see."""
        return (
            self.edition == earlier.edition
            and self.news is earlier.news
            and (self.play and self.play.shown) is (earlier.play and earlier.play.shown)
        )

    def rights_of(self, actor: Actor) -> Actor:
        """A seat counts only while its player is in the game on the table."""
        if actor.seat is None or (
            self.play and actor.seat in self.play.game.seated(self.play.state)
        ):
            return actor
        return replace(actor, seat=None)


def tried(store: Store, game_id: int) -> Play | None:
    """A game comes onto the table only if every screen can be shown it."""
    if (stored := store.games.get(game_id)) is None:
        return None
    play = replay(store, stored)
    game, state, names = play.game, play.state, play.names
    with store.damage.loading(game_id):
        game.view(state, names)
        game.record(state, names)
        game.offers(state, TERMINAL, names)
        for seat in game.seated(state):
            game.private(state, seat, names)
    return play


def step_labels(store: Store, play: Play | None) -> tuple[str | None, str | None]:
    """What undo and redo would move."""
    if play is None:
        return None, None
    undo, redo = (
        label(store.journal.get(steps[-1]), play.events_of(steps[-1], store), play.names)
        if steps
        else None
        for steps in (play.applied[1:], play.undone)
    )
    return undo, redo


def _news(store: Store, play: Play | None, opened: int) -> tuple[LogLine, ...]:
    game_id, game, names = (play.id, play.game, play.names) if play else (None, None, Names({}))
    news: list[LogLine] = []
    entries = store.journal.latest(game_id, _NEWS_SEARCHED)
    if play:  # chores are in no game's log, but are news while it is on the table
        entries += [each for each in store.journal.latest(None, NEWS_KEPT) if each.seq > opened]
    for entry in sorted(entries, key=lambda each: -each.seq):
        if len(news) == NEWS_KEPT:
            break
        if (told := tell(store, entry, game, names)) is not None:
            news.insert(0, told)
    return tuple(news)
