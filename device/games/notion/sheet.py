"""The score sheet."""

from collections import Counter

from device.common.messages import Joined, Message, Plural
from device.games.notion.events import Challenged, Score
from device.games.notion.state import Round, State
from device.games.players import Names, PlayerId
from device.games.record import START, Cell, Record, Roll, Row


def record(state: State, names: Names) -> Record:
    totals: Counter[PlayerId] = Counter()
    rows = []
    for scored in state.scored:
        cells = []
        for score in scored.scores:
            points = score.points + scored.head_starts.get(score.player, 0)
            totals[score.player] += points
            sums, facts = working(scored, score), _facts(scored, score)
            cells.append(Cell(score.player, points, totals[score.player], sums, facts))
        rows.append(Row(scored.number, tuple(cells), _notes(scored, names)))
    if state.winner is None and (waiting := {p: n for p, n in state.head_starts.items() if n}):
        totals.update(waiting)
        starts = tuple(
            Cell(player, start, totals[player], _to_start(start))
            for player, start in waiting.items()
        )
        rows.append(Row(state.round.number, starts, scored=False))
    rounds = (*state.scored[: state.round.number - 1], state.round)
    return Record(
        players=state.players,
        totals=tuple(totals[player] for player in state.players),
        rows=tuple(rows),
        over=state.winner is not None,
        winners=() if state.winner is None else (state.winner,),
        left=tuple(player for player in state.players if player in state.left),
        rolls=tuple(Roll(r.player, r.face, r.virtual) for each in rounds for r in each.rolls),
    )


def working(scored: Round, score: Score) -> str:
    if score.points > score.cards:
        won = score.points - score.cards
        sums = Plural("{count} card + {won} won", "{count} cards + {won} won", score.cards, won=won)
    elif score.points < score.cards:
        sums = Plural("{count} card − {count} lost", "{count} cards − {count} lost", score.cards)
    else:
        sums = Plural("{count} card", "{count} cards", score.cards)
    start = scored.head_starts.get(score.player)
    return Joined([sums, _to_start(start)], " + ") if start else sums


def _to_start(points: int) -> str:
    # Translators: the points that a latecomer was given.
    return Message("{points} to start", points=points)


def _facts(scored: Round, score: Score) -> dict[str, int]:
    challenge = scored.challenge
    challenged = challenge is not None and challenge.challenger == score.player
    defended = challenge is not None and challenge.defender == score.player
    verdict = challenge.verdict if challenge else None
    start = scored.head_starts.get(score.player)
    return {
        **({START: start} if start else {}),
        "cards": score.cards,
        "challenged": int(challenged),
        "challenge_won": int(challenged and verdict == "bad"),
        "defended": int(defended),
        "defence_won": int(defended and verdict == "good"),
    }


def _notes(scored: Round, names: Names) -> tuple[str, ...]:
    clues = " + ".join(scored.clues)
    notes: list[str | None] = [clues and Message("Clues: {clues}.", clues=clues)]
    if challenge := scored.challenge:
        notes += [
            Challenged(*challenge.parties).describe(names),
            challenge.answer and Message('The answer: "{answer}".', answer=challenge.answer),
            challenge.reveal.describe(names) if challenge.reveal else None,
            challenge.settled.describe(names) if challenge.settled else None,
        ]
    else:
        notes.append(Message("No challenge."))
    notes.append(Message("This round was corrected.") if scored.corrected else None)
    return tuple(filter(None, notes))
