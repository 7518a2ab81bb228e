"""How to say what a tag stands for, and how many tags a table keeps."""

from device.common.messages import Message
from device.games.refusal import Refusal
from device.store.store import Store
from device.store.tags import Tag
from device.tags.kinds import DECK, LIBRARY

MOST_TAGS = 5000
MOST_DECKS = 60


def require_room(store: Store) -> None:
    if store.tags.count() > MOST_TAGS or len(store.tags.decks()) > MOST_DECKS:
        raise Refusal(
            "too_many_tags",
            Message(
                "A table keeps up to {tags} tags and {decks} decks. Forget some first.",
                tags=format(MOST_TAGS, ","),
                decks=MOST_DECKS,
                hint="`forget` frees them.",
            ),
        )


def describe(tag: Tag) -> str:
    """Safe to show to everyone: a library card may be in someone's hand, so it goes unnamed."""
    if tag.deck is not None and tag.card:
        return Message("{card} of deck {deck}", card=DECK.label(tag.card), deck=tag.deck)
    if tag.deck is not None:
        return Message("a card of deck {deck}", deck=tag.deck)
    if tag.player is not None:
        return Message("{name}'s badge", name=tag.player)
    if tag.command is not None:
        return Message('the command card "{command}"', command=tag.command)
    return LIBRARY.unnamed


def identified(tag: Tag) -> str:
    return Message("That is {tag}.", tag=describe(tag))
