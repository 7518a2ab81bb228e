"""Random tables play random cards, by nothing but what they are offered."""

from collections import Counter
from random import Random

import pytest

from device.games.commands import line_of
from device.games.perexod import GAME
from device.games.perexod.vocabulary import FORMS, needs_a_player
from device.games.refusal import Refusal
from tests.support.perexod import NAMES, held, prices
from tests.support.rules import Rules

MOST_STEPS = 3000


def random_effect(luck, kind):
    form, words = luck.choice(list(FORMS.values())), []
    for part in form.parts:
        if isinstance(part, str):
            words.append(part)
        else:
            known = [w for w in part.words if kind == "chance" or not needs_a_player(part.name, w)]
            words.append(luck.choice([*known, *map(str, part.numbers[:4])]))
    return " ".join((form.verb, *words))


def random_card(luck, name):
    kind = luck.choice(["chance", "event"])
    effects = "; ".join(random_effect(luck, kind) for _ in range(luck.randint(0, 3)))
    day = [f"day={luck.randint(1, 6)}"] if kind == "event" else []
    return line_of("write", name, kind, f"T{luck.randrange(30)}", *day, f"effects={effects}")


def answer(luck, field):
    if field.kind == "number":
        return luck.randint(max(field.minimum, -3), min(field.maximum, 6))
    if field.kind == "text":
        return luck.choice(NAMES)
    values = [choice.value for choice in field.choices]
    if field.kind == "many":
        return luck.sample(values, luck.randint(0, len(values)))
    # The table's own cards come first, and yes comes before no.
    return luck.choice(values[: luck.choice([1, 4, len(values)])])


def filled(luck, offer):
    return offer.line({field.name: answer(luck, field) for field in offer.fields})


def check(game):
    state = game.state
    assert min(map(min, held(game))) >= 0
    assert min(prices(game)) >= 1
    piles = [state.stack, *state.hands.values(), *state.cells.values(), *state.drafts.values()]
    numbers = [*state.public, *(number for pile in piles for number in pile)]
    assert len(numbers) == len(set(numbers))
    assert list(game.record.totals) == game.scores
    assert game.record.rounds_played == len(state.days)


def play_out(seed, cards):
    luck, accepted = Random(seed), Counter()
    names, weight = NAMES[: 2 + seed % 7], luck.choice(["pieces", "value"])
    game = Rules(GAME, f"{' '.join(names)} cards={cards} weight={weight}", seed=seed)

    def attempt(line, by):
        try:
            game.do(line, by=by)
        except Refusal:
            return
        accepted[line.split()[0]] += 1

    for name in names * 4:
        attempt(random_card(luck, name), name)
    for _ in range(MOST_STEPS):
        check(game)
        if GAME.is_over(game.state):
            return game, accepted
        (forward,) = [offer for offer in game.offers() if offer.primary]
        anyone = luck.choice(game.names.of(game.state.seated))
        by = luck.choice([None, game.view["turn"], anyone])
        offers = game.offers(by)
        if luck.random() < 0.3 or not offers:
            game.do(filled(luck, forward))  # the way forward is never refused
            continue
        verb = luck.choice(sorted({offer.verb for offer in offers}))
        offer = luck.choice([each for each in offers if each.verb == verb])
        if verb not in {"amend", "void", "leave", "join"} or luck.random() < 0.2:
            attempt(random_card(luck, by) if verb == "write" else filled(luck, offer), by)
    raise AssertionError(f"seed {seed} did not end")


@pytest.mark.parametrize(("cards", "own"), [("paper", "event"), ("screen", "add")])
def test_random_games_end_whole(cards, own):
    accepted, laws = Counter(), 0
    for seed in range(10):
        game, verbs = play_out(seed, cards)
        accepted += verbs
        laws += len(game.view["laws"])
        assert game.replayed() == game.state
        record = game.record
        assert [row.number for row in record.rows] == [1, 2, 3, 4, 5, 6, 7]
        assert list(record.totals) == game.scores
        for player, total in zip(record.players, record.totals, strict=True):
            cells = [cell for row in record.rows for cell in row.cells if cell.player == player]
            assert sum(cell.points for cell in cells) == total
        assert game.log[-1].endswith(("wins.", "share the win."))
    assert laws
    assert {own, "chance", "bank", "trade", "offer", "propose", "join", "leave"} <= set(accepted)
