"""All that the writer holds in memory. Each part can be loaded again from the store."""

from dataclasses import dataclass, replace

from device.games.players import Actor, Names
from device.store.store import Store
from device.table.lobby import Lobby
from device.table.log import LogLine, label, tell
from device.table.play import Play, replay
from device.table.seating import Seating

NEWS_KEPT = 6
_NEWS_SEARCHED = 200


@dataclass(frozen=True)
class Sitting:
    seq: int
    play: Play | None
    opened: int  # the seq at which this game came onto the table
    seating: Seating
    lobby: Lobby
    news: tuple[LogLine, ...]
    undo: str | None  # what it would take back
    redo: str | None

    @classmethod
    def load(cls, store: Store, play: Play | None = None) -> "Sitting":
        """`play` saves a replay, if it is still the game on the table."""
        current = store.meta.get("current")
        if play is not None and play.id == current:
            play = replace(play, names=store.players.names_in(play.id))
        else:
            stored = None if current is None else store.games.get(current)
            play = None if stored is None else replay(store, stored)
        undo, redo = step_labels(store, play)
        last = store.journal.last()
        return cls(
            seq=max(store.meta.get("seq", 0), last.seq if last else 0),
            play=play,
            opened=store.meta.get("opened", 0),
            seating=Seating.load(store),
            lobby=Lobby.load(store, current),
            news=_news(store, play),
            undo=undo,
            redo=redo,
        )

    @property
    def names(self) -> Names:
        return self.play.names if self.play else Names({})

    def rights_of(self, actor: Actor) -> Actor:
        """A seat counts only while its player is in the game on the table."""
        if actor.seat is None or (
            self.play and actor.seat in self.play.game.seated(self.play.state)
        ):
            return actor
        return replace(actor, seat=None)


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


def _news(store: Store, play: Play | None) -> tuple[LogLine, ...]:
    game_id, game, names = (play.id, play.game, play.names) if play else (None, None, Names({}))
    news: list[LogLine] = []
    for entry in store.journal.latest(game_id, _NEWS_SEARCHED):
        if len(news) == NEWS_KEPT:
            break
        if (told := tell(store, entry, game, names)) is not None:
            news.insert(0, told)
    return tuple(news)
