"""A turn: roll, then play or pass."""

from collections.abc import Sequence

from device.common.messages import Joined, Message, Plural
from device.games import dice
from device.games.commands import Command
from device.games.notion.events import Passed, Played
from device.games.notion.move import Move
from device.games.notion.rounds import end_if_one_is_left
from device.games.notion.verbs import VERBS
from device.games.players import PlayerId
from device.games.refusal import Refusal, suggestion
from device.games.text import fold, quoted


def roll(move: Move, command: Command) -> None:
    state, context = move.state, move.context
    now, faces = state.round, state.options.faces
    if state.mode == "tally":
        key = f"round {now.number} roll {len(now.rolls)}"
        move.emit(dice.roll(command, context, key=key, player=context.actor.seat, faces=faces))
        return
    if not state.options.die:
        raise Refusal(
            "no_die",
            Message(
                "This game has no die. A new one can have one.", hint="Start it with `die=on`."
            ),
        )
    player, name = _whose_turn(move), move.names[now.turn]
    context.require_acting_for(player)
    _require_cards(move)
    if now.die is not None:
        raise Refusal(
            "already_rolled",
            Message("{name} has rolled {face}. Play or pass.", name=name, face=now.die),
        )
    key = f"round {now.number} turn {now.turns_taken} player {player}"
    move.emit(dice.roll(command, context, key=key, player=player, faces=faces))


def play(move: Move, command: Command) -> None:
    state = move.state
    virtual = state.mode == "screen"
    usage = VERBS["play"].usage if virtual else "play NAME"
    name, *words = command.expect(usage, 1, 99 if virtual else 1)
    player = move.names.find(name)
    if virtual:
        move.context.require_seat(player)
    _require_turn(move, player)
    _require_cards(move)
    if state.must_roll:
        raise Refusal(
            "roll_first",
            Message(
                "{name} must roll before playing.", name=move.names[player], hint="Type `roll`."
            ),
        )
    cards = _picked(words, state.rack(player), state.cards_due) if virtual else ()
    move.emit(Played(player, state.cards_due, cards))


def pass_turn(move: Move, command: Command) -> None:
    (name,) = command.expect(VERBS["pass"].usage, 1)
    player = move.names.find(name)
    _require_turn(move, player)
    move.emit(Passed(player))
    end_if_one_is_left(move)


def _whose_turn(move: Move) -> PlayerId:
    if move.state.mode == "tally":
        raise Refusal(
            "wrong_mode",
            Message(
                "In this game plays are not entered. Play on until a challenge, then count cards.",
                hint="Type `challenge NAME DEFENDER`, then `cards NAME N`.",
            ),
        )
    if move.state.turn is None:
        raise Refusal("challenge_open", Message("There is a challenge on. Settle it first."))
    return move.state.turn


def _require_turn(move: Move, player: PlayerId) -> None:
    move.context.require_acting_for(player)
    turn, names = _whose_turn(move), move.names
    move.require_in_round(player)
    if player != turn:
        raise Refusal(
            "not_your_turn",
            Message("It is {name}'s turn, not {other}'s.", name=names[turn], other=names[player]),
        )


def _require_cards(move: Move) -> None:
    if move.state.cards_due == 0:
        name = move.names[move.state.round.turn]
        raise Refusal(
            "empty_rack",
            Message(
                "{name}'s rack is empty, so {name} must pass.", name=name, hint="Type `pass NAME`."
            ),
        )


def _picked(words: Sequence[str], rack: Sequence[str], due: int) -> tuple[str, ...]:
    """Cards named by their text, or by their place in the rack from 1."""
    places = {str(place): card for place, card in enumerate(rack, 1)}
    known = places | {fold(card): card for card in rack}
    if due == 1 and fold(" ".join(words)) in known:
        words = [" ".join(words)]
    if len(words) != due:
        raise Refusal(
            "wrong_count",
            Plural(
                "This play is {count} card, not {given}. Pick again.",
                "This play is {count} cards, not {given}. Pick again.",
                due,
                given=len(words),
                hint="When typing, put double quotes around each card.",
            ),
        )
    for word in words:
        if fold(word) not in known:
            missing = Message("{card} is not in your rack.", card=quoted(word))
            raise Refusal("not_in_rack", Joined([missing, suggestion(word, rack)]))
    cards = tuple(known[fold(word)] for word in words)
    if len(set(cards)) < due:
        raise Refusal("same_card", Message("That names one card twice. Pick different cards."))
    return cards
