"""A point a card, and the winner of a challenge takes the loser's."""

from collections.abc import Mapping

from device.common.messages import Message
from device.games.ballots import BallotClosed
from device.games.notion.events import Score, Settled, Verdict
from device.games.notion.state import Challenge, State
from device.games.players import Names, PlayerId

_TIES: dict[str, Verdict | None] = {"defender": "good", "challenger": "bad", "void": None}


def scores_for(
    cards: Mapping[PlayerId, int], challenge: Challenge | None, starts: Mapping[PlayerId, int]
) -> tuple[Score, ...]:
    points = dict(cards)
    if challenge and challenge.winner_and_loser:
        winner, loser = challenge.winner_and_loser
        points[winner], points[loser] = cards[winner] + cards[loser], 0
    return tuple(Score(each, cards[each], points[each], starts.get(each, 0)) for each in cards)


def round_scores(state: State) -> tuple[Score, ...]:
    """What the round gives as it stands. Someone who left keeps the cards that they laid."""
    now = state.round
    parties = now.challenge.parties if now.challenge else ()
    cards = {
        player: now.counts.get(player, 0)
        for player in now.players
        if player not in state.left or player in now.counts or player in parties
    }
    return scores_for(cards, now.challenge, state.head_starts)


def round_doubts(state: State, names: Names) -> tuple[str, ...]:
    """In `tally`: what to raise before scoring."""
    challenge = state.round.challenge
    if state.phase == "count" and challenge and state.round.counts.get(challenge.defender) == 0:
        name = names[challenge.defender]
        return (Message("{name} was challenged but laid no card.", name=name),)
    return ()


def verdict_of(ballot: BallotClosed, tie: str) -> Settled:
    good, bad = ballot.weight_for("good"), ballot.weight_for("bad")
    if not ballot.votes:
        return Settled(None, "no votes")
    if good == bad:
        return Settled(_TIES[tie], "tie")
    return Settled("good" if good > bad else "bad", "vote")
