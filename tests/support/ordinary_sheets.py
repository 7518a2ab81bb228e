"""Seeded games, and the ordinary ways in which people write them down."""

from collections import Counter
from itertools import accumulate
from typing import NamedTuple

NAMES = """Ann Bo Cy Di Ed Max Jan May April Mark Will Sam Mum Dad Gran Grandpa Zoë José Jürgen Léa
    Иван Ольга 小明 Ola Kim Pat Art Sue Ben Tom Al Jo Vi Dan Mia Noa Ida Leo Eva Lin Us Them"""
OTHER_NAMES = [
    ["A", "B", "C", "D", "E"],
    ["Player 1", "Player 2", "Player 3", "Player 4", "Player 5"],
    ["Ann B", "Ann C", "Bo", "Aunt Di", "Ed Jr."],
    ["ann", "bo", "cy", "di", "ed"],
]


def commotion(chance, players):
    caller, double = chance.randrange(players), chance.choice([1] * 7 + [2])
    return [
        double * (chance.randint(14, 32) + 5)
        if seat == caller
        else double * (chance.randint(4, 26) - 2 * chance.randint(0, 9))
        for seat in range(players)
    ]


def notion(chance, players):
    cards = [chance.randint(0, 4) for _ in range(players)]
    winner, loser = chance.sample(range(players), 2)
    cards[winner], cards[loser] = cards[winner] + cards[loser], 0
    return cards


def perexod(chance, players):
    return [round(chance.gauss(3, 4)) for _ in range(players)]


def hearts(chance, players):
    luck = [chance.random() ** 2 for _ in range(players)]
    points = Counter(chance.choices(range(players), luck, k=13))
    points[chance.randrange(players)] += 13
    return [points[seat] for seat in range(players)]


def uno(chance, players):
    out = chance.randrange(players)
    hands = sum(1 + int(chance.expovariate(1 / 40)) for _ in range(players - 1))
    return [hands * (seat == out) for seat in range(players)]


def each(score):
    return lambda chance, players: [score(chance) for _ in range(players)]


# By key: a round's points, and the total or the number of rounds that ends the game.
PLAYED = {
    "commotion": (commotion, 150, None),
    "notion": (notion, 25, None),
    "perexod": (perexod, None, 7),
    "hearts": (hearts, 100, None),
    "uno": (uno, 500, None),
    "rummy": (each(lambda chance: 5 * round(chance.gauss(10, 9))), 500, None),
    "skyjo": (each(lambda chance: round(chance.gauss(20, 13))), 100, None),
    "flip-7": (each(lambda chance: chance.choice([0, 1, 1]) * chance.randint(12, 60)), 200, None),
}


def played(chance, key, players, most=99):
    """Its rounds, to the end of the game or until there are `most`."""
    score, target, length = PLAYED[key]
    rounds, totals = [], [0] * players
    while len(rounds) < min(most, length or most) and not (target and max(totals) >= target):
        rounds.append(score(chance, players))
        totals = [a + b for a, b in zip(totals, rounds[-1], strict=True)]
    return rounds


def text_of(lines, separator=","):
    return "\n".join(separator.join(map(str, line)) for line in lines) + "\n"


class Sheet(NamedTuple):
    text: str
    key: str
    known: list[str]  # the table's own players
    games: list[list[dict[str, int]]]  # what it means: each game's rounds
    traits: list[str]


