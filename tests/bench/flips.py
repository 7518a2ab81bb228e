"""A thousand single bits flipped at random in a real store."""

from tests.bench.processes import scratch
from tests.support.flips import NAMED, RIGHT, flip_at_random

FLIPS = 1000


def run():
    with scratch() as folder:
        verdicts = flip_at_random(folder, FLIPS, seed=1)
    right, named = verdicts.pop(RIGHT, 0), verdicts.pop(NAMED, 0)
    figure = f"{right} right, {named} named, {verdicts.total()} wrong {' '.join(verdicts)}".strip()
    return [(f"{FLIPS:,} single-bit flips", figure, "None wrong", not verdicts)]
