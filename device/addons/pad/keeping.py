"""A family's own pads, kept on the store's shelf."""

import unicodedata
from collections.abc import Mapping
from functools import partial

from device.common.messages import Joined, Message
from device.games.catalog import playable
from device.games.commands import switch
from device.games.pad.files import LONGEST_FILE, SHELF, kept_pad, read_pad, shipped_files
from device.games.pad.pads import Pad
from device.games.pad.vetting import BadPad
from device.games.refusal import Refusal, suggestion
from device.games.text import fold, quoted
from device.store.store import Store
from device.table.intake import Intake, importer
from device.table.work import Work

MOST_PADS = 50

_HARD_SPACES = str.maketrans("\u00a0\u202f", "  ")  # from a web page or an email
_LARGEST_FILE = 4 * LONGEST_FILE + 4  # in bytes, in the widest encoding and with its mark


def own_files(store: Store) -> dict[str, str]:
    """By key."""
    return {key: kept["text"] for key, kept in store.shelf.all(SHELF).items()}


def by_title(files: Mapping[str, str]) -> list[Pad]:
    return sorted(map(kept_pad, files.values()), key=lambda pad: fold(pad.title))


def pad_file(store: Store, word: str) -> str:
    """A shipped pad's or an own one's, by its key or its title."""
    files = {**shipped_files(), **own_files(store)}
    titles = {fold(kept_pad(text).title): text for text in files.values()}
    if text := files.get(fold(word)) or titles.get(fold(word)):
        return text
    unknown = Message(
        "There is no pad called {name}.", name=quoted(word), hint="`pads list` shows them."
    )
    raise Refusal("unknown_pad", Joined([unknown, suggestion(word, files)]))


def require_room(store: Store, pad: Pad) -> None:
    """Raises BadPad for a key or a title that is another game's."""
    if pad.key in playable():
        message = Message(
            "{key} comes with Tallymate. Give your pad another key and title.", key=quoted(pad.key)
        )
        raise BadPad(("key",), message)
    for key, game in playable(store.shelf.of).items():
        if key != pad.key and fold(game.title) == fold(pad.title):
            message = Message(
                "There is already a game called {title}. Give yours another title.",
                title=quoted(game.title),
            )
            raise BadPad(("title",), message)
    keys = store.shelf.keys(SHELF)
    if pad.key not in keys and len(keys) >= MOST_PADS:
        raise Refusal(
            "shelf_full",
            Message("A table keeps {most} pads of your own. Delete one first.", most=MOST_PADS),
        )


def keep(work: Work, pad: Pad, text: str) -> None:
    """Store the file of a pad that has been vetted, and for which there is room."""
    old = own_files(work.store).get(pad.key)
    if old == text:
        work.said.append(Message('The pad "{title}" is already here.', title=pad.title))
        return
    work.store.shelf.put(SHELF, pad.key, {"text": text})
    work.announce("pads", _kept(pad, kept_pad(old) if old else None))
    work.reload()


def _kept(pad: Pad, old: Pad | None) -> str:
    if old is None:
        hint = f"Play it with: new {pad.key} NAME..."
        return Message('The pad "{title}" was added.', title=pad.title, hint=hint)
    if old.title == pad.title:
        replaced = Message('The pad "{title}" was replaced.', title=pad.title)
    else:
        replaced = Message('The pad "{old}" was replaced by "{new}".', old=old.title, new=pad.title)
    return Joined([replaced, Message("Games that have begun keep the old one.")])


def remove(work: Work, word: str) -> None:
    pad = kept_pad(pad_file(work.store, word))
    if not work.store.shelf.remove(SHELF, pad.key):
        raise Refusal(
            "built_in", Message("{title} comes with Tallymate, and stays.", title=pad.title)
        )
    work.announce(
        "pads", Message('The pad "{title}" was deleted. Its games are kept.', title=pad.title)
    )
    work.reload()


@importer("check")
def import_pad(intake: Intake) -> list[str]:
    """Keep a file as it was written. With `check=on`, only say what would happen."""
    text = unicodedata.normalize("NFC", intake.text(limit=_LARGEST_FILE)).translate(_HARD_SPACES)
    # Here, so that the writer is not held up by a bad file.
    read_pad(text)
    if switch(intake.options.get("check", "off"), Message("Checking")):
        with intake.table_to_fill.reading() as store:
            return _checked(store, text)

    def take(work: Work) -> list[str]:
        keep(work, read_pad(text, partial(require_room, work.store)), text)
        return work.said

    return intake.store(take)


def _checked(store: Store, text: str) -> list[str]:
    pad = read_pad(text, partial(require_room, store))
    said: list[str] = [Message('The pad "{title}" is sound. Nothing was stored.', title=pad.title)]
    if old := own_files(store).get(pad.key):
        said.append(Message('It would replace your pad "{title}".', title=kept_pad(old).title))
    return said
