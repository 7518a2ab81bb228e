"""How often generated score sheets are misread without a word, and how often asked about in vain.

python -m tests.bench.doubts [SHEETS]
"""

import sys
from collections import Counter
from functools import partial
from itertools import accumulate
from random import Random

from device.games.refusal import Refusal
from tests.support.ordinary_sheets import PLAYED, each, hearts, played, text_of
from tests.support.sheets import papers_in

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
WHOLE = 99  # rows: as many as it takes to end the game


def rummy(chance, players):
    out = chance.randrange(players)
    return [0 if seat == out else 1 + int(chance.expovariate(1 / 25)) for seat in range(players)]


GAMES = [
    hearts,
    rummy,
    each(lambda chance: chance.randint(0, 40)),
    each(lambda chance: chance.randint(1, 7)),  # mini golf
    each(lambda chance: round(chance.gauss(14, 14))),  # Commotion
    each(lambda chance: round(chance.lognormvariate(3, 0.5))),  # Scrabble's turns
    each(lambda chance: 5 * round(chance.gauss(160, 110))),  # Canasta
    each(lambda chance: round(chance.gauss(45, 20))),  # three darts
]
STRANGERS = {
    "minutes": lambda chance: chance.choice([5, 5, 1]) * chance.randint(4, 18),
    "table number": lambda chance: chance.randint(1, 4),
    "stake": lambda chance: chance.choice([5, 10, 10, 20]),
}


def on_a_pad(chance, rows):
    """Tallymate knows no rules for it, and some players are much better than others."""
    game, players = chance.choice(GAMES), chance.choice([2, 2, 3, 3, 4, 5])
    skills = [1 if game is hearts else chance.choice([1, 1, 1, 1, 1, 2]) for _ in range(players)]
    columns = zip(*(game(chance, players) for _ in range(rows)), strict=True)
    return "pad", [[skill * n for n in own] for skill, own in zip(skills, columns, strict=True)]


def by_its_rules(chance, rows):
    key = chance.choice([*PLAYED])
    rounds = played(chance, key, chance.choice([2, 2, 3, 3, 4, 5]), rows)
    return key, [*map(list, zip(*rounds, strict=True))]


def outcome(key, columns, meant, *, names=NAMES, known=(), corner="Round"):
    """`meant` is None if only a question can be right."""
    labels = ["2026-03-14" if corner == "Date" else n for n in range(1, len(columns[0]) + 1)]
    lines = [[corner, *names[: len(columns)]], *zip(labels, *columns, strict=True)]
    return judged(lines, meant, known, {"game": key})


def judged(lines, meant, known, given, usual=None):
    """A `usual` remark is one that every such sheet gets."""
    try:
        papers, remarks = papers_in(text_of(lines), {name.lower() for name in known}, given)
    except Refusal:
        return "asked"
    if any(not usual or usual not in each for each in remarks):
        return "remarked"
    return (
        "right"
        if [[[*row.values()] for row in each.rounds] for each in papers] == meant
        else "wrong"
    )


def points(chance, key, columns, **given):
    return outcome(key, columns, [[*map(list, zip(*columns, strict=True))]], **given)


def guest(chance, key, columns):
    return points(chance, key, columns, known=NAMES[: len(columns) - 1])


def totals(chance, key, columns):
    return outcome(key, [[*accumulate(column)] for column in columns], None)


def stranger(number, known, chance, key, columns):
    extra = [number(chance) for _ in columns[0]]
    return outcome(key, [extra, *columns], None, names=["Lama", *NAMES], known=known)


def finals(chance, source, rows):
    """An evening's games, each played to its end or for eight rounds."""
    players = chance.choice([2, 2, 3, 3, 4, 5])
    if source is on_a_pad:
        key, game = "pad", chance.choice(GAMES)
        games = [[game(chance, players) for _ in range(8)] for _ in range(rows)]
    else:
        key = chance.choice([*PLAYED])
        games = [played(chance, key, players) for _ in range(rows)]
    ends = [[*map(sum, zip(*rounds, strict=True))] for rounds in games]
    return outcome(key, [*zip(*ends, strict=True)], [[row] for row in ends], corner="Date")


def log(extra, chance, source, rows):
    """A row for each of several games, under its title. `extra` fills a further column."""
    players = chance.choice([2, 2, 3, 3, 4, 5])
    lines, meant = [["Game", *NAMES[:players], *["Lama"] * bool(extra)]], []
    for _ in range(rows):
        if source is on_a_pad:
            at = chance.randrange(len(GAMES))
            title, rounds = (
                f"Title {'abcdefgh'[at]}",
                [GAMES[at](chance, players) for _ in range(8)],
            )
        else:
            rounds = played(chance, title := chance.choice([*PLAYED]), players)
        meant.append([[*map(sum, zip(*rounds, strict=True))]])
        lines.append([title, *meant[-1][0], *([extra(chance)] if extra else [])])
    given = {"game": "", "wins": "highest", "split": "rows"}
    return judged(lines, None if extra else meant, (), given, usual="is taken to win")


KINDS = {
    "plain points": points,
    "plain points, one new player": guest,
    "plain points by date": partial(points, corner="Date"),
    "running totals": totals,
    **{name: partial(stranger, number, ()) for name, number in STRANGERS.items()},
    "minutes, players known": partial(stranger, STRANGERS["minutes"], NAMES),
}
OF_WHOLE_GAMES = {
    "final scores by date": finals,
    "a log of games": partial(log, None),
    "a log with minutes": partial(log, STRANGERS["minutes"]),
}


def main():
    sheets = int(sys.argv[1]) if sys.argv[1:] else 1000
    for source, last in ((on_a_pad, 12), (by_its_rules, WHOLE)):
        print(
            f"{source.__name__}: % asked / remarked on / silently wrong, at 2, 3, 4, 6, {last} rows"
        )
        for name, kind in (KINDS | OF_WHOLE_GAMES).items():
            shares = []
            for rows in (2, 3, 4, 6, last):
                chance = Random(rows)
                seen = Counter(
                    kind(chance, *source(chance, rows))
                    if name in KINDS
                    else kind(chance, source, min(rows, 12))
                    for _ in range(sheets)
                )
                words = ("asked", "remarked", "wrong")
                shares.append("/".join(f"{100 * seen[word] / sheets:5.1f}" for word in words))
            print(f"{name:30}", *shares, sep="  ")


if __name__ == "__main__":
    main()
