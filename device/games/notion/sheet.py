"""The score sheet."""

from collections import Counter

from device.games.notion.events import Score
from device.games.notion.state import Round, State
from device.games.players import Names, PlayerId
from device.games.record import Cell, Record, Roll, Row
from device.games.text import plural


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
        starts = tuple(Cell(p, n, totals[p], f"{n} to start") for p, n in waiting.items())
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
    sums = plural(score.cards, "card")
    if score.points > score.cards:
        sums += f" + {score.points - score.cards} won"
    elif score.points < score.cards:
        sums += f" − {score.cards} lost"
    start = scored.head_starts.get(score.player)
    return f"{sums} + {start} to start" if start else sums


def _facts(scored: Round, score: Score) -> dict[str, int]:
    challenge = scored.challenge
    challenged = challenge is not None and challenge.challenger == score.player
    defended = challenge is not None and challenge.defender == score.player
    verdict = challenge.verdict if challenge else None
    start = scored.head_starts.get(score.player)
    return {
        **({"start": start} if start else {}),
        "cards": score.cards,
        "challenged": int(challenged),
        "challenge_won": int(challenged and verdict == "bad"),
        "defended": int(defended),
        "defence_won": int(defended and verdict == "good"),
    }


def _notes(scored: Round, names: Names) -> tuple[str, ...]:
    notes: list[str | None] = [f"Clues: {' + '.join(scored.clues)}." if scored.clues else None]
    if challenge := scored.challenge:
        notes += [
            f"{names[challenge.challenger]} challenged {names[challenge.defender]}.",
            challenge.answer and f'The answer: "{challenge.answer}".',
            challenge.reveal.describe(names) if challenge.reveal else None,
            challenge.settled.describe(names) if challenge.settled else None,
        ]
    else:
        notes.append("No challenge.")
    notes.append("This round was corrected." if scored.corrected else None)
    return tuple(filter(None, notes))
