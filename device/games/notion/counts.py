"""Entering a round's cards and scoring it, in `tally` mode."""

from device.common.messages import Message
from device.games.commands import Command, number
from device.games.notion.events import Counted
from device.games.notion.move import Move
from device.games.notion.options import MAX_RACK
from device.games.notion.rounds import score_round
from device.games.notion.scoring import round_doubts
from device.games.notion.verbs import VERBS
from device.games.refusal import Refusal


def cards(move: Move, command: Command) -> None:
    name, word = command.expect(VERBS["cards"].usage, 2)
    _require_tally(move)
    player = move.names.find(name)
    move.context.require_acting_for(player)
    if player not in move.state.round.players:
        move.require_in_round(player)
    move.emit(Counted(player, read_count(word)))


def score(move: Move, command: Command) -> None:
    command.expect(VERBS["score"].usage, 0)
    _require_tally(move)
    state = move.state
    if state.phase == "ballot":
        raise Refusal(
            "challenge_open",
            Message(
                "The challenge is not settled yet: vote or close first.",
                hint="Type `vote NAME CHOICE` or `close`.",
            ),
        )
    if state.phase == "challenge":
        raise Refusal(
            "challenge_open",
            Message(
                "The challenge is not settled yet: accept, concede or dispute first.",
                hint="Type `accept`, `concede` or `dispute`.",
            ),
        )
    if state.uncounted:
        raise Refusal(
            "missing_counts",
            Message(
                "No count yet for {names}. Enter it, even if it is 0.",
                names=move.names.listing(state.uncounted),
                hint="Enter it with `cards NAME N`.",
            ),
        )
    move.warnings += round_doubts(state, move.names)
    score_round(move)


def read_count(word: str) -> int:
    return number(word, Message("The number of cards"), 0, MAX_RACK)


def _require_tally(move: Move) -> None:
    if move.state.mode != "tally":
        raise Refusal(
            "wrong_mode",
            Message(
                "In this game the cards are counted as they are played, and a round scores itself.",
                hint=f"It has mode={move.state.mode}, and that needs mode=tally.",
            ),
        )
