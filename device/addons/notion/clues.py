"""A table's own lists of clue cards for Perpetual Notion, kept on the store's shelf."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import ClassVar, TypedDict, cast

from device.addons.notion.clues_file import read_clues, write_clues
from device.common.messages import Message, Plural
from device.games.commands import Command, choice, usage_error
from device.games.notion.clue_lists import (
    SHELF,
    STANDARD,
    KeptLists,
    deck_called,
    list_label,
    unknown_list,
)
from device.games.notion.deck import standard_deck
from device.games.notion.options import MAX_LIST_NAME
from device.games.offers import Choice, Field, Offer
from device.games.players import Actor
from device.games.protocol import Verb
from device.games.refusal import Refusal
from device.games.text import clean_text, fold
from device.store.store import Store
from device.table.desks import Desk
from device.table.intake import Intake, importer
from device.table.language import table_language, table_wording
from device.table.table_state import TableState
from device.table.work import Work

MOST_LISTS = 20
UNNAMED = Message("Our clues")
_VERB = Verb(
    "clues [use|remove NAME]", "List, choose or remove Perpetual Notion's clue lists.", keeper=True
)


class ClueListView(TypedDict):
    name: str
    clues: int
    chosen: bool


def clue_lists(view: Mapping[str, object]) -> list[ClueListView]:
    """The field that CluesDesk adds to every view."""
    return cast(list[ClueListView], view["clue_lists"])


class CluesDesk(Desk):
    verbs: ClassVar[Mapping[str, Verb]] = {"clues": _VERB}

    def handle(self, work: Work, command: Command) -> None:
        if not command.words:
            work.said += summary(work.store)
            return
        action, *words = command.words
        if not words:
            raise usage_error(_VERB.usage)
        action = choice(action, Message("The action"), ("use", "remove"))
        (_use if action == "use" else _remove)(work, " ".join(words))

    def status(self, store: Store, table_state: TableState) -> dict[str, list[ClueListView]]:
        return {"clue_lists": _lists(store)}

    def offers(
        self, table_state: TableState, status: Mapping[str, object], viewer: Actor
    ) -> list[Offer]:
        lists = clue_lists(status)
        if not viewer.keeper or len(lists) == 1 or (table_state.play and not table_state.play.over):
            return []
        chosen = next(each["name"] for each in lists if each["chosen"])
        names = tuple(Choice(each["name"], list_label(each["name"])) for each in lists)
        which = Field("list", Message("Clue list"), "choice", names, default=chosen)
        return [Offer(Message("Choose Notion's clues"), ("clues", "use", which))]


@importer("name")
def import_clues(intake: Intake) -> list[str]:
    """Keep a file's clues under the option `name`, and choose them for the next games."""
    given = _clean_name(intake.options.get("name", ""))
    if fold(given) == STANDARD:
        raise Refusal(
            "bad_name",
            Message('"{name}" is the built-in list. Give yours another name.', name=STANDARD),
        )
    read = read_clues(intake)
    intake.show_first(read.clues)

    def keep(work: Work) -> list[str]:
        shelf = work.store.shelf.all(SHELF)
        unnamed = str(table_wording(work.store)(UNNAMED))
        name = given or _free_name(unnamed, shelf, read.clues)
        if fold(name) not in shelf and len(shelf) >= MOST_LISTS:
            raise Refusal(
                "shelf_full",
                Message("A table keeps {most} lists. Remove one first.", most=MOST_LISTS),
            )
        _choose(work, None)
        work.store.shelf.put(SHELF, fold(name), {"name": name, "cards": read.clues, "chosen": True})
        work.announce_chore("clues", _loaded(name, len(read.clues), replaced=fold(name) in shelf))
        return work.said

    said = [*intake.store(keep)]
    if read.repeats:
        said.append(Plural("Left out {count} repeat.", "Left out {count} repeats.", read.repeats))
    return [*said, Message("New games on phones will use it.")]


def _clean_name(word: str) -> str:
    return clean_text(word, Message("A list's name"), MAX_LIST_NAME, may_be_empty=True)


def _loaded(name: str, clues: int, *, replaced: bool) -> str:
    if replaced:
        return Plural(
            'The list "{name}" was replaced, and now has {count} clue.',
            'The list "{name}" was replaced, and now has {count} clues.',
            clues,
            name=name,
        )
    return Plural(
        'The list "{name}" was loaded, with {count} clue.',
        'The list "{name}" was loaded, with {count} clues.',
        clues,
        name=name,
    )


def _free_name(stem: str, shelf: KeptLists, clues: Sequence[str]) -> str:
    """Only a name that someone gave replaces a list. The same clues sent twice are one list."""
    names = (stem if copy == 1 else f"{stem} {copy}" for copy in count(1))
    return next(n for n in names if fold(n) not in shelf or shelf[fold(n)]["cards"] == [*clues])


def export_clues(store: Store, name: str | None) -> str:
    return write_clues(deck_called(name, store.shelf.all(SHELF), table_language(store)))


def summary(store: Store) -> list[str]:
    return [_summary_of(each) for each in _lists(store)]


def _summary_of(kept: ClueListView) -> str:
    name, clues = list_label(kept["name"]), kept["clues"]
    if kept["chosen"]:
        return Plural(
            "{name}: {count} clue, in use", "{name}: {count} clues, in use", clues, name=name
        )
    return Plural("{name}: {count} clue", "{name}: {count} clues", clues, name=name)


def _lists(store: Store) -> list[ClueListView]:
    own: list[ClueListView] = [
        {"name": kept["name"], "clues": len(kept["cards"]), "chosen": kept["chosen"]}
        for kept in store.shelf.all(SHELF).values()
    ]
    standard = standard_deck(table_language(store))
    chosen = not any(each["chosen"] for each in own)
    return [{"name": STANDARD, "clues": len(standard), "chosen": chosen}, *own]


def _choose(work: Work, chosen: str | None) -> None:
    shelf: KeptLists = work.store.shelf.all(SHELF)
    for key, kept in shelf.items():
        if kept["chosen"] != (key == chosen):
            work.store.shelf.put(SHELF, key, {**kept, "chosen": key == chosen})


def _spelling(work: Work, name: str) -> str:
    shelf: KeptLists = work.store.shelf.all(SHELF)
    if fold(name) == STANDARD:
        return STANDARD
    if fold(name) not in shelf:
        raise unknown_list(name, shelf)
    return shelf[fold(name)]["name"]


def _use(work: Work, name: str) -> None:
    name = _spelling(work, name)
    _choose(work, fold(name))
    work.announce_chore(
        "clues",
        Message('New games on phones will use the list "{name}".', name=list_label(name)),
    )


def _remove(work: Work, name: str) -> None:
    name = _spelling(work, name)
    if name == STANDARD:
        raise Refusal(
            "built_in",
            Message("The standard list is built in.", hint="`clues use NAME` picks another."),
        )
    work.store.shelf.remove(SHELF, fold(name))
    work.announce_chore(
        "clues",
        Message('The list "{name}" was removed. Games that have it keep their cards.', name=name),
    )
