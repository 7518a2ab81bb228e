"""Drafts: writing them, taking them from the library, and adding them to the stack."""

from device.games.perexod import permissions
from device.games.perexod.card_events import CardAdded, CardDrafted, CardScrapped, CardShown
from device.games.perexod.cards import Card, doubts, read_card
from device.games.perexod.finding import in_library, in_pile
from device.games.perexod.library import SHELF, catalogue
from device.games.perexod.naming import fitting
from device.games.perexod.play import Play
from device.games.perexod.starter import STOCK
from device.games.perexod.verbs import VERBS, words_of
from device.games.players import PlayerId
from device.games.refusal import Refusal
from device.games.text import fold

MAX_CARDS = 1000
MAX_DRAFTS = 50


def require_room(play: Play) -> None:
    if len(play.state.cards) >= MAX_CARDS:
        raise Refusal("too_many", f"A game may have {MAX_CARDS} cards, and this one has.")


def _author(play: Play, name: str) -> PlayerId:
    """A latecomer may write while waiting for the morning."""
    player = play.names.find(name, play.state.seated)
    play.context.require_acting_for(player)
    return player


def _draft(play: Play, player: PlayerId, card: Card) -> None:
    play.obey(permissions.to_write(play.state))
    require_room(play)
    if len(play.state.drafts.get(player, ())) >= MAX_DRAFTS:
        raise Refusal("too_many", f"A player may keep {MAX_DRAFTS} drafts. Scrap one first.")
    play.emit(CardDrafted(player, play.state.next_number, card))


def write(play: Play) -> None:
    name, *words = words_of(play.command, 3, 6)
    player, card = _author(play, name), read_card(words, VERBS["write"].usage)
    if play.state.on_screen or play.context.actor.seat == player:
        _draft(play, player, card)
    else:
        # A keeper copies a real card that has been shown, so that it can be played by name.
        require_room(play)
        play.emit(CardShown(player, play.state.next_number, card))
    play.notes += card.sentences() or ["It has no effects, so the table will rule on its text."]
    play.warnings += doubts(card, play.names.of(play.state.seated))


def _from_library(play: Play, player: PlayerId, word: str, where: str) -> Card:
    """`any` avoids only what its taker could know of, so it tells nothing of others' cards."""
    if fold(word) != "any":
        return in_library(play, word, where)
    state, library = play.state, catalogue(play.context.shelf(SHELF))
    had, public = state.had.get(player, {}), set(state.newest_known())
    cards = list(library.values())
    # `add` has a shuffle of its own, or the next `pick` would show what went into the stack.
    play.context.chance(play.command.verb, "any", player, state.day).shuffle(cards)
    # Whatever they had longest ago comes first. An Event for a Day that has gone would come late.
    return min(
        cards,
        key=lambda card: (had.get(card, 0), card in public, (card.day or state.day) < state.day),
    )


def pick(play: Play) -> None:
    name, word = words_of(play.command, 2)
    player = _author(play, name)
    _draft(play, player, _from_library(play, player, word, "in the library"))


def _own_draft(play: Play) -> tuple[PlayerId, int]:
    name, word = words_of(play.command, 2)
    player = _author(play, name)
    play.context.require_seat(player)
    return player, in_pile(play, word, play.state.drafted(player), "among your drafts")


def scrap(play: Play) -> None:
    play.emit(CardScrapped(*_own_draft(play)))


def reveal(play: Play) -> None:
    play.require_paper("a draft goes into the stack with `add`")
    player, number = _own_draft(play)
    play.emit(CardShown(player, number, play.state.cards[number]))


def add(play: Play) -> None:
    name, word = words_of(play.command, 2)
    player, state = play.acting(name), play.state
    if not state.on_screen:
        raise Refusal("wrong_mode", "The stack is on the table. Put the real card in its middle.")
    play.require_begun()
    play.obey(permissions.to_add(state, player))
    own = play.context.actor.seat == player
    drafts = state.drafted(player) if own and fold(word) != "any" else {}
    if (word in STOCK and word not in drafts) or not fitting(word, state.faces(drafts)):
        require_room(play)
        where = "among your drafts or in the library" if own else "in the library"
        number, card = state.next_number, _from_library(play, player, word, where)
    else:
        number = in_pile(play, word, drafts, "among your drafts")
        card = state.cards[number]
    third = (len(state.stack) + 1) // 3
    position = play.context.chance("add", player, state.day).randint(
        third, len(state.stack) - third
    )
    play.emit(CardAdded(player, number, card, position))
