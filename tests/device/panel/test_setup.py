import pytest

from device.games.catalog import GAMES, playable
from device.games.refusal import Refusal
from device.panel.numbers import Number
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, scores
from tests.support.tags import load_deck


def names(hand):
    return [player["name"] for player in hand.view["players"]]


@pytest.mark.parametrize("game", playable().values(), ids=playable())
def test_each_game_starts_with_default_names_and_no_typing(hand, game):
    hand.press("ok")
    hand.pick(*filter(None, [game.family, game.title]))
    hand.enter(3)
    hand.pick("Start")
    assert hand.view["game"] == game.key
    assert names(hand) == ["Player 1", "Player 2", "Player 3"]


@pytest.mark.parametrize("game", playable().values(), ids=playable())
def test_every_option_can_be_opened_and_left_as_it_is(hand, game):
    hand.press("ok")
    hand.pick(*filter(None, [game.family, game.title]))
    hand.press("ok")
    options = hand.screen.body[0].rows
    for label, _ in options[1:]:
        hand.pick(label)
        hand.press("ok")
        while hand.screen.title == game.title and isinstance(hand.panel.controller.ui.page, Number):
            hand.press("ok")
        if hand.screen.title != game.title:
            hand.press("ok", "back")
        assert hand.screen.body[0].rows == options


def test_known_players_are_seated_in_the_order_ticked(hand, table):
    play(table, "new commotion Ann Bo Cy", "abandon")
    hand.press("ok")
    hand.pick("Commotion", "Clear all", "Cy", "Done")
    assert "pick 1" in hand.text
    hand.pick("Player 1", "Ann", "Done", "Start")
    assert names(hand) == ["Cy", "Player 1", "Ann"]


def test_options_and_handicaps_are_remembered(hand, table):
    hand.press("ok")
    hand.pick("Commotion")
    hand.enter(2)
    hand.pick("Play to")
    hand.enter(147)
    hand.pick("Bonus die", "Off", "Feeders", "Player 2")
    hand.enter(10)
    hand.press("back")
    hand.pick("Start")
    first = hand.view["game_id"]
    hand.menu("Games", "New game", "Commotion")
    hand.press("ok")
    hand.pick("Start")
    assert hand.view["game_id"] != first
    assert hand.view["target"] == 147
    assert [player["dealt"] for player in hand.view["players"]] == [13, 10]
    assert table.snapshot.table_state.lobby.house["commotion"]["bonus"] == "off"


def test_a_held_button_strides_through_a_wide_range(hand):
    hand.press("ok")
    hand.pick("Commotion")
    hand.press("ok")
    hand.pick("Play to")
    hand.hold_for_repeats("up", 2)
    value = hand.panel.controller.ui.page.value
    assert value >= 160 and value % 5 == 0


def test_a_refused_setup_says_why_and_keeps_the_answers(hand, monkeypatch):
    def refuse(*given):
        raise Refusal("no", "Not today.")

    hand.press("ok")
    hand.pick("Commotion")
    hand.enter(2)
    hand.pick("Cards", "Play on phones", "Bot", "Player 2", "fast")
    hand.press("back")
    with monkeypatch.context() as patch:
        patch.setattr(GAMES["commotion"], "start", refuse)
        hand.pick("Start")
    assert hand.view["game"] is None
    assert "Not done" in hand.text
    hand.hears("error")
    hand.press("ok")
    hand.pick("Start")
    assert [player["bot"] for player in hand.view["players"]] == [None, "fast"]


def test_what_matters_only_on_phones_is_asked_and_sent_only_then(hand):
    hand.press("ok")
    hand.pick("Commotion")
    hand.enter(2)
    assert not {"Bot", "Countdown"} & set(hand.labels)
    hand.pick("Cards", "Play on phones", "Bot", "Player 2", "fast")
    hand.press("back")
    assert "Countdown" in hand.labels
    hand.pick("Cards", "Type the counts", "Start")
    assert [player["bot"] for player in hand.view["players"]] == [None, None]


def test_tags_are_offered_only_once_a_deck_has_them(hand, table):
    play(table, "new commotion Ann Bo mode=live", "abandon")
    hand.press("ok")
    hand.pick("Commotion", "Done", "Cards")
    assert hand.labels == ["Type the counts", "Play on phones"]
    hand.press("back")
    hand.pick("Start")
    assert hand.view["mode"] == "count"
    load_deck(table, "red")
    play(table, "abandon")
    hand.menu("Games")
    assert GAMES["commotion"].title not in hand.labels
    hand.pick("New game", "Commotion", "Done", "Cards", "Tap afterwards", "Start")
    assert hand.view["mode"] == "tally"


def test_bots_can_be_played_while_a_game_is_unfinished(hand, table):
    play(table, "new notion Ann Bo Cy")
    hand.menu("Games", "Play against bots", "Ann", "Done")
    hand.press("ok", "ok")
    assert "Park this game of Notion" in hand.text
    hand.press("ok")
    assert hand.view["mode"] == "screen"
    assert len(table.snapshot.table_state.lobby.parked) == 1


def test_a_latecomer_is_offered_only_for_the_rounds_they_played(hand, table):
    play(table, "new commotion A B C D bonus=off", *BASE_ROUND, "join Eve")
    play(table, "out Eve", "count Eve 20 0", *(f"count {name} 9 9" for name in "ABCD"), "score")
    hand.menu("Correct a caller")
    hand.enter(1)
    assert hand.labels == [*"ABCD", "Nobody"]
    hand.press("back")
    hand.enter(2)
    assert hand.labels == [*"ABCD", "Eve", "Nobody"]


def test_park_and_resume(hand, table):
    play(table, "new commotion A B C D", *BASE_ROUND)
    hand.menu("Games", "Park")
    assert hand.view["game"] is None
    hand.press("down")
    hand.pick("Commotion: A 29, B 10, C −13, D −23")
    assert scores(hand.view) == [29, 10, -13, -23]


def test_someone_joins_by_a_picked_name_and_someone_leaves(hand, table):
    play(table, "new commotion Eve Fay", "new commotion A B C D", *BASE_ROUND)
    hand.menu("Someone joins")
    assert "Eve" in hand.labels and "Player 1" in hand.labels and "A" not in hand.labels
    hand.pick("Eve", "The lowest score")
    hand.menu("Someone leaves", "B")
    assert "Take B out of the game?" in hand.text
    hand.press("ok")
    assert [seat["name"] for seat in hand.view["seats"]] == ["A", "C", "D", "Eve"]
    assert scores(hand.view)[-1] == -23


def test_a_seat_is_released(hand, table):
    play(table, "new commotion Ann Bo")
    token = table.join(table.snapshot.table_state.seating.code, "Bo")
    hand.menu("Phones", "Release", "Bo")
    hand.press("ok")
    assert not any(seat["taken"] for seat in hand.view["seats"])
    assert table.actor_for(token) is None or table.actor_for(token).seat is None


def test_an_option_that_names_a_player_is_picked_from_those_seated(hand):
    hand.press("ok")
    hand.pick("Notion")
    hand.enter(3)
    hand.pick(next(field.label for field in GAMES["notion"].setup if field.name == "first"))
    assert hand.labels == ["None", "Player 1", "Player 2", "Player 3"]
    hand.pick("Player 3", "Start")
    assert hand.view["opener"] == "Player 3"
