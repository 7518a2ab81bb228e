"""The simulator's tags. They are put only into its own demo store."""

from device.store.store import Store
from device.store.tags import Tag
from device.table.work import Work
from device.tags.kinds import DECK

_DECKS = ("Sun", "Moon")
_PLAYERS = ("Ann", "Bo", "Cy")
_COMMAND_GROUP = 0xC0
_COMMANDS = (
    "new commotion Ann Bo mode=live",
    "new notion Ann Bo Cy mode=turns",
    "go",
    "vote good",
    "vote bad",
    "pass",
    "undo",
)


def _uid(group: int, number: int) -> str:
    return f"04DE{group:02X}{number:02X}000080"


def demo_tags() -> list[Tag]:
    cards = (
        Tag(_uid(group, number), deck, card)
        for group, deck in enumerate(_DECKS, 1)
        for number, card in enumerate(DECK.cards)
    )
    badges = (Tag(_uid(0xBA, number), player=name) for number, name in enumerate(_PLAYERS))
    commands = (
        Tag(_uid(_COMMAND_GROUP, number), command=line) for number, line in enumerate(_COMMANDS)
    )
    return [*cards, *badges, *commands]


def has_demo_tags(store: Store) -> bool:
    return store.tags.get(_uid(_COMMAND_GROUP, 0)) is not None


def stock_demo(work: Work) -> None:
    """Enrol the demo tags, unless the store has tags already: they may have been played with."""
    if work.store.tags.count() == 0:
        for tag in demo_tags():
            work.store.tags.put(tag)
        work.changed()
        work.reload()
