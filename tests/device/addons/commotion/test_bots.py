from random import Random

from device.addons.commotion.bot import Bot
from device.addons.commotion.bot_runner import Bots
from tests.support.commotion import column
from tests.support.tables import play, refused, seat
from tests.support.waiting import until


def test_bots_say_go_roll_and_play_a_game_to_its_end(table):
    setup = "mode=screen countdown=0 target=25 feeders.A=5 feeders.B=5 bot.A=fast bot.B=slow"
    with Bots(table, pace=0):
        play(table, f"new commotion A B {setup}")
        until(lambda: table.snapshot.public["over"])
    view = table.snapshot.public
    assert max(column(view, "score")) >= 25
    assert table.snapshot.record.rolls
    assert len(table.snapshot.record.bots) == 2


def test_the_demo_moves_at_once(table):
    with Bots(table, pace=0.05):
        assert table.do("demo", seen=table.snapshot.seq).ok
        until(lambda: len(table.snapshot.public["arena"]) > 1)
    assert all(column(table.snapshot.public, "bot"))


def test_practice_seats_bots_under_names_that_are_free(table):
    view = play(table, "practice Ann bolt bots=2 speed=slow")
    assert column(view, "name") == ["Ann", "bolt", "Cog", "Dynamo"]
    assert column(view, "bot") == [None, None, "slow", "slow"]
    assert refused(table, "practice Ann Bo bots=9").code == "player_count"
    assert refused(table, "practice").code == "usage"


def test_a_bot_leaves_go_to_people_and_rests_once_it_has_seen_all_its_cards(table):
    play(table, "new commotion Ann Cog mode=screen countdown=0 feeders.Cog=30 bot.Cog=fast")
    bot, cog = Bot("fast", Random(0)), seat(table, "Cog")
    assert bot.choose(table.snapshot.view(cog)) is None
    play(table, "go")
    for _ in range(500):
        if (move := bot.choose(table.snapshot.view(cog))) is None:
            break
        play(table, move.line, by=cog)
    assert move is None
    state = table.snapshot.table_state.play.state
    hand = state.round.hands[cog.seat]
    assert all(state.round.arena.place_for(card) is None for card in hand.playmakers)
