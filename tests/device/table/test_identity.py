"""A person stays one person through renames, merges, bots and deleted games."""

import pytest

from device.records.statistics import statistics
from tests.support.records import load, quick_game
from tests.support.tables import play, refused

UID = "E0020701"


def card(table):
    with table.reading() as store:
        return store.tags.get(UID).command


def known(table):
    """As the pickers and the Players page have them."""
    with table.reading() as store:
        assert set(store.players.games_played()) == set(table.snapshot.table_state.lobby.known)
        return store.players.games_played()


@pytest.mark.parametrize("change", [("rename Ann Anna",), ("new notion Anna Cy", "merge Ann Anna")])
def test_a_command_card_and_a_remembered_handicap_follow_a_new_name(table, change):
    play(table, "enrol command new commotion Ann Bo feeders.Ann=9", f"tap {UID}", f"tap {UID}")
    play(table, *change)
    assert table.snapshot.table_state.lobby.house["commotion"]["feeders.Anna"] == "9"
    players = play(table, f"tap {UID}")["players"]
    assert [(each["name"], each["dealt"]) for each in players] == [("Anna", 9), ("Bo", 13)]
    assert "Ann" not in known(table)


@pytest.mark.parametrize(
    ("old", "line", "renamed"),
    [
        ("Ann", "OUT  ann", 'out "New Name"'),
        ("Ann", "out Bo", "out Bo"),
        ("Ann", "deck Ann Ann", 'deck "New Name" Ann'),
        ("Ann", "audit Ann", "audit Ann"),
        ("Ann", "new notion Bo Ann first=Ann", 'new notion Bo "New Name" "first=New Name"'),
        ("Ann", "correct 1 caller=Ann", 'correct 1 "caller=New Name"'),
        ("Ann", "challenge ? Ann", 'challenge ? "New Name"'),
        ("Ann", "override first Ann", 'override first "New Name"'),
        ("Red", "trade Bo 1 red for 1 blue with Red", 'trade Bo 1 red for 1 blue with "New Name"'),
        ("Good", "vote good", "vote good"),
        ("Notion", "new notion Notion Bo", 'new notion "New Name" Bo'),
    ],
)
def test_only_the_words_that_name_the_player_change(table, old, line, renamed):
    play(table, f"new notion {old} Bo", f"enrol command {line}", f"tap {UID}")
    play(table, f'rename {old} "New Name"')
    assert card(table) == renamed


def test_a_badge_that_waits_or_is_being_enrolled_follows_too(table):
    play(table, "new notion Ann Bo", "park", "enrol badge Ann", "rename Ann Anna", f"tap {UID}")
    assert play(table, f"tap {UID}", "rename Anna Annie")["badge"]["players"] == ["Annie"]
    assert set(known(table)) == {"Annie", "Bo"}


def test_a_finished_games_notes_and_options_have_todays_names(table):
    play(table, "new commotion Ann Bo feeders.Bo=9 target=9", "out Ann", "count Ann 24 0")
    play(table, "count Bo 9 4", "score", "park", "rename Ann Anna", r'rename Bo "B\""o"')
    with table.reading() as store:
        game = store.games.get(1)
    assert game.record.rows[0].notes == ("Anna called Out.",)
    assert game.options[r"feeders.B\"o"] == "9"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("new comotion", "bad_choice"),
        ("new commotion mode=lve", "bad_choice"),
        ("new commotion traget=50", "unknown_option"),
        ("new commotion target=0", "out_of_range"),
        ("new notion Ann", "player_count"),
        ("new notion Ann Bo first=Cy", "unknown_player"),
        ("new", "usage"),
    ],
)
def test_a_mistyped_command_card_is_refused_as_it_is_enrolled(table, line, code):
    assert refused(table, f"enrol command {line}").code == code


def test_a_card_may_leave_its_players_to_badges(table):
    play(table, "enrol command new commotion feeders.Ann=9 mode=live decks=a,b,c", f"tap {UID}")
    assert known(table) == {}


def test_a_bot_in_a_persons_seat_leaves_them_a_person(table):
    quick_game(table, "Ann", "Bolt")
    play(table, "new commotion Ann Bolt mode=screen bot.Ann=fast", "park")
    players = play(table, "practice Ann bots=1")["players"]
    assert [each["name"] for each in players] == ["Ann", "Cog"]
    assert known(table) == {"Ann": 1, "Bolt": 1}


def test_players_with_no_game_and_no_badge_go(table):
    quick_game(table, "Ann", "Bo")
    load(table, "Ann,Boo,Cy\n1,2,3\n", game="notion")
    play(table, "enrol badge Cy", f"tap {UID}", "delete 2 confirm")
    play(table, 'new notion "Player 1" "Player 2"', "abandon")
    assert known(table) == {"Ann": 1, "Bo": 1, "Cy": 0}
    play(table, "forget badge Cy", "rename Bo Boo", "resume 3")
    assert known(table) == {"Ann": 1, "Boo": 1, "Player 1": 0, "Player 2": 0}


@pytest.mark.parametrize(
    "lines",
    [
        ("enrol badge Zed", f"tap {UID}", "forget badge Zed"),
        ("enrol badge Zed", f"tap {UID}", f"forget tag {UID}"),
        ("enrol badge Zed Yan", f"tap {UID}", "enrol back"),
    ],
)
def test_a_name_leaves_the_pickers_with_its_only_badge(table, lines):
    play(table, *lines)
    assert known(table) == {}


def test_a_card_that_holds_no_command_does_not_stop_a_rename(table):
    play(table, "new notion Ann Bo", 'enrol command preview ""', f"tap {UID}")
    before = card(table)
    play(table, "rename Ann Anna")
    assert (card(table), set(known(table))) == (before, {"Anna", "Bo"})


def test_an_abandoned_games_typed_names_are_offered_until_the_next_game(table):
    play(table, "new notion Ann Bbo", "abandon")
    assert table.snapshot.table_state.lobby.known == ("Ann", "Bbo")
    play(table, "new notion Ann Bo")
    assert known(table) == {"Ann": 0, "Bo": 0}


def test_deleting_a_game_leaves_its_phones_signed_in(table):
    play(table, "new notion Ann Bo")
    token = table.join(table.snapshot.table_state.seating.code, "Ann")
    play(table, "delete 1 confirm")
    assert table.actor_for(token).seat is None


def test_players_and_statistics_count_the_same_games(table):
    for _ in range(2):
        quick_game(table, "Ann", "Bo")
    play(table, "new commotion Ann Bo", "abandon", "new commotion Ann Bo", "park")
    with table.reading() as store:
        assert known(table)["Ann"] == statistics(store)[0].players[0].games == 2
