"""Entering a round's cards in `tally`, and mending a scored round in any mode."""

from collections.abc import Sequence
from dataclasses import replace

from device.games.commands import Command, choice, number, usage_error
from device.games.notion.challenges import require_two
from device.games.notion.draft import Draft
from device.games.notion.events import Corrected, Counted, Verdict, VerdictCorrected
from device.games.notion.options import MAX_RACK
from device.games.notion.rounds import look_again, score_round
from device.games.notion.scoring import round_doubts, scores_for
from device.games.notion.state import Challenge, Round
from device.games.notion.verbs import VERBS
from device.games.players import PlayerId
from device.games.refusal import Refusal
from device.games.text import fold

VERDICTS: dict[str, Verdict | None] = {"good": "good", "bad": "bad", "none": None}


def cards(draft: Draft, command: Command) -> None:
    name, word = command.expect(VERBS["cards"].usage, 2)
    _require_tally(draft)
    player = draft.names.find(name)
    draft.context.require_acting_for(player)
    if player not in draft.state.round.players:
        draft.require_in_round(player)
    draft.emit(Counted(player, _count(word)))


def score(draft: Draft, command: Command) -> None:
    command.expect(VERBS["score"].usage, 0)
    _require_tally(draft)
    state = draft.state
    if state.phase in {"challenge", "ballot"}:
        how = "`vote` or `close`" if state.phase == "ballot" else "`accept`, `concede` or `dispute`"
        raise Refusal("challenge_open", f"The challenge is not settled yet: {how} first.")
    if state.uncounted:
        raise Refusal(
            "missing_counts",
            f"No count yet for {draft.names.listing(state.uncounted)}. "
            "Enter it with `cards NAME N`, even if it is 0.",
        )
    draft.warnings += round_doubts(state, draft.names)
    score_round(draft)


def correct(draft: Draft, command: Command) -> None:
    word, name, value, *parties = command.expect(VERBS["correct"].usage, 3, 5)
    state = draft.state
    if not state.scored:
        raise Refusal("nothing_scored", "No round has been scored, so there is none to correct.")
    mended = state.scored[number(word, "The round", 1, len(state.scored)) - 1]
    laid = {each.player: each.cards for each in mended.scores}
    before = _tied(mended.challenge)
    # A player may be called Verdict, but a count is never a word.
    if fold(name) == "verdict" and not value.isdigit():
        verdict = VERDICTS[choice(value, "A verdict", list(VERDICTS))]
        draft.emit(VerdictCorrected(mended.number, *_parties(draft, mended, parties), verdict))
        changed = before | _tied(draft.state.scored[mended.number - 1].challenge)
    elif parties:
        raise usage_error(VERBS["correct"].usage)
    else:
        player = _scorer(draft, mended, name)
        laid[player] = _count(value)
        changed = before if player in before else {player}
    afresh = scores_for(laid, draft.state.scored[mended.number - 1].challenge, mended.head_starts)
    scores = tuple(
        new if new.player in changed else replace(old, start=new.start)
        for old, new in zip(mended.scores, afresh, strict=True)
    )
    draft.emit(Corrected(mended.number, scores))
    look_again(draft, state)


def _tied(challenge: Challenge | None) -> set[PlayerId]:
    """The two whose points hang on each other's cards."""
    return set(challenge.parties) if challenge and challenge.verdict else set()


def _parties(draft: Draft, mended: Round, named: Sequence[str]) -> tuple[PlayerId, PlayerId]:
    if len(named) == 2:
        challenger, defender = (_scorer(draft, mended, name) for name in named)
        require_two(challenger, defender)
        return challenger, defender
    if named or mended.challenge is None:
        raise Refusal(
            "needs_parties",
            f"Say who challenged whom in round {mended.number}: "
            f"correct {mended.number} verdict good|bad CHALLENGER DEFENDER.",
        )
    return mended.challenge.parties


def _scorer(draft: Draft, mended: Round, name: str) -> PlayerId:
    player, scorers = draft.names.find(name), [each.player for each in mended.scores]
    if player not in scorers:
        raise Refusal(
            "not_in_round",
            f"{draft.names[player]} was not in round {mended.number}. "
            f"It had {draft.names.listing(scorers)}.",
        )
    return player


def _count(word: str) -> int:
    return number(word, "The number of cards", 0, MAX_RACK)


def _require_tally(draft: Draft) -> None:
    if draft.state.mode != "tally":
        raise Refusal(
            "wrong_mode",
            f"In {draft.state.mode} mode the cards are counted as they are played, "
            "and a round scores itself.",
        )
