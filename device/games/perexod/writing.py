"""Drafts: writing them, taking them from the library, and adding them to the stack."""

from device.common.messages import Message, Plural
from device.games.perexod import permissions
from device.games.perexod.card_events import CardAdded, CardDrafted, CardScrapped, CardShown
from device.games.perexod.cards import Card, doubts, read_card
from device.games.perexod.finding import in_library, in_pile
from device.games.perexod.library import SHELF, catalogue
from device.games.perexod.move import Move
from device.games.perexod.naming import Place, fitting
from device.games.perexod.starter import STOCK
from device.games.perexod.verbs import VERBS, words_of
from device.games.players import PlayerId
from device.games.refusal import Refusal
from device.games.text import fold

MAX_CARDS = 1000
MAX_DRAFTS = 50


def require_room(move: Move) -> None:
    if len(move.state.cards) >= MAX_CARDS:
        raise Refusal(
            "too_many",
            Plural(
                "A game may have {count} card, and this one has.",
                "A game may have {count} cards, and this one has.",
                MAX_CARDS,
            ),
        )


def _author(move: Move, name: str) -> PlayerId:
    """A latecomer may write while waiting for the morning."""
    player = move.names.find(name, move.state.seated)
    move.context.require_acting_for(player)
    return player


def _draft(move: Move, player: PlayerId, card: Card) -> None:
    move.obey(permissions.to_write(move.state))
    require_room(move)
    if len(move.state.drafts.get(player, ())) >= MAX_DRAFTS:
        raise Refusal(
            "too_many",
            Plural(
                "A player may keep {count} draft. Scrap one first.",
                "A player may keep {count} drafts. Scrap one first.",
                MAX_DRAFTS,
            ),
        )
    move.emit(CardDrafted(player, move.state.next_number, card))


def _edit(move: Move, player: PlayerId, word: str, card: Card) -> None:
    """The draft keeps its number, so it keeps its place and needs no more room."""
    move.context.require_seat(player)
    move.obey(permissions.to_write(move.state))
    number = in_pile(move, word, move.state.drafted(player), "in drafts")
    move.emit(CardDrafted(player, number, card, edited=True))


def write(move: Move) -> None:
    name, *words = words_of(move.command, 3, 7)
    player = _author(move, name)
    card, replaced = read_card(words, VERBS["write"].usage)
    if replaced is not None:
        _edit(move, player, replaced, card)
    elif move.state.on_screen or move.context.actor.seat == player:
        _draft(move, player, card)
    else:
        # A keeper copies a real card that has been shown, so that it can be played by name.
        require_room(move)
        move.emit(CardShown(player, move.state.next_number, card))
    move.notes += card.sentences() or [
        Message("It has no effects, so the table will rule on its text.")
    ]
    move.warnings += doubts(card, move.names.of(move.state.seated))


def _from_library(move: Move, player: PlayerId, word: str, where: Place) -> Card:
    """`any` avoids only what its taker could know of, so it tells nothing of others' cards."""
    if fold(word) != "any":
        return in_library(move, word, where)
    state, library = move.state, catalogue(move.context.shelf(SHELF))
    had, public = state.had.get(player, {}), set(state.newest_known())
    cards = list(library.values())
    # `add` has a shuffle of its own, or the next `pick` would show what went into the stack.
    move.context.chance(move.command.verb, "any", player, state.day).shuffle(cards)
    # Whatever they had longest ago comes first. An Event for a Day that has gone would come late.
    return min(
        cards,
        key=lambda card: (had.get(card, 0), card in public, (card.day or state.day) < state.day),
    )


def pick(move: Move) -> None:
    name, word = words_of(move.command, 2)
    player = _author(move, name)
    _draft(move, player, _from_library(move, player, word, "in the library"))


def _own_draft(move: Move) -> tuple[PlayerId, int]:
    name, word = words_of(move.command, 2)
    player = _author(move, name)
    move.context.require_seat(player)
    return player, in_pile(move, word, move.state.drafted(player), "in drafts")


def scrap(move: Move) -> None:
    move.emit(CardScrapped(*_own_draft(move)))


def reveal(move: Move) -> None:
    move.require_paper(Message("Here a draft goes into the stack.", hint="`add` puts it there."))
    player, number = _own_draft(move)
    move.emit(CardShown(player, number, move.state.cards[number]))


def add(move: Move) -> None:
    name, word = words_of(move.command, 2)
    player, state = move.acting(name), move.state
    if not state.on_screen:
        raise Refusal(
            "wrong_mode", Message("The stack is on the table. Put the real card in its middle.")
        )
    move.require_begun()
    move.obey(permissions.to_add(state, player))
    own = move.context.actor.seat == player
    drafts = state.drafted(player) if own and fold(word) != "any" else {}
    if (word in STOCK and word not in drafts) or not fitting(word, state.faces(drafts)):
        require_room(move)
        where: Place = "in drafts or library" if own else "in the library"
        number, card = state.next_number, _from_library(move, player, word, where)
    else:
        number = in_pile(move, word, drafts, "in drafts")
        card = state.cards[number]
    third = (len(state.stack) + 1) // 3
    position = move.context.chance("add", player, state.day).randint(
        third, len(state.stack) - third
    )
    move.emit(CardAdded(player, number, card, position))
