"""Tags for tests."""

from device.games.commotion.cards import DECK
from device.games.players import TERMINAL
from device.tags.files import import_tags


def uid(number):
    return f"04A1B2C3{number:04X}80"


def load_tags(table, text, **options):
    raw = text if isinstance(text, bytes) else text.encode()
    return import_tags(table, raw, options, TERMINAL)


def load_deck(table, deck, *, first=0, tally=False):
    """A whole deck, in the order of DECK. Returns its UIDs."""
    uids = [uid(first + index) for index in range(len(DECK))]
    rows = (f"{each},{deck},{'' if tally else card}" for each, card in zip(uids, DECK, strict=True))
    load_tags(table, "\n".join(["uid,deck,card", *rows]))
    return uids


def stored_tags(table):
    with table.reading() as store:
        return store.tags.all()
