"""Unequal bots play Commotion's `screen` rules on a simulated clock, with and without a handicap.

`python -m tests.support.handicaps` prints the figures in docs/programming/performance.md.
"""

from contextlib import suppress
from random import Random
from statistics import fmean

from device.addons.commotion.bot import Bot
from device.addons.commotion.handicap import RECENT_ROUNDS, feeders_for, leads
from device.games.refusal import Refusal
from tests.support.commotion import commotion

TABLES = (
    ("fast", "slow"),
    ("fast", "steady"),
    ("fast", "steady", "slow"),
    ("fast", "steady", "steady", "slow"),
)


def _seat_view(game, name):
    offers = [offer.as_json() for offer in game.offers(name)]
    return {**game.view, "you": {"name": name, **game.you(name)}, "offers": offers}


def _play_round(game, bots):
    """As at a real table, a bot sends the move that it chose before it hesitated."""
    game.do("go")
    rounds, plans = len(game.state.sheets), {}
    while len(game.state.sheets) == rounds:
        for name, bot in bots.items():
            if name not in plans and (move := bot.choose(_seat_view(game, name))):
                plans[name] = (game.now + move.delay, move.line)
        name = min(plans, key=plans.get)
        game.now, line = plans.pop(name)
        with suppress(Refusal):
            game.do(line, by=name)


def play_rounds(speeds, rounds, seed, feeders=None):
    names = "ABCD"[: len(speeds)]
    dealt = " ".join(f"feeders.{name}={count}" for name, count in (feeders or {}).items())
    setup = f"{' '.join(names)} mode=screen countdown=0 bonus=off target=9999 {dealt}"
    game = commotion(setup, seed=seed)
    chance = Random(seed)
    for _ in range(rounds):
        _play_round(game, {n: Bot(s, chance) for n, s in zip(names, speeds, strict=True)})
    return game


def gap(game):
    """Points a round between the quickest player, who sits first, and the slowest, who is last."""
    return (game.scores[0] - game.scores[-1]) / len(game.state.sheets)


def compare(speeds, seed, rounds=RECENT_ROUNDS):
    """The suggestion from one level game, and the gap in fresh deals without it and with it."""
    level = play_rounds(speeds, rounds, f"{seed} before")
    by_id = level.names.by_id
    feeders = feeders_for({name: leads([level.record], {id}) for id, name in by_id.items()})
    without, with_it = (play_rounds(speeds, rounds, seed, each) for each in (None, feeders))
    return feeders, gap(without), gap(with_it)


if __name__ == "__main__":
    for table in TABLES:
        dealt, before, after = zip(*(compare(table, seed) for seed in range(10)), strict=True)
        typical = [round(fmean(each[name] for each in dealt)) for name in dealt[0]]
        narrowed = sum(abs(new) < abs(old) for old, new in zip(before, after, strict=True))
        print(
            f"{', '.join(table)}: Feeders {typical}, gap {fmean(map(abs, before)):.1f} to "
            f"{fmean(map(abs, after)):.1f}, narrower in {narrowed} of 10"
        )
