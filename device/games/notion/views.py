"""What everyone may know, and what one seat may."""

from device.common.messages import Joined, Message, Plural
from device.games.notion.scoring import round_doubts, round_scores
from device.games.notion.sheet import working
from device.games.notion.state import Challenge, Round, State
from device.games.notion.view_types import (
    ChallengeView,
    NotionPlayerView,
    NotionPrivateView,
    NotionView,
    PlayView,
    ScoredRoundView,
    ScoreView,
)
from device.games.players import Names, PlayerId


def public(state: State, names: Names) -> NotionView:
    playing = state.winner is None
    now, phase = state.round, state.phase
    challenge = now.challenge if playing else None
    ballot = challenge.ballot if challenge else None
    open_play = now.open_play if playing else None
    counting = phase == "count"
    pending = round_scores(state) if counting and not state.uncounted else ()
    return {
        "mode": state.mode,
        "target": state.options.target,
        "round": now.number if playing else len(state.scored),
        "phase": phase,
        "headline": Joined([_tie_notice(state), _headline(state, names)]),
        "players": [_player(state, player, names) for player in state.players],
        "opener": names[now.opener],
        "turn": None if state.turn is None else names[state.turn],
        "with_die": state.options.die,
        "die": now.die if playing else None,
        "die_effect": _die_effect(state) if playing else None,
        "rolls": len(now.rolls),
        "due": None if state.turn is None or state.must_roll else state.cards_due,
        "chain": _chain(now, names) if playing else [],
        "open_to_challenge": names[open_play.player] if open_play else None,
        "challenge": _challenge(challenge, names) if challenge else None,
        "ballot": ballot.view(_question(challenge, names), names) if challenge and ballot else None,
        "missing": names.of(state.uncounted) if counting else [],
        "doubts": list(round_doubts(state, names)),
        "pending": {names[s.player]: s.points for s in pending} or None,
        "sheet_pending": {names[s.player]: s.points + s.start for s in pending} or None,
        "last_round": _scored(state.scored[-1], names) if state.scored else None,
        "timer": None,
        "over": not playing,
        "winners": [] if state.winner is None else [names[state.winner]],
    }


def private(state: State, player: PlayerId, names: Names) -> NotionPrivateView:
    challenge = state.round.challenge
    ballot = challenge.ballot if challenge else None
    return {
        "name": names[player],
        "rack": list(state.rack(player)),
        "vote": ballot.own_vote(player, names) if ballot else None,
    }


def _die_effect(state: State) -> str | None:
    """With no turns to tell them apart, two rolls of the same face differ by their number."""
    now = state.round
    if state.mode != "tally" or now.die is None:
        return None
    return Plural(
        "Roll {number}: play {count} card",
        "Roll {number}: play {count} cards",
        now.die,
        number=len(now.rolls),
    )


def _player(state: State, player: PlayerId, names: Names) -> NotionPlayerView:
    now = state.round
    return {
        "name": names[player],
        "score": state.total(player),
        "left": player in state.left,
        "waiting": player not in state.left and player not in now.players,
        "passed": player in now.passed,
        "cards": now.counts.get(player, None if state.mode == "tally" else 0),
        "rack_size": len(state.rack(player)) if state.mode == "screen" else None,
    }


def _chain(now: Round, names: Names) -> list[PlayView]:
    plays: list[PlayView] = [
        {"player": names[play.player], "count": play.count, "cards": list(play.cards)}
        for play in now.plays
    ]
    if now.starter is None:
        return plays
    return [{"player": None, "count": 1, "cards": [now.starter]}, *plays]


def _challenge(challenge: Challenge, names: Names) -> ChallengeView:
    settled = challenge.settled
    return {
        "challenger": names[challenge.challenger],
        "defender": names[challenge.defender],
        "answer": challenge.answer,
        "reveal": challenge.reveal.view(names) if challenge.reveal else None,
        "verdict": challenge.verdict,
        "manner": settled.manner if settled else None,
        "outcome": settled.describe(names) if settled else None,
    }


def _scored(scored: Round, names: Names) -> ScoredRoundView:
    scores: list[ScoreView] = [
        {
            "name": names[score.player],
            "cards": score.cards,
            "points": score.points,
            "sheet_points": score.points + scored.head_starts.get(score.player, 0),
            "working": working(scored, score),
        }
        for score in scored.scores
    ]
    return {
        "round": scored.number,
        "clues": scored.clues,
        "challenge": _challenge(scored.challenge, names) if scored.challenge else None,
        "scores": scores,
    }


def _question(challenge: Challenge, names: Names) -> str:
    if challenge.answer is None:
        return Message("Is {name}'s answer good?", name=names[challenge.defender])
    return Message('Is "{answer}" a good answer?', answer=challenge.answer)


def _tie_notice(state: State) -> Message | None:
    if state.winner is not None or not state.round.is_untouched:
        return None
    is_level = max(map(state.total, state.seated)) >= state.options.target
    return Message("Level at the top, so play on.") if is_level else None


def _headline(state: State, names: Names) -> str:
    now, challenge = state.round, state.round.challenge
    if state.winner is not None:
        return Message(
            "{name} wins with {total}.", name=names[state.winner], total=state.total(state.winner)
        )
    if state.phase == "count":
        if missing := names.listing(state.uncounted):
            return Message("Count the cards: waiting for {names}.", names=missing)
        return Message("Score the round.")
    if challenge and challenge.ballot:
        return Message(
            "Voting: waiting for {names}.", names=names.listing(challenge.ballot.waiting)
        )
    if challenge:
        challenger, defender = names.of(challenge.parties)
        return Message(
            "{challenger} challenges {defender}.", challenger=challenger, defender=defender
        )
    if state.turn is None:
        return Message("{name} opens. Play until someone challenges.", name=names[now.opener])
    name = names[state.turn]
    if state.must_roll:
        return Message("{name} to roll.", name=name)
    if state.cards_due == 0:
        return Message("{name} has no cards left and must pass.", name=name)
    return Plural(
        "{name} to play {count} card.", "{name} to play {count} cards.", state.cards_due, name=name
    )
