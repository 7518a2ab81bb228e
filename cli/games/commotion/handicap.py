"""The suggested Feeders handicap, after `tallymate stats`."""

from device.addons.commotion import handicap
from device.games.commands import line_of
from device.records import history
from device.store.store import Store


def beside_statistics(store: Store, names: list[str] | None) -> tuple[dict[str, object], list[str]]:
    """`names` is None when the statistics are of another game."""
    live = history.on_the_table(store)
    players = [] if names is None else names or handicap.last_table(store, live)
    feeders = handicap.suggest(store, players, live)
    dealt = (f"feeders.{name}={count}" for name, count in feeders.items())
    lines = [
        f"Suggested Feeders: {handicap.spelt(feeders)}. To play with them:",
        f"  {line_of('new', 'commotion', *feeders, *dealt)}",
    ]
    return {"handicap": feeders}, lines if feeders else []
