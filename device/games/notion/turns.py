"""A turn: roll, then play or pass."""

from collections.abc import Sequence

from device.games import dice
from device.games.commands import Command
from device.games.notion.draft import Draft
from device.games.notion.events import Passed, Played
from device.games.notion.rounds import end_if_one_is_left
from device.games.notion.verbs import VERBS
from device.games.players import PlayerId
from device.games.refusal import Refusal, near_match
from device.games.text import fold, plural, quoted


def roll(draft: Draft, command: Command) -> None:
    state, context = draft.state, draft.context
    now, faces = state.round, state.options.faces
    if state.mode == "tally":
        key = f"round {now.number} roll {len(now.rolls)}"
        draft.emit(dice.roll(command, context, key=key, player=context.actor.seat, faces=faces))
        return
    if not state.options.die:
        raise Refusal("no_die", "This game has no die. A new one with die=on does.")
    player, name = _whose_turn(draft), draft.names[now.turn]
    context.require_acting_for(player)
    _require_cards(draft)
    if now.die is not None:
        raise Refusal("already_rolled", f"{name} has rolled {now.die}. Play or pass.")
    key = f"round {now.number} turn {now.turns_taken} player {player}"
    draft.emit(dice.roll(command, context, key=key, player=player, faces=faces))


def play(draft: Draft, command: Command) -> None:
    state = draft.state
    virtual = state.mode == "screen"
    usage = VERBS["play"].usage if virtual else "play NAME"
    name, *words = command.expect(usage, 1, 99 if virtual else 1)
    player = draft.names.find(name)
    if virtual:
        draft.context.require_seat(player)
    _require_turn(draft, player)
    _require_cards(draft)
    if state.must_roll:
        raise Refusal("roll_first", f"{draft.names[player]} must `roll` before playing.")
    cards = _picked(words, state.rack(player), state.cards_due) if virtual else ()
    draft.emit(Played(player, state.cards_due, cards))


def pass_turn(draft: Draft, command: Command) -> None:
    (name,) = command.expect(VERBS["pass"].usage, 1)
    player = draft.names.find(name)
    _require_turn(draft, player)
    draft.emit(Passed(player))
    end_if_one_is_left(draft)


def _whose_turn(draft: Draft) -> PlayerId:
    if draft.state.mode == "tally":
        raise Refusal(
            "wrong_mode",
            "In tally mode turns are not entered. Play on until a `challenge`, then count `cards`.",
        )
    if draft.state.turn is None:
        raise Refusal("challenge_open", "There is a challenge on. Settle it first.")
    return draft.state.turn


def _require_turn(draft: Draft, player: PlayerId) -> None:
    draft.context.require_acting_for(player)
    turn, names = _whose_turn(draft), draft.names
    draft.require_in_round(player)
    if player != turn:
        raise Refusal("not_your_turn", f"It is {names[turn]}'s turn, not {names[player]}'s.")


def _require_cards(draft: Draft) -> None:
    if draft.state.cards_due == 0:
        name = draft.names[draft.state.round.turn]
        raise Refusal("empty_rack", f"{name}'s rack is empty, so {name} must `pass`.")


def _picked(words: Sequence[str], rack: Sequence[str], due: int) -> tuple[str, ...]:
    """Cards named by their text, or by their place in the rack from 1."""
    places = {str(place): card for place, card in enumerate(rack, 1)}
    known = places | {fold(card): card for card in rack}
    if due == 1 and fold(" ".join(words)) in known:
        words = [" ".join(words)]
    if len(words) != due:
        raise Refusal(
            "wrong_count",
            f"This play is {plural(due, 'card')}, not {len(words)}. "
            "Pick again; when typing, put double quotes around each card.",
        )
    for word in words:
        if fold(word) not in known:
            raise Refusal(
                "not_in_rack", f"{quoted(word)} is not in your rack.{near_match(word, rack)}"
            )
    cards = tuple(known[fold(word)] for word in words)
    if len(set(cards)) < due:
        raise Refusal("same_card", "That names one card twice. Pick different cards.")
    return cards
