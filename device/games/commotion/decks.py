"""Which deck each seat plays."""

from collections.abc import Iterator, Sequence

from device.common.messages import Joined, Message, Plural
from device.games.commands import Command
from device.games.commotion.events import DeckTaken, TagsNoted
from device.games.commotion.settings import Settings
from device.games.commotion.state import State
from device.games.commotion.verbs import VERBS, acting_player
from device.games.context import Context
from device.games.protocol import Decision, Event
from device.games.refusal import Refusal, suggestion
from device.games.tagging import MAX_DECK, NO_DECK
from device.games.text import clean_text, fold, listing

_DECKS_HINT = "The list is `decks=`."


def tagged_decks(context: Context) -> tuple[str, ...]:
    return tuple(deck for deck, tags in context.shelf("decks").items() if tags)


def _tags_for(settings: Settings, context: Context) -> TagsNoted:
    if not settings.uses_tags:
        return TagsNoted(())
    unreadable = context.shelf("tally decks") if settings.mode == "live" else {}
    return TagsNoted(tagged_decks(context), tuple(unreadable))


def _readable_first(tags: TagsNoted) -> list[str]:
    return sorted(tags.decks, key=lambda deck: deck in tags.unreadable)


def note_tags(state: State, context: Context) -> tuple[Event, ...]:
    tags = _tags_for(state.settings, context)
    return () if tags == TagsNoted(state.tagged, state.unreadable) else (tags,)


def spare_deck(state: State, context: Context) -> str | None:
    decks = _readable_first(_tags_for(state.settings, context))
    return next((deck for deck in decks if state.holder_of(deck) is None), None)


def first_decks(
    option: str | None, seats: int, settings: Settings, context: Context
) -> list[str | None]:
    """The decks of round 1: those that `decks=` names, else the tagged ones in their order."""
    tags = _tags_for(settings, context)
    tagged = tags.decks
    if option is None:
        picked = [deck for deck in tagged if deck in _readable_first(tags)[:seats]]
        return [picked[seat] if seat < len(picked) else None for seat in range(seats)]
    decks = [_deck(word, tagged) for word in option.split(",")]
    if len(decks) != seats:
        raise Refusal(
            "wrong_decks",
            Plural(
                "The list names {count} deck for {players} players. "
                "Name one for each seat, with {no_deck} for a deck that has no tags.",
                "The list names {count} decks for {players} players. "
                "Name one for each seat, with {no_deck} for a deck that has no tags.",
                len(decks),
                players=seats,
                no_deck=NO_DECK,
                hint=_DECKS_HINT,
            ),
        )
    named = [fold(deck) for deck in decks if deck]
    if len(set(named)) < len(named):
        raise Refusal(
            "wrong_decks",
            Message("The list names a deck twice. Give each seat its own.", hint=_DECKS_HINT),
        )
    return decks


def first_warnings(state: State, context: Context, *, chosen: bool) -> tuple[str, ...]:
    if not state.settings.uses_tags:
        return ()
    warnings = [
        each for seat in state.seats.values() for each in deck_warnings(seat.deck, state, context)
    ]
    if without_deck := [player for player, seat in state.seats.items() if seat.deck is None]:
        warnings.append(
            Message(
                "There is no tagged deck for {names}. "
                "Whoever plays an untagged deck types both counts.",
                names=context.names.listing(without_deck),
            )
        )
    if not chosen and len(state.tagged) > len(state.seats):
        held = listing(
            Message("{deck} ({name})", deck=seat.deck or NO_DECK, name=context.names[seat.player])
            for seat in state.seats.values()
        )
        warnings.append(
            Message(
                "The decks in play are {decks}.", decks=held, hint="`deck NAME DECK` changes one."
            )
        )
    return tuple(warnings)


def deck(state: State, command: Command, context: Context) -> Decision:
    """Whoever held the deck takes this player's in exchange. Tapped cards go with their deck."""
    name, word = command.expect(VERBS["deck"].usage, 2)
    player = acting_player(state, name, context)
    if state.phase == "over":
        raise Refusal("too_late", Message("The game is over, so no deck is in play."))
    if state.round.taps:
        context.require_keeper(Message("Once cards are counted, only a keeper can change decks."))
    taken, given_up = _deck(word, tagged_decks(context)), state.seats[player].deck
    changes = [DeckTaken(player, taken)]
    holder = state.holder_of(taken) if taken else None
    if holder is not None and holder != player:
        changes.append(DeckTaken(holder, given_up))
    if state.round.follows_deck(given_up) and holder not in state.round.players:
        raise Refusal(
            "too_late",
            Message(
                "Cards of deck {deck} are counted in this round. First say who really has it.",
                deck=given_up or NO_DECK,
            ),
        )
    warnings = (*deck_warnings(taken, state, context), *_overridden(state, changes, context))
    return Decision((*note_tags(state, context), *changes), warnings)


def _overridden(state: State, changes: Sequence[DeckTaken], context: Context) -> Iterator[str]:
    for change in changes if state.round.taps else ():
        typed = state.round.counts.get(change.player)
        if typed and typed.arena is not None:
            yield typed_overrides(context.names[change.player], typed.arena)


def typed_overrides(name: str, arena: int) -> str:
    return Message("{name}'s typed count of {arena} overrides the taps.", name=name, arena=arena)


def deck_warnings(name: str | None, state: State, context: Context) -> tuple[str, ...]:
    """For a deck that comes into play, and whose cards the reader cannot count."""
    if name is None or not state.settings.uses_tags:
        return ()
    tags = _tags_for(state.settings, context)
    if name in tags.unreadable:
        return (
            Message(
                "Deck {deck} is a count-only deck, so its cards cannot be tapped in play. "
                "Whoever plays it types both counts.",
                deck=name,
            ),
        )
    if name not in tags.decks:
        untagged = Message(
            "Deck {deck} has no tags yet, so whoever plays it types both counts.", deck=name
        )
        return (Joined([untagged, suggestion(name, tags.decks)]),)
    return ()


def _deck(word: str, tagged: Sequence[str]) -> str | None:
    name = clean_text(word, Message("A deck's name"), MAX_DECK)
    if "," in name:
        raise Refusal("bad_deck", Message("A deck's name cannot hold a comma. Rename the deck."))
    if name == NO_DECK:
        return None
    return next((each for each in tagged if fold(each) == fold(name)), name)
