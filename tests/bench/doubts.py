"""How often generated score sheets are misread without a word, and how often asked about in vain.

python -m tests.bench.doubts
"""

from collections import Counter
from itertools import accumulate
from random import Random

from device.games.refusal import Refusal
from tests.support.sheets import read

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
SHEETS = 1000


def hearts(chance, players):
    points = Counter(
        chance.choices(range(players), [chance.random() ** 2 for _ in range(players)], k=13)
    )
    points[chance.randrange(players)] += 13
    return [points[seat] for seat in range(players)]


def rummy(chance, players):
    out = chance.randrange(players)
    return [0 if seat == out else 1 + int(chance.expovariate(1 / 25)) for seat in range(players)]


def each(score):
    return lambda chance, players: [score(chance) for _ in range(players)]


GAMES = [
    hearts,
    rummy,
    each(lambda chance: chance.randint(0, 40)),
    each(lambda chance: chance.randint(1, 7)),  # mini golf
    each(lambda chance: round(chance.gauss(14, 14))),  # Commotion
    each(lambda chance: round(chance.lognormvariate(3, 0.5))),  # Scrabble's turns
    each(lambda chance: 5 * round(chance.gauss(160, 110))),  # Canasta
    each(lambda chance: round(chance.gauss(250, 50))),  # Yahtzee's final scores
]
STRANGERS = {
    "minutes": lambda chance: chance.choice([5, 5, 1]) * chance.randint(4, 18),
    "table number": lambda chance: chance.randint(1, 4),
    "stake": lambda chance: chance.choice([5, 10, 10, 20]),
}


def scores(chance, rows):
    """Some players are much better than others."""
    game, players = chance.choice(GAMES), chance.choice([2, 2, 3, 3, 4, 5])
    skills = [1 if game is hearts else chance.choice([1, 1, 1, 1, 1, 2]) for _ in range(players)]
    columns = zip(*(game(chance, players) for _ in range(rows)), strict=True)
    return [[skill * n for n in column] for skill, column in zip(skills, columns, strict=True)]


def sheet(columns, is_dated, names=NAMES):
    lines = [["Date" if is_dated else "Round", *names[: len(columns)]]]
    for number, row in enumerate(zip(*columns, strict=True), 1):
        lines.append([f"2026-03-{number:02}" if is_dated else number, *row])
    return "|".join(",".join(map(str, line)) for line in lines)


def outcome(text, known=()):
    try:
        remarks = read(text, known)[1]
    except Refusal:
        return "asked"
    return "noted" if any("totals so far" in r or "New to" in r for r in remarks) else "silent"


def points(chance, rows):
    return outcome(sheet(scores(chance, rows), chance.random() < 0.5))


def totals(chance, rows, is_dated):
    return outcome(sheet([[*accumulate(column)] for column in scores(chance, rows)], is_dated))


def stranger(chance, rows, number, known=()):
    columns = [[number(chance) for _ in range(rows)], *scores(chance, rows)]
    return outcome(sheet(columns, True, ["Lama", *NAMES]), known)


def guest(chance, rows):
    columns = scores(chance, rows)
    return outcome(sheet(columns, True), {name.lower() for name in NAMES[: len(columns) - 1]})


def main():
    known = {name.lower() for name in NAMES}
    kinds = {
        "plain points": points,
        "plain points, one new player": guest,
        "running totals by round": lambda *given: totals(*given, False),
        "running totals by date": lambda *given: totals(*given, True),
    }
    for name, number in STRANGERS.items():
        kinds[name] = lambda *given, number=number: stranger(*given, number)
    kinds["minutes, players known"] = lambda *given: stranger(*given, STRANGERS["minutes"], known)
    print(f"% asked / % stored with no remark, of {SHEETS} sheets with 2, 3, 4, 6 and 12 rows")
    for name, kind in kinds.items():
        shares = []
        for rows in (2, 3, 4, 6, 12):
            chance = Random(rows)
            seen = Counter(kind(chance, rows) for _ in range(SHEETS))
            shares.append(
                f"{100 * seen['asked'] / SHEETS:5.1f} /{100 * seen['silent'] / SHEETS:5.1f}"
            )
        print(f"{name:30}", *shares, sep="  ")


if __name__ == "__main__":
    main()
