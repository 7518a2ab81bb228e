"""Real cards on the reader: refereed as they are played in `live`, only counted in `tally`."""

from dataclasses import replace

from device.common.messages import Joined, Message
from device.games.commands import (
    Command,
    check_options,
    choice,
    line_of,
    split_options,
    usage_error,
)
from device.games.commotion.cards import DECK, Card, card_in_sentence, parse_card
from device.games.commotion.decks import typed_overrides
from device.games.commotion.events import Placed
from device.games.commotion.state import State
from device.games.commotion.verbs import VERBS, acting_player, require_mode, require_phase
from device.games.context import Context
from device.games.players import PlayerId
from device.games.protocol import Decision
from device.games.refusal import Refusal
from device.games.tagging import MAX_DECK
from device.games.text import clean_text, listing, quoted

_MAX_ID = 40


def place(state: State, command: Command, context: Context) -> Decision:
    require_mode(state, "tapping cards", "live", "tally")
    words, options = split_options(command.words[1:])
    check_options(options, ["id", "gap", "player"])
    if not command.words or len(words) > 2:
        raise usage_error(VERBS["place"].usage)
    card = parse_card(" ".join(words)) if words else None
    uid = clean_text(options["id"], Message("An id"), _MAX_ID).upper() if "id" in options else None
    over_gap = choice(options.get("gap", "no"), Message("The gap"), ("yes", "no")) == "yes"
    if "player" in options:
        player = acting_player(state, options["player"], context)
        deck = clean_text(command.words[0], Message("A deck's name"), MAX_DECK)
    else:
        player, deck = _holder(state, command.words[0])
    placed = Placed(player, deck, card, uid, is_own="player" in options)
    _refuse_repeat(state, placed, context)
    if state.settings.mode == "tally":
        require_phase(state, context, "stopped", "counting")
    elif card is None:
        raise Refusal(
            "no_card", Message("This tag does not say which card it is. Enrol it with its card.")
        )
    else:
        placed = _on_pile(state, placed, card, over_gap, context)
    typed = state.round.counts.get(player)
    if typed and typed.arena is not None:
        return Decision((placed,), (typed_overrides(context.names[player], typed.arena),))
    return Decision((placed,))


def _holder(state: State, word: str) -> tuple[PlayerId, str]:
    player = state.holder_of(word)
    if player is None or player not in state.round.players:
        decks = [deck for each in state.round.players if (deck := state.seats[each].deck)]
        hint = "`deck NAME DECK` changes one."
        in_play = (
            Message("The decks are {decks}.", decks=listing(decks), hint=hint)
            if decks
            else Message("The decks are unnamed.", hint=hint)
        )
        absent = Message("Deck {deck} is not in play.", deck=quoted(word))
        raise Refusal("deck_not_in_play", Joined([absent, in_play]))
    return player, state.seats[player].deck or word


def _refuse_repeat(state: State, placed: Placed, context: Context) -> None:
    name, card = context.names[placed.player], placed.card
    same = [tap for tap in state.round.taps if placed.uid is not None and tap.uid == placed.uid]
    repeated = bool(same)
    own = [tap for tap in state.round.taps if tap.player == placed.player]
    if card and not repeated:
        # Different tags are different cards, but a typed card may be one that was also tapped.
        alike = [tap.uid for tap in own if tap.card == card]
        repeated = len(alike) >= DECK.count(card) and None in [placed.uid, *alike]
    if repeated:
        has = context.names[same[0].player] if same else name
        raise Refusal(
            "already_counted", Message("That card already counts for {name} this round.", name=has)
        )
    if len(own) >= len(DECK):
        raise Refusal(
            "too_many_cards",
            Message("All {cards} of {name}'s cards are counted.", cards=len(DECK), name=name),
        )


def _on_pile(state: State, placed: Placed, card: Card, over_gap: bool, context: Context) -> Placed:
    arena = state.round.arena
    pile = arena.place_for(card)
    if state.phase == "playing" and pile is not None:
        return replace(placed, pile=pile)
    if state.phase != "over" and (pile := arena.missing(card)) is not None:
        return replace(placed, pile=pile, late=True)
    require_phase(state, context, "playing")
    gap = arena.smallest_gap(card)
    no_pile = Message("No pile takes {card}.", card=card_in_sentence(card))
    if gap is None:
        raise Refusal("no_pile", no_pile)
    if over_gap:
        return replace(placed, pile=gap.pile, skipped=gap.skipped)
    tag = [f"id={placed.uid}"] if placed.uid else []
    tag += [f"player={context.names[placed.player]}"] if placed.is_own else []
    raise Refusal(
        "no_pile",
        Joined([no_pile, _how_to_accept(gap.skipped)]),
        remedy=line_of("place", placed.deck, card, *tag, "gap=yes"),
    )


def _how_to_accept(skipped: tuple[Card, ...]) -> Message:
    first, last = card_in_sentence(skipped[0]), card_in_sentence(skipped[-1])
    hint = "`insist` does that."
    if len(skipped) == 1:
        return Message("If {card} was played untapped, accept it.", card=first, hint=hint)
    return Message(
        "If {first} to {last} were played untapped, accept it.", first=first, last=last, hint=hint
    )
