"""A table's own lists of clue cards for Perpetual Notion, kept on the store's shelf."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, ClassVar

from device.addons.notion.clues_file import read_clues, write_clues
from device.games.commands import Command, check_options, choice, usage_error
from device.games.notion.deck import STANDARD_DECK
from device.games.notion.holder import SHELF, STANDARD, deck_called, unknown_list
from device.games.notion.options import MAX_LIST_NAME
from device.games.offers import Field, Offer, choices_of
from device.games.players import Actor
from device.games.protocol import Verb, View
from device.games.refusal import Refusal
from device.games.text import clean_text, fold, plural
from device.store.store import Store
from device.table.desks import Desk
from device.table.table import Table
from device.table.table_state import TableState
from device.table.work import Work

MOST_LISTS = 20
UNNAMED = "Our clues"
_VERB = Verb(
    "clues [use|remove NAME]", "List, choose or remove Perpetual Notion's clue lists.", keeper=True
)


class CluesDesk(Desk):
    verbs: ClassVar[Mapping[str, Verb]] = {"clues": _VERB}

    def handle(self, work: Work, command: Command) -> None:
        if not command.words:
            work.said += summary(work.store)
            return
        action, *words = command.words
        if not words:
            raise usage_error(_VERB.usage)
        act = _use if choice(action, "The action", ("use", "remove")) == "use" else _remove
        act(work, " ".join(words))

    def status(self, store: Store, table_state: TableState) -> View:
        return {"clue_lists": _lists(store.shelf.all(SHELF))}

    def offers(self, table_state: TableState, status: View, viewer: Actor) -> list[Offer]:
        names = [each["name"] for each in status["clue_lists"]]
        if not viewer.keeper or len(names) == 1 or (table_state.play and not table_state.play.over):
            return []
        chosen = next(each["name"] for each in status["clue_lists"] if each["chosen"])
        which = Field("list", "Clue list", "choice", choices_of(names), default=chosen)
        return [Offer("Choose Notion's clues", ("clues", "use", which))]


def import_clues(table: Table, raw: bytes, options: Mapping[str, str], actor: Actor) -> list[str]:
    """Keep a file's clues under the option `name`, and choose them for the next games."""
    check_options(options, ["name"])
    given = clean_text(options.get("name", ""), "A list's name", MAX_LIST_NAME, may_be_empty=True)
    if fold(given) == STANDARD:
        raise Refusal("bad_name", f'"{STANDARD}" is the built-in list. Give yours another name.')
    read = read_clues(raw)

    def keep(work: Work) -> list[str]:
        shelf = work.store.shelf.all(SHELF)
        name = clean_text(given or _free_name(shelf, read.clues), "A list's name", MAX_LIST_NAME)
        if fold(name) not in shelf and len(shelf) >= MOST_LISTS:
            raise Refusal("shelf_full", f"A table keeps {MOST_LISTS} lists. Remove one first.")
        _choose(work, None)
        work.store.shelf.put(SHELF, fold(name), {"name": name, "cards": read.clues, "chosen": True})
        did = "replaced, and now has" if fold(name) in shelf else "loaded, with"
        work.announce("clues", f'The list "{name}" was {did} {plural(len(read.clues), "clue")}.')
        return work.said

    repeats = [f"Left out {plural(read.repeats, 'repeat')}."] if read.repeats else []
    return [*table.take_in(keep, actor), *repeats, "New games in screen mode will use it."]


def _free_name(shelf: Mapping[str, Any], clues: Sequence[str]) -> str:
    """Only a name that someone gave replaces a list. The same clues sent twice are one list."""
    names = (UNNAMED if copy == 1 else f"{UNNAMED} {copy}" for copy in count(1))
    return next(n for n in names if fold(n) not in shelf or shelf[fold(n)]["cards"] == [*clues])


def export_clues(store: Store, name: str | None) -> str:
    return write_clues(deck_called(name, store.shelf.all(SHELF)))


def summary(store: Store) -> list[str]:
    return [
        f"{each['name']}: {plural(each['clues'], 'clue')}{', in use' if each['chosen'] else ''}"
        for each in _lists(store.shelf.all(SHELF))
    ]


def _lists(shelf: Mapping[str, Any]) -> list[View]:
    own = [
        {"name": kept["name"], "clues": len(kept["cards"]), "chosen": kept["chosen"]}
        for kept in shelf.values()
    ]
    chosen = not any(each["chosen"] for each in own)
    return [{"name": STANDARD, "clues": len(STANDARD_DECK), "chosen": chosen}, *own]


def _choose(work: Work, chosen: str | None) -> None:
    for key, kept in work.store.shelf.all(SHELF).items():
        if kept["chosen"] != (key == chosen):
            work.store.shelf.put(SHELF, key, {**kept, "chosen": key == chosen})


def _spelling(work: Work, name: str) -> str:
    shelf = work.store.shelf.all(SHELF)
    if fold(name) == STANDARD:
        return STANDARD
    if fold(name) not in shelf:
        raise unknown_list(name, shelf)
    return str(shelf[fold(name)]["name"])


def _use(work: Work, name: str) -> None:
    name = _spelling(work, name)
    _choose(work, fold(name))
    work.announce("clues", f'New games in screen mode will use the list "{name}".')


def _remove(work: Work, name: str) -> None:
    name = _spelling(work, name)
    if name == STANDARD:
        raise Refusal("built_in", "The standard list is built in. `clues use NAME` picks another.")
    work.store.shelf.remove(SHELF, fold(name))
    work.announce("clues", f'The list "{name}" was removed. Games that have it keep their cards.')
