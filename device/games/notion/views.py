"""What everyone may know, and what one seat may."""

from device.games.notion.scoring import round_doubts, round_scores
from device.games.notion.sheet import working
from device.games.notion.state import Challenge, Round, State
from device.games.players import Names, PlayerId
from device.games.protocol import View
from device.games.text import plural


def public(state: State, names: Names) -> View:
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
        "headline": _headline(state, names),
        "players": [_player(state, player, names) for player in state.players],
        "opener": names[now.opener],
        "turn": None if state.turn is None else names[state.turn],
        "with_die": state.options.die,
        "die": now.die if playing else None,
        "die_effect": _die_effect(state) if playing else None,
        "rolls": len(now.rolls),
        "due": None if state.turn is None or state.must_roll else state.cards_due,
        "chain": _chain(now, names) if playing else [],
        "open_to_challenge": open_play and names[open_play.player],
        "challenge": challenge and _challenge(challenge, names),
        "ballot": challenge and ballot and ballot.view(_question(challenge, names), names),
        "missing": names.of(state.uncounted) if counting else [],
        "doubts": list(round_doubts(state, names)),
        "pending": {names[s.player]: s.points for s in pending} or None,
        "sheet_pending": {names[s.player]: s.points + s.start for s in pending} or None,
        "last_round": _scored(state.scored[-1], names) if state.scored else None,
        "timer": None,
        "over": not playing,
        "winners": [] if state.winner is None else [names[state.winner]],
    }


def private(state: State, player: PlayerId, names: Names) -> View:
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
    return f"Roll {len(now.rolls)}: play {plural(now.die, 'card')}"


def _player(state: State, player: PlayerId, names: Names) -> View:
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


def _chain(now: Round, names: Names) -> list[View]:
    plays: list[View] = [
        {"player": names[play.player], "count": play.count, "cards": list(play.cards)}
        for play in now.plays
    ]
    starter: View = {"player": None, "count": 1, "cards": [now.starter]}
    return plays if now.starter is None else [starter, *plays]


def _challenge(challenge: Challenge, names: Names) -> View:
    settled = challenge.settled
    return {
        "challenger": names[challenge.challenger],
        "defender": names[challenge.defender],
        "answer": challenge.answer,
        "reveal": challenge.reveal and challenge.reveal.view(names),
        "verdict": challenge.verdict,
        "manner": settled and settled.manner,
        "outcome": settled and settled.describe(names),
    }


def _scored(scored: Round, names: Names) -> View:
    scores = [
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
        "challenge": scored.challenge and _challenge(scored.challenge, names),
        "scores": scores,
    }


def _question(challenge: Challenge, names: Names) -> str:
    if challenge.answer is None:
        return f"Is {names[challenge.defender]}'s answer good?"
    return f'Is "{challenge.answer}" a good answer?'


def _headline(state: State, names: Names) -> str:
    now, challenge = state.round, state.round.challenge
    if state.winner is not None:
        return f"{names[state.winner]} wins with {state.total(state.winner)}."
    if state.phase == "count":
        missing = names.listing(state.uncounted)
        return f"Count the cards: waiting for {missing}." if missing else "Score the round."
    if challenge and challenge.ballot:
        return f"Voting: waiting for {names.listing(challenge.ballot.waiting)}."
    if challenge:
        return f"{names[challenge.challenger]} challenges {names[challenge.defender]}."
    if state.turn is None:
        return f"{names[now.opener]} opens. Play until someone challenges."
    name = names[state.turn]
    if state.must_roll:
        return f"{name} to roll."
    if state.cards_due == 0:
        return f"{name} has no cards left and must pass."
    return f"{name} to play {plural(state.cards_due, 'card')}."