def ordinary(chance):
    """A sheet of one of the three boxed games, a third of which were not played to the end."""
    key = chance.choice(["commotion", "commotion", "notion", "perexod"])
    players = chance.randint(3 if key == "perexod" else 2, 5)
    names = chance.choice([*[chance.sample(NAMES.split(), 5)] * 12, *OTHER_NAMES])[:players]
    layout = chance.choice([_numbered, _numbered, _bare, _bare, _sideways, _listed])
    count = chance.choice([1, 1, 2, 3]) if layout in (_numbered, _listed) else 1
    most = chance.choice([99, 99, chance.randint(1, 6)])
    games = [played(chance, key, players, most) for _ in range(count)]
    traits = [layout.__name__[1:], "finished" if most == 99 else "short"]

    def has(trait, share):
        return chance.random() < share and not traits.append(trait)

    is_behind = _totals(games[0])[-1] < max(_totals(games[0])) - 20
    if len(games[0]) > 2 and players > 2 and is_behind and has("latecomer", 0.2):
        games[0][0][-1] = None
    lines = layout(chance, names, games, has)
    if len(lines) > 2 and has("empty row", 0.2):
        lines.insert(chance.randrange(2, len(lines)), [""] * chance.choice([1, len(lines[0])]))
    if has("title", 0.2):
        lines = [["Friday night"], [], *lines]
    blank = chance.choice(["", "-"])
    lines = [[blank if cell is None else cell for cell in line] for line in lines]
    meant = [
        [{name: n for name, n in zip(names, row, strict=True) if n is not None} for row in game]
        for game in games
    ]
    known = chance.choice([[], names, names[:-1]])
    return Sheet(text_of(lines, chance.choice(",,;\t")), key, known, meant, traits)


def _sum(cells):
    return sum(filter(None, cells))


def _totals(rounds):
    return [*map(_sum, zip(*rounds, strict=True))]


def _numbered(chance, names, games, has):
    corner = chance.choice(["Round", "Round", "Hand", "Rd", "Day", "", "No."])
    label = chance.choice(["{}", "{}", "{}", "R{}", "Round {}"])
    is_dated, is_dealt, is_summed = has("date", 0.3), has("dealer", 0.15), has("totals row", 0.4)
    has_sum, has_note = has("totals column", 0.1), has("notes", 0.15)
    has_game = corner not in ("", "No.") and has("game column", 0.3)

    def line(date, game, label, dealer, scores, total, note):
        before = [*[date] * is_dated * bool(corner[2:]), *[game] * has_game, label]
        return [*before, *[dealer] * is_dealt, *scores, *[total] * has_sum, *[note] * has_note]

    lines = [line("Date", "Game", corner, "Dealer", names, "Total", "Notes")]
    for game, rounds in enumerate(games, 1):
        for number, row in enumerate(rounds, 1):
            head = f"2026-03-{13 + game}", game, label.format(number), names[number % len(names)]
            lines.append(line(*head, row, _sum(row), chance.choice(["", "", "close one"])))
        if is_summed:
            lines.append(line("", "", chance.choice(["Total", ""]), "", _totals(rounds), "", ""))
    return lines


def _bare(chance, names, games, has):
    (rounds,) = games
    if has("date", 0.3):
        lines = [["Date", *names], *(["2026-03-14", *row] for row in rounds)]
        return lines + [["Total", *_totals(rounds)]] * has("totals row", 0.4)
    return [names, *rounds] + [_totals(rounds)] * (len(rounds) > 1 and has("totals row", 0.4))


def _sideways(chance, names, games, has):
    (rounds,) = games
    label, is_summed = chance.choice(["{}", "R{}", "Round {}"]), has("totals column", 0.5)
    numbers = (label.format(number) for number in range(1, len(rounds) + 1))
    return [[chance.choice(["Player", "Name"]), *numbers, *["Total"] * is_summed]] + [
        [name, *scores, *[_sum(scores)] * is_summed]
        for name, *scores in zip(names, *rounds, strict=True)
    ]


def _listed(chance, names, games, has):
    width = 5 if has("totals column", 0.5) else 4
    lines = [["game", "round", "player", "points", "total"][:width]]
    for game, rounds in enumerate(games, 1):
        so_far = accumulate(rounds, lambda *both: _totals(both))
        for number, (row, totals) in enumerate(zip(rounds, so_far, strict=True), 1):
            seats = zip(names, row, totals, strict=True)
            lines += [[game, number, *seat][:width] for seat in seats if seat[1] is not None]
    return lines
