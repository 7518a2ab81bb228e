"""The `library` command, and adding cards to the library as games make them public."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from device.addons.perexod.cards import MAX_INVENTED, keep_cards, library_entries, remove_card
from device.common.messages import Message
from device.games.commands import Command, choice, usage_error
from device.games.context import keeper_only
from device.games.perexod.card_events import CardShown, ChancePlayed, EventHappened
from device.games.perexod.cards import Card, doubts, read_card
from device.games.perexod.library import SHELF, catalogue
from device.games.perexod.naming import find, namesake_notes
from device.games.perexod.starter import STOCK
from device.games.perexod.state import State
from device.games.protocol import Event, Verb
from device.games.refusal import Refusal
from device.games.text import fold
from device.table.desks import Desk
from device.table.work import Work

_USAGE = (
    "library [list [WORD] | remove CARD | "
    'keep chance|event TITLE [day=N] [text="TEXT"] [effects="EFFECT; EFFECT"]]'
)
_MADE_PUBLIC = (CardShown, ChancePlayed, EventHappened)
_UNPLAYED = "unplayed cards"  # in the store's meta: the last finished game, and the keys it added
_FULL = Message(
    "The library is full, at {most} invented cards. Remove some to keep more.", most=MAX_INVENTED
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
        "library": Verb(_USAGE, "List Perexod's cards. A keeper can also keep or remove one.")
    }

    def observe(self, work: Work, events: tuple[Event, ...]) -> None:
        if not isinstance(state := work.play.state, State):
            return
        if shown := [each.card for each in events if isinstance(each, _MADE_PUBLIC)]:
            _add_invented(work, shown)
        _add_or_withdraw_unplayed(work, state, undone=not events)

    def handle(self, work: Work, command: Command) -> None:
        action, *words = command.words or ("list",)
        actions = {"list": _list, "keep": _keep, "remove": _remove}
        actions[choice(action, Message('The word after "{verb}"', verb="library"), list(actions))](
            work, words
        )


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
    card = read_card(words, _USAGE)
    kept = keep_cards(work.store, [card])
    if kept.no_room:
        raise Refusal("library_full", _FULL)
    if kept.known:
        raise Refusal(
            "already_kept",
            Message("The library already has “{title}”, word for word.", title=card.title),
        )
    work.changed()
    added = Message("“{title}” is in the library as {key}.", title=card.title, key=kept.added[0])
    work.said += [added, *card.sentences()]
    work.warnings += doubts(card, work.table_state.names.by_id.values())


def _remove(work: Work, words: Sequence[str]) -> None:
    _require_keeper(work)
    if not words:
        raise usage_error(_USAGE)
    word, library = " ".join(words), catalogue(work.store.shelf.all(SHELF))
    key = find(word, library, "in the library")
    card = library[key]
    if key in STOCK:
        raise Refusal(
            "stock_card", Message("“{title}” came with the game, so it stays.", title=card.title)
        )
    work.announce("library", Message("“{title}” was removed from the library.", title=card.title))
    work.said += namesake_notes(word, library)
    remove_card(work.store, key, at=work.table_state.seq)


def _require_keeper(work: Work) -> None:
    if not work.actor.keeper:
        raise keeper_only(Message("Only a keeper can change the library."))
