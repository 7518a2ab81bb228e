"""How each event moves the state on."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from device.games.ballots import Ballot, BallotClosed, BallotOpened, Voted
from device.games.dice import Rolled
from device.games.notion import events as e
from device.games.notion.state import Challenge, Round, State, next_after
from device.games.players import PlayerId
from device.games.protocol import Event


def apply(state: State, event: Event) -> State:
    match event:
        case e.Started():
            return State(event.options, event.players)
        case e.Shuffled():
            return replace(state, holder=state.holder + event.cards, used=())
        case e.Drew():
            racks = {**state.racks, event.player: state.rack(event.player) + event.cards}
            return replace(state, racks=racks, holder=state.holder[len(event.cards) :])
        case e.RoundOpened():
            opened = Round(event.number, event.opener, state.seated, event.starter, event.opener)
            return replace(state, round=opened, holder=state.holder[event.starter is not None :])
        case Rolled():
            return _round(state, die=event.face, rolls=(*state.round.rolls, event), open_play=None)
        case e.Played():
            return _played(state, event)
        case e.Passed():
            passed = state.round.passed | {event.player}
            return _next_turn(_round(state, passed=passed, open_play=None))
        case e.Challenged():
            challenge = Challenge(event.challenger, event.defender)
            return _round(state, challenge=challenge, open_play=None)
        case e.Counted():
            return _round(state, counts={**state.round.counts, event.player: event.cards})
        case e.RoundScored():
            return _scored(state, event)
        case e.Corrected():
            return _amend_round(state, event.number, scores=event.scores, corrected=True)
        case e.VerdictCorrected():
            return _verdict_corrected(state, event)
        case e.Won():
            return replace(state, winner=event.player)
        case e.Reopened():
            return replace(state, winner=None)
        case e.PlayerJoined():
            return _joined(state, event)
        case e.PlayerLeft():
            return _left(state, event.player)
    challenge_now = state.round.challenge
    return _round(state, challenge=challenge_now and _follow_challenge(challenge_now, event))


def _follow_challenge(challenge: Challenge, event: Event) -> Challenge:
    match event:
        case e.Answered():
            return replace(challenge, answer=event.text)
        case BallotOpened():
            return replace(challenge, ballot=Ballot.opened(event))
        case Voted() if challenge.ballot:
            return replace(challenge, ballot=challenge.ballot.with_vote(event))
        case BallotClosed():
            return replace(challenge, ballot=None, reveal=event)
        case e.Settled():
            return replace(challenge, settled=event)
    return challenge


def _round(state: State, **changes: Any) -> State:
    return replace(state, round=replace(state.round, **changes))


def _next_turn(state: State) -> State:
    return _round(state, turn=next_after(state.round.turn, state.players, state.still_in), die=None)


def _played(state: State, play: e.Played) -> State:
    if play.cards:
        rack = tuple(card for card in state.rack(play.player) if card not in play.cards)
        state = replace(state, racks={**state.racks, play.player: rack})
    now = state.round
    counts = {**now.counts, play.player: now.counts.get(play.player, 0) + play.count}
    return _next_turn(_round(state, plays=(*now.plays, play), open_play=play, counts=counts))


def _earned(rounds: Iterable[Round], before: dict[PlayerId, int]) -> dict[PlayerId, int]:
    earned = Counter(before)
    for scored in rounds:
        earned.update(scored.head_starts)
        earned.update({score.player: score.points for score in scored.scores})
    return dict(earned)


def _scored(state: State, event: e.RoundScored) -> State:
    scorers = {score.player for score in event.scores}
    booked = {player: start for player, start in state.head_starts.items() if player in scorers}
    done = replace(state.round, scores=event.scores, head_starts=booked)
    return replace(
        state,
        round=done,
        scored=(*state.scored, done),
        earned=_earned([done], dict(state.earned)),
        head_starts={key: start for key, start in state.head_starts.items() if key not in booked},
        used=(*state.used, *done.clues),
    )


def _amend_round(state: State, number: int, **changes: Any) -> State:
    scored = tuple(
        replace(each, **changes) if each.number == number else each for each in state.scored
    )
    return replace(state, scored=scored, earned=_earned(scored, {}))


def _verdict_corrected(state: State, event: e.VerdictCorrected) -> State:
    before = state.scored[event.number - 1].challenge or Challenge(event.challenger, event.defender)
    after = replace(
        before,
        challenger=event.challenger,
        defender=event.defender,
        settled=e.Settled(event.verdict, "corrected"),
    )
    return _amend_round(state, event.number, challenge=after)


def _joined(state: State, event: e.PlayerJoined) -> State:
    player = event.player
    players = state.players if player in state.players else (*state.players, player)
    starts = {**state.head_starts, player: state.head_starts.get(player, 0) + event.head_start}
    state = replace(state, players=players, left=state.left - {player}, head_starts=starts)
    if event.at_once:
        return _round(state, players=state.seated)
    if player in state.round.players:  # back in the round that they left: they sit it out
        return _round(state, passed=state.round.passed | {player})
    return state


def _left(state: State, player: PlayerId) -> State:
    racks = {each: rack for each, rack in state.racks.items() if each != player}
    used = state.used + state.rack(player)
    state = replace(state, left=state.left | {player}, racks=racks, used=used)
    now = state.round
    if now.turn == player:
        state = _next_turn(state)
    if now.is_untouched:
        return _round(state, players=state.present, opener=state.round.turn)
    if now.open_play and now.open_play.player == player:
        state = _round(state, open_play=None)
    if now.challenge and now.challenge.ballot:
        ballot = now.challenge.ballot.without(player)
        state = _round(state, challenge=replace(now.challenge, ballot=ballot))
    return state
