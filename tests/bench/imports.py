"""Large imports into a running table, while a game is played on it."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from itertools import cycle
from random import Random
from uuid import UUID

from tests.bench.processes import ask, peak_mib, scratch
from tests.support.command import running_table
from tests.support.workbooks import xlsx

GAMES = 20_000
NAMES = ("Ann", "Bo", "Cy", "Di")
MOST_MIB, MOST_WAIT_S = 150, 0.3


def _csv(rows):
    return "\n".join(",".join(map(str, row)) for row in rows).encode()


def _files():
    chance = Random(1)
    days = [str(date(1971, 1, 1) + timedelta(days=number)) for number in range(GAMES)]
    games = [[day, *(chance.randint(-20, 200) for _ in NAMES)] for day in days]
    yield "20,000 games, a row each", _csv([["Date", *NAMES], *games])
    yield "20,000 games in xlsx", xlsx({"Games": [["Date", *NAMES], *games]})
    listed = (
        [day, number, "commotion", 1, name, points, points, UUID(int=number)]
        for number, (day, *scores) in enumerate(games)
        for name, points in zip(NAMES, scores, strict=True)
    )
    header = ["date", "game", "kind", "round", "player", "points", "total", "uuid"]
    yield "20,000 games, a row a player", _csv([header, *listed])
    plays = [
        {
            "uuid": str(UUID(int=number)),
            "playDate": day,
            "gameRefId": number % 300,
            "playerScores": [{"playerRefId": at, "score": str(n)} for at, n in enumerate(scores)],
        }
        for number, (day, *scores) in enumerate(games)
    ]
    file = {
        "players": [{"id": at, "name": name} for at, name in enumerate(NAMES)],
        "games": [{"id": at, "name": f"Game {at}"} for at in range(300)],
        "plays": plays,
    }
    yield "20,000 plays from BG Stats", json.dumps(file).encode()
    padded = [row + [""] * 16_000 for row in [["Date", *NAMES], *games[:3], *[[]] * 490]]
    yield "3 games padded to 7.9 MB", _csv(padded)


def _measure(data, raw):
    with running_table(data, "--headless") as (process, running), ThreadPoolExecutor() as pool:
        ask(running, "/api/commands", {"line": "new commotion Ann Bo"})
        began, longest = time.monotonic(), 0
        reply = pool.submit(running.request, "/api/import/games?game=commotion", raw)
        for line in cycle(("count Ann 1 0", "count Ann 2 0")):
            sent = time.monotonic()
            running.request("/api/commands", {"line": line})
            longest = max(longest, time.monotonic() - sent)
            if reply.done():
                break
            time.sleep(0.02)
        assert reply.result()["ok"], reply.result()
        return time.monotonic() - began, peak_mib(process.pid), longest


def run():
    for name, raw in _files():
        with scratch() as data:
            seconds, peak, wait = _measure(data, raw)
        figure = f"{peak:.0f} MiB, {seconds:.1f} s"
        yield f"Import of {name}: peak and time", figure, "150 MiB", peak <= MOST_MIB
        yield f"Import of {name}: slowest command", f"{wait:.2f} s", "0.3 s", wait <= MOST_WAIT_S
