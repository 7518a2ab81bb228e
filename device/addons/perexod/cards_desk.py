"""The `library` command, and adding cards to the library as games make them public."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from device.addons.perexod.cards import (
    MAX_INVENTED,
    keep_cards,
    library_entries,
    move_tags,
    remove_card,
)
from device.common.messages import Message
from device.games.commands import Command, usage_error
from device.games.context import keeper_only
from device.games.perexod.card_events import CardShown, ChancePlayed, EventHappened
from device.games.perexod.card_menus import LISTED_CARDS
from device.games.perexod.cards import Card, doubts, read_card
from device.games.perexod.library import SHELF, catalogue, invented
from device.games.perexod.naming import find, namesake_notes
from device.games.perexod.starter import STOCK
from device.games.perexod.state import State
from device.games.perexod.translatable import Sentence, translatable
from device.games.perexod.view_types import LibraryChanges, perexod_view
from device.games.protocol import Event, Verb, View
from device.games.refusal import Refusal
from device.games.text import fold, listing
from device.store.store import Store
from device.table.desks import Desk
from device.table.table_state import TableState
from device.table.views import PublicView
from device.table.work import Work

_USAGE = (
    "library [list [WORD] | remove CARD | "
    'keep chance|event TITLE [day=N] [text="TEXT"] [effects="EFFECT; EFFECT"] [replaces=CARD]]'
)
_MADE_PUBLIC = (CardShown, ChancePlayed, EventHappened)
_UNPLAYED = "unplayed cards"  # in the store's meta: the last finished game, and the keys it added
_FULL = Message(
    "The library is full, at {most} invented cards. Remove some to keep more.", most=MAX_INVENTED
)
_STAYS = translatable("“{title}” came with the game, so it stays.")
_STAYS_AS_IT_IS = translatable(
    "“{title}” came with the game, so it cannot be changed. Keep your version as a new card."
)


def _add_invented(work: Work, cards: Iterable[Card]) -> tuple[str, ...]:
    own = [card for card in cards if not card.is_only_a_number and STOCK.get(card.key) != card]
    if not own:
        return ()
    kept = keep_cards(work.store, own, game_began=work.play.applied[0])
    if kept.no_room:
        work.warnings.append(_FULL)
    return kept.added


def _add_or_withdraw_unplayed(work: Work, state: State, *, undone: bool) -> None:
    """Unplayed cards join the library at a game's end, and leave it if the end is undone."""
    store, game = work.store, work.play.id
    unplayed = store.meta.get(_UNPLAYED)
    if state.phase == "over":
        store.meta.put(_UNPLAYED, {"game": game, "keys": _add_invented(work, state.unscrapped)})
    elif unplayed is not None:
        # They stay once another game has moved, since it may have used them.
        for key in unplayed["keys"] if undone and unplayed["game"] == game else ():
            store.shelf.remove(SHELF, key)
        store.meta.put(_UNPLAYED, None)


class CardsDesk(Desk):
    verbs: ClassVar[Mapping[str, Verb]] = {
        "library": Verb(_USAGE, "List Perexod's cards. A keeper can keep, change or remove one.")
    }

    def observe(self, work: Work, events: tuple[Event, ...]) -> None:
        if not isinstance(state := work.play.state, State):
            return
        if shown := [each.card for each in events if isinstance(each, _MADE_PUBLIC)]:
            _add_invented(work, shown)
        _add_or_withdraw_unplayed(work, state, undone=not events)

    def status(self, store: Store, table_state: TableState) -> View:
        if table_state.play is None or not isinstance(state := table_state.play.state, State):
            return {}
        keys = store.shelf.keys(SHELF)
        added = (key for key in keys[-LISTED_CARDS:] if key not in state.library)
        # A damaged row has a key and no card.
        changes: LibraryChanges = {
            "added": {key: card for key in added if (card := store.shelf.get(SHELF, key))},
            "removed": sorted(state.library.keys() - set(keys)),
            "size": len(keys),
        }
        return {"library": changes}

    def state_for_offers(self, state: Any, status: PublicView) -> Any:
        if not isinstance(state, State):
            return state
        changes = perexod_view(status)["library"]
        kept = {key: card for key, card in state.library.items() if key not in changes["removed"]}
        library = kept | invented(changes["added"])
        return replace(state, library=library, library_has_more=changes["size"] > len(library))

    def handle(self, work: Work, command: Command) -> None:
        action, *words = command.words or ("list",)
        actions = {"list": _list, "keep": _keep, "remove": _remove}
        if fold(action) not in actions:
            hint = f"The word after `library` must be {listing(actions, 'or')}."
            raise Refusal("bad_choice", Message("The library cannot do that.", hint=hint))
        actions[fold(action)](work, words)


def _list(work: Work, words: Sequence[str]) -> None:
    wanted = fold(" ".join(words))
    entries = library_entries(work.store)
    lines = (
        Message(
            "{key} ({kind}) {summary}",
            key=each.key,
            kind=each.card.heading,
            summary=each.card.summary(),
        )
        for each in entries
    )
    found = [line for line in lines if wanted in fold(line)]
    work.said += found or [Message("No card has those words.")]


def _keep(work: Work, words: Sequence[str]) -> None:
    _require_keeper(work)
    card, replaced = read_card(words, _USAGE)
    if replaced is None:
        key = _keep_one(work, card)
        work.changed()
        said = Message("“{title}” is in the library.", title=card.title, hint=f"Its key is {key}.")
    else:
        key = _replace(work, replaced, card)
        said = Message("The card is now “{title}”.", title=card.title, hint=f"Its key is {key}.")
    work.said += [said, *card.sentences()]
    work.warnings += doubts(card, work.table_state.names.by_id.values())


def _keep_one(work: Work, card: Card) -> str:
    kept = keep_cards(work.store, [card])
    if kept.no_room:
        raise Refusal("library_full", _FULL)
    if kept.known:
        raise Refusal(
            "already_kept",
            Message("The library already has “{title}”, word for word.", title=card.title),
        )
    return kept.added[0]


def _replace(work: Work, word: str, card: Card) -> str:
    """A key stands for one face for ever, so the new face gets its own and the tags follow."""
    old_key, old = _invented(work, word, _STAYS_AS_IT_IS)
    if card == old:
        return old_key
    # Removing first makes room in a full library. A refusal takes the removal back.
    remove_card(work.store, old_key, at=work.changed())
    key = _keep_one(work, card)
    move_tags(work.store, old_key, key)
    return key


def _remove(work: Work, words: Sequence[str]) -> None:
    _require_keeper(work)
    if not words:
        raise usage_error(_USAGE)
    key, card = _invented(work, " ".join(words), _STAYS)
    work.announce_chore(
        "library", Message("“{title}” was removed from the library.", title=card.title)
    )
    remove_card(work.store, key, at=work.table_state.seq)


def _invented(work: Work, word: str, if_stock: Sentence) -> tuple[str, Card]:
    library = catalogue(work.store.shelf.all(SHELF))
    key = find(word, library, "in the library")
    if key in STOCK:
        raise Refusal("stock_card", if_stock(title=library[key].title))
    work.said += namesake_notes(word, library)
    return key, library[key]


def _require_keeper(work: Work) -> None:
    if not work.actor.keeper:
        raise keeper_only(Message("Only a keeper can change the library."))
