"""200 kills at random moments, with four phones sending as fast as they are answered."""

import random
from collections import Counter

from tests.bench.processes import scratch
from tests.support.kills import kill_repeatedly

STORES, KILLS_EACH = 10, 20


def run():
    total, chance = Counter(), random.Random(8)
    for _ in range(STORES):
        with scratch() as folder:
            total.update(kill_repeatedly(folder / "data", KILLS_EACH, chance))
    figure = f"{total['lost']} lost, {total['doubled']} doubled, of {total['acknowledged']:,}"
    measure = f"Acknowledged commands over {STORES * KILLS_EACH} kills"
    return [(measure, figure, "none lost or doubled", total["lost"] == total["doubled"] == 0)]
