"""Two games that differ only in a secret look the same to everyone who does not hold it."""

import pytest

from device.games.perexod import GAME
from device.games.perexod.starter import STOCK
from device.games.players import PANEL, TERMINAL, Actor
from tests.support.perexod import chance, dealt, event, opened

KEEPER_AT_C = Actor("phone", keeper=True, seat=3)
TABLE = [(6, 0, 0), (3, 0, 0), (9, 0, 0)]


def seen_by_others(game):
    offers = [game.offers(viewer) for viewer in (TERMINAL, PANEL, "C", KEEPER_AT_C)]
    holding = [GAME.holds_secrets(game.state, player) for player in game.state.players]
    return (
        game.view,
        game.you("C"),
        offers,
        game.log,
        game.record,
        holding,
        GAME.targets(game.state),
    )


def with_secrets(word, effect):
    def hidden(n):
        return chance(f"{word}{n}", effect)

    stack = [event(f"{word}E", 4, "gain all 1 red"), hidden(4), hidden(5)]
    stack[1:] = sorted(stack[1:], key=lambda card: card.title, reverse=word == "Owl")
    hands = [[STOCK["swap-hands"], STOCK["gust-of-wind"], hidden(1)], [hidden(2), hidden(3)], []]
    return dealt(hands, [stack[0], chance("Same"), *stack[1:], hidden(6), hidden(7)])


def test_hands_drafts_cells_and_the_stack():
    games = [with_secrets("Fox", "gain target 1 red"), with_secrets("Owl", "price chosen +1")]
    script = [
        ("A", 'write A event {} day=2 text="about {}"'),
        ("B", "write B chance {}"),
        ("B", "scrap B {}"),
        ("A", "add A {}"),
        ("A", "chance A gust-of-wind on B"),
        ("A", "chance A swap-hands on B"),
        ("A", "end"),
        ("B", "end"),
    ]
    for name, line in script:
        for game, word in zip(games, ("Fox", "Owl"), strict=True):
            game.do(line.replace("{}", word), by=name)
        assert seen_by_others(games[0]) == seen_by_others(games[1]), line
    assert games[0].view["cells"][3] == 1
    assert games[0].you("B") != games[1].you("B")


@pytest.mark.parametrize("by", [TERMINAL, KEEPER_AT_C, "C"])
@pytest.mark.parametrize(
    "line",
    [
        "chance A Fox1 on A",
        "override chance A Fox1 on A",
        "chance C Fox1 on A",
        "scrap A Fox",
        "add A Fox",
        "pick C Fox",
        "void Fox1",
        "propose FoxE",
    ],
)
def test_a_refusal_does_not_tell_whether_a_guess_was_right(line, by):
    answers = []
    for word in ("Fox", "Owl"):
        game = with_secrets(word, "skip all")
        game.do(f"write A chance {word}", by="A")
        refusal = game.refused(line, by=by)
        answers.append((refusal.code, refusal.message))
    assert answers[0] == answers[1]


def test_a_sealed_vote():
    games = [opened(*TABLE), opened(*TABLE)]
    for game, vote in zip(games, ("yes", "no"), strict=True):
        game.do("amend", f"vote A {vote}", by="A")
        assert game.you("A")["vote"] == vote
    assert seen_by_others(games[0]) == seen_by_others(games[1])


def test_on_paper_a_seats_draft_is_its_own_until_shown():
    game = opened(*TABLE)
    game.do('write A chance Fox effects="gain target 1 blue"', by="A")
    assert "Fox" not in repr(seen_by_others(game))
    assert game.refused("chance A Fox on A").code == "unknown_card"
    game.do("reveal A Fox", by="A")
    game.do("chance B Fox on B")
    assert game.scores == [6, 6, 9]


def test_a_tapped_card_stays_hidden_unless_it_is_an_event_that_is_due():
    looks = []
    for key in ("rich-aunt", "mail-order", "roundtrip"):
        game = opened(*TABLE)
        game.do(f"card {key}")
        looks.append(seen_by_others(game))
    assert looks[0] == looks[1] == looks[2]
    game.do("event tapped", "card rich-aunt", "chance A tapped on A")
    assert game.scores == [12, 6, 3]
    game.do("card welcome-basket", "card welcome-basket")
    assert game.scores == [14, 8, 5]
