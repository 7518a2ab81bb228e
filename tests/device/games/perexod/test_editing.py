"""Changing a draft in one command."""

import pytest

from device.games.perexod import GAME, writing
from tests.support.perexod import go_to, titles
from tests.support.rules import Rules


def with_drafts(*drafts, cards="screen"):
    game = Rules(GAME, f"A B cards={cards}")
    game.do(*(f"write A chance {title}" for title in drafts), by="A")
    return game


@pytest.mark.parametrize("cards", ["screen", "paper"])
def test_an_edit_keeps_its_place_and_tells_the_log_nothing(cards):
    game = with_drafts("Fox", "Owl", "Hare", cards=cards)
    game.do('write A event Rain day=2 text=Wet effects="gain all 1 red" replaces=owl', by="A")
    assert titles(game, "A", "drafts") == ["Fox", "Rain", "Hare"]
    assert game.log[-1] == "A changed a draft."
    assert "Owl" not in [card.title for card in game.state.unscrapped]
    assert game.replayed() == game.state


def test_each_key_in_the_view_edits_its_own_draft():
    drafts = ("Fox", "Fox", "Fox text=Red", '"Double red"', "a.b=c", '"Say ""hi"""')
    for place in range(len(drafts)):
        game = with_drafts(*drafts)
        key = game.you("A")["drafts"][place]["key"].replace('"', '""')
        game.do(f'write A chance Owl "replaces={key}"', by="A")
        assert titles(game, "A", "drafts").index("Owl") == place


def test_an_edit_needs_no_room(monkeypatch):
    game = with_drafts(*(f"Fox{number}" for number in range(writing.MAX_DRAFTS)))
    monkeypatch.setattr(writing, "MAX_CARDS", writing.MAX_DRAFTS)
    game.do("write A chance Owl replaces=fox0", by="A")
    assert titles(game, "A", "drafts")[:2] == ["Owl", "Fox1"]


@pytest.mark.parametrize(
    ("line", "by", "code"),
    [
        ("write A event Owl replaces=fox", "A", "bad_day"),
        ("write A chance Owl replaces=wolf", "A", "unknown_card"),
        ("write A chance Owl replaces=", "A", "unknown_card"),
        ("write B chance Owl replaces=fox", "B", "unknown_card"),
        ("write A chance Owl replaces=fox", "B", "not_yours"),
        ("write A chance Owl replaces=fox", None, "not_yours"),
        ("write A chance Owl replaces=wolf", None, "not_yours"),
        ("override write A chance Owl replaces=fox", None, "not_yours"),
    ],
)
@pytest.mark.parametrize("cards", ["screen", "paper"])
def test_a_refused_edit_loses_nothing(cards, line, by, code):
    game = with_drafts("Fox", cards=cards)
    assert game.refused(line, by=by).code == code
    assert titles(game, "A", "drafts") == ["Fox"]


def test_a_card_in_the_stack_cannot_be_edited():
    game = with_drafts("Fox")
    game.do("take A 6 red", "take B 2 blue")
    go_to(game, 2)
    assert game.refused("write A chance Owl replaces=fox", by="A").code == "unknown_card"
