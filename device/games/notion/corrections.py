"""Correcting a scored round, in any mode."""

from collections.abc import Sequence
from dataclasses import replace

from device.common.messages import Message
from device.games.commands import Command, choice, number, usage_error
from device.games.notion.challenges import require_two
from device.games.notion.counts import read_count
from device.games.notion.events import Corrected, Verdict, VerdictCorrected
from device.games.notion.move import Move
from device.games.notion.rounds import recheck_winner
from device.games.notion.scoring import scores_for
from device.games.notion.state import Challenge, Round
from device.games.notion.verbs import VERBS
from device.games.players import PlayerId
from device.games.refusal import Refusal
from device.games.text import fold

VERDICTS: dict[str, Verdict | None] = {"good": "good", "bad": "bad", "none": None}


def correct(move: Move, command: Command) -> None:
    word, name, value, *parties = command.expect(VERBS["correct"].usage, 3, 5)
    state = move.state
    if not state.scored:
        raise Refusal(
            "nothing_scored", Message("No round has been scored, so there is none to correct.")
        )
    past = state.scored[number(word, Message("The round"), 1, len(state.scored)) - 1]
    laid = {each.player: each.cards for each in past.scores}
    before = _linked(past.challenge)
    # A player may be called Verdict, but a count is never a word.
    if fold(name) == "verdict" and not value.isdigit():
        verdict = VERDICTS[choice(value, Message("A verdict"), list(VERDICTS))]
        move.emit(VerdictCorrected(past.number, *_parties(move, past, parties), verdict))
        changed = before | _linked(move.state.scored[past.number - 1].challenge)
    elif parties:
        raise usage_error(VERBS["correct"].usage)
    else:
        player = _scorer(move, past, name)
        laid[player] = read_count(value)
        changed = before if player in before else {player}
    afresh = scores_for(laid, move.state.scored[past.number - 1].challenge, past.head_starts)
    scores = tuple(
        new if new.player in changed else replace(old, start=new.start)
        for old, new in zip(past.scores, afresh, strict=True)
    )
    move.emit(Corrected(past.number, scores))
    recheck_winner(move, state)


def _linked(challenge: Challenge | None) -> set[PlayerId]:
    """A verdict moves cards between these two, so a change to one changes both."""
    return set(challenge.parties) if challenge and challenge.verdict else set()


def _parties(move: Move, past: Round, named: Sequence[str]) -> tuple[PlayerId, PlayerId]:
    if len(named) == 2:
        challenger, defender = (_scorer(move, past, name) for name in named)
        require_two(challenger, defender)
        return challenger, defender
    if named or past.challenge is None:
        hint = f"Write it as: correct {past.number} verdict good|bad CHALLENGER DEFENDER."
        raise Refusal(
            "needs_parties",
            Message(
                "Say who challenged whom in round {number}.",
                number=past.number,
                hint=hint,
            ),
        )
    return past.challenge.parties


def _scorer(move: Move, past: Round, name: str) -> PlayerId:
    player, scorers = move.names.find(name), [each.player for each in past.scores]
    if player not in scorers:
        raise Refusal(
            "not_in_round",
            Message(
                "{name} was not in round {number}. It had {names}.",
                name=move.names[player],
                number=past.number,
                names=move.names.listing(scorers),
            ),
        )
    return player
