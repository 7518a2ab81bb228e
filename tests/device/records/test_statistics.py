from device.addons.commotion.bot_runner import Bots
from device.records.statistics import statistics
from tests.support.records import COMMOTION, NOTION, load, play_perexod, quick_game
from tests.support.tables import play
from tests.support.waiting import until


def figures(table, kind, *only):
    with table.reading() as store:
        found = {each.rules.name: each.as_json() for each in statistics(store, only)}
    return found[kind], {player["name"]: player for player in found[kind]["players"]}


def test_commotion(table):
    play(table, *COMMOTION)
    quick_game(table, "Bo", "Ann")
    game, players = figures(table, "commotion")
    assert (game["games"], game["rounds"]) == (2, 4)
    assert game["die"] == {"virtual": {}, "real": {"3": 1, "8": 1}}
    assert players["Ann"] == {
        "name": "Ann",
        "games": 2,
        "wins": 1,
        "average_total": 39.5,
        "rounds": 4,
        "average_round": 19.8,
        "best_round": {"points": 30, "game": 1, "round": 3},
        "out": {"count": 3, "of": 4, "rate": 0.75},
        "head_to_head": {
            "Bo": {"ahead": 1, "level": 0, "behind": 1},
            "Cy": {"ahead": 1, "level": 0, "behind": 0},
        },
        "rolls": {"3": 1, "8": 1},
    }


def test_a_latecomers_start_is_not_their_best_round(table):
    play(table, *COMMOTION)
    assert figures(table, "commotion")[1]["Cy"]["best_round"]["points"] == 14


def test_the_opening_basket_is_not_a_days_gain(table):
    play_perexod(table)
    players = figures(table, "perexod")[1]
    assert [players[name]["best_round"]["points"] for name in ("Ann", "Bo")] == [1, 0]


def test_challenges_won_and_defended(table):
    play(table, *NOTION)
    players = figures(table, "notion")[1]
    assert players["Bo"]["challenges"] == {"count": 1, "of": 2, "rate": 0.5}
    assert [players[name]["defences"]["rate"] for name in ("Ann", "Bo", "Cy")] == [1, None, 0]
    assert "out" not in players["Bo"]


def test_level_players_in_perexod(table):
    play_perexod(table)
    players = figures(table, "perexod")[1]
    assert players["Bo"]["head_to_head"]["Cy"] == {"ahead": 0, "level": 1, "behind": 0}
    assert (players["Ann"]["wins"], players["Ann"]["average_total"]) == (1, 13)


def test_merged_players_count_as_one(table):
    quick_game(table, "Ann", "Bo")
    quick_game(table, "Annie", "Bo")
    play(table, "merge Annie Ann")
    players = figures(table, "commotion")[1]
    assert [(name, each["wins"]) for name, each in players.items()] == [("Ann", 2), ("Bo", 0)]
    assert players["Bo"]["head_to_head"] == {"Ann": {"ahead": 0, "level": 0, "behind": 2}}
    with table.reading() as store:
        assert store.players.games_played() == {"Ann": 2, "Bo": 2}


def test_only_finished_games_count(table):
    quick_game(table, "Ann", "Bo")
    quick_game(table, "Ann", "Bo")
    play(table, "undo")
    assert figures(table, "commotion")[0]["games"] == 1


def test_a_paper_sheet_does_not_water_down_the_out_rate(table):
    quick_game(table, "Ann", "Bo")
    load(table, "Ann,Di\n1,2\n5,7\n", game="commotion")
    game, players = figures(table, "commotion", "Ann")
    assert (game["games"], list(players)) == (2, ["Ann"])
    assert (players["Ann"]["rounds"], players["Ann"]["out"]["of"]) == (3, 1)


def test_an_imported_final_total_is_nobodys_best_round(table):
    load(table, "Game,Ann,Bo\n1,151,90\n", game="commotion")
    load(table, "Round,Ann,Bo\n1,29,10\n2,12,-4\n", game="commotion")
    with table.reading() as store:
        ann = statistics(store)[0].players[0]
    assert (ann.games, ann.best.points, ann.average_round) == (2, 29, 20.5)


def test_bots_are_kept_out(table):
    setup = "mode=screen countdown=0 target=1 feeders.A=1 feeders.B=1 bot.A=fast bot.B=fast"
    with Bots(table, pace=0):
        play(table, f"new commotion A B {setup}")
        until(lambda: table.snapshot.public["over"])
    load(table, "player,points,bot\nAnn,3,0\nCog,9,1\n", game="commotion")
    game, players = figures(table, "commotion")
    assert (game["games"], list(players), players["Ann"]["head_to_head"]) == (1, ["Ann"], {})
    with table.reading() as store:
        assert store.players.games_played() == {"Ann": 1}
