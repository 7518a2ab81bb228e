"""Which deck each seat plays."""

from collections.abc import Sequence

from device.games.commands import Command
from device.games.commotion.events import DeckTaken, TagsNoted
from device.games.commotion.settings import Settings
from device.games.commotion.state import State
from device.games.commotion.verbs import VERBS, acting_player
from device.games.context import Context
from device.games.protocol import Decision, Event
from device.games.refusal import Refusal, near_match
from device.games.tagging import MAX_DECK, NO_DECK
from device.games.text import clean_text, fold, listing, plural


def tagged_decks(context: Context) -> tuple[str, ...]:
    return tuple(deck for deck, tags in context.shelf("decks").items() if tags)


def _tags_for(settings: Settings, context: Context) -> TagsNoted:
    if not settings.uses_tags:
        return TagsNoted(())
    unreadable = context.shelf("tally decks") if settings.mode == "live" else {}
    return TagsNoted(tagged_decks(context), tuple(unreadable))


def _best_first(tags: TagsNoted) -> list[str]:
    return sorted(tags.decks, key=lambda deck: deck in tags.unreadable)


def note_tags(state: State, context: Context) -> tuple[Event, ...]:
    tags = _tags_for(state.settings, context)
    return () if tags == TagsNoted(state.tagged, state.unreadable) else (tags,)


def spare_deck(state: State, context: Context) -> str | None:
    decks = _best_first(_tags_for(state.settings, context))
    return next((deck for deck in decks if state.holder_of(deck) is None), None)


def first_decks(
    option: str | None, seats: int, settings: Settings, context: Context
) -> list[str | None]:
    """The decks of round 1: those that `decks=` names, else the tagged ones in their order."""
    tags = _tags_for(settings, context)
    tagged = tags.decks
    if option is None:
        picked = [deck for deck in tagged if deck in _best_first(tags)[:seats]]
        return [picked[seat] if seat < len(picked) else None for seat in range(seats)]
    decks = [_deck(word, tagged) for word in option.split(",")]
    if len(decks) != seats:
        raise Refusal(
            "wrong_decks",
            f"decks= names {plural(len(decks), 'deck')} for {seats} players. "
            f"Name one for each seat, with {NO_DECK} for a deck that has no tags.",
        )
    named = [fold(deck) for deck in decks if deck]
    if len(set(named)) < len(named):
        raise Refusal("wrong_decks", "decks= names a deck twice. Give each seat its own.")
    return decks


def first_warnings(state: State, context: Context, *, chosen: bool) -> tuple[str, ...]:
    if not state.settings.uses_tags:
        return ()
    warnings = [
        each for seat in state.seats.values() for each in deck_warnings(seat.deck, state, context)
    ]
    if bare := [player for player, seat in state.seats.items() if seat.deck is None]:
        warnings.append(
            f"There is no tagged deck for {context.names.listing(bare)}. "
            "Whoever plays an untagged deck types both counts."
        )
    if not chosen and len(state.tagged) > len(state.seats):
        held = (f"{seat.deck} ({context.names[seat.player]})" for seat in state.seats.values())
        warnings.append(f"The decks in play are {listing(held)}. `deck NAME DECK` changes one.")
    return tuple(warnings)


def deck(state: State, command: Command, context: Context) -> Decision:
    """Whoever held the deck takes this player's in exchange."""
    name, word = command.expect(VERBS["deck"].usage, 2)
    player = acting_player(state, name, context)
    if state.phase == "over" or state.round.taps:
        raise Refusal("too_late", "Decks can be changed only before a round's first tap.")
    taken = _deck(word, tagged_decks(context))
    events: list[Event] = [*note_tags(state, context), DeckTaken(player, taken)]
    holder = state.holder_of(taken) if taken else None
    if holder is not None and holder != player:
        events.append(DeckTaken(holder, state.seats[player].deck))
    return Decision(tuple(events), deck_warnings(taken, state, context))


def deck_warnings(name: str | None, state: State, context: Context) -> tuple[str, ...]:
    """For a deck that comes into play, and whose cards the reader cannot count."""
    if name is None or not state.settings.uses_tags:
        return ()
    tags = _tags_for(state.settings, context)
    if name in tags.unreadable:
        return (
            f"Deck {name} is tagged only for tallies, so its cards cannot be tapped in play. "
            "Whoever plays it types both counts.",
        )
    if name not in tags.decks:
        hint = near_match(name, tags.decks)
        return (f"Deck {name} has no tags yet, so whoever plays it types both counts.{hint}",)
    return ()


def _deck(word: str, tagged: Sequence[str]) -> str | None:
    name = clean_text(word, "A deck's name", MAX_DECK)
    if "," in name:
        raise Refusal("bad_deck", "A deck's name cannot hold a comma. Rename the deck.")
    if name == NO_DECK:
        return None
    return next((each for each in tagged if fold(each) == fold(name)), name)
