"""Stores made by each released format, beside what they held then. Never make one again."""

import json
import sqlite3
from contextlib import closing

import pytest

from device.games.catalog import GAMES
from device.records.exports import FORMATS
from device.store.connection import connect
from device.store.folder import Folder
from device.store.schema import FORMAT, MIGRATIONS, Step, migrate
from device.store.store import reading
from tests.support.contents import contents
from tests.support.damage import edit
from tests.support.released import STORES, held_by, install, released
from tests.support.tables import play, refused, seeded_table


@pytest.mark.parametrize("store", STORES, ids=lambda store: store.stem)
def test_a_released_store_opens_whole_and_plays_on(data, store):
    install(store, data)
    expected = held_by(store)
    phones = expected.pop("phones", {})
    with seeded_table(data) as table:
        assert table.snapshot.faults == {}
        assert [name for name, token in phones.items() if not table.actor_for(token)] == []
        assert json.loads(json.dumps(contents(table))) == expected
        for number, game in enumerate(expected["games"], 1):
            if game["entries"]:
                play(table, "park", f"resume {number}")
                if table.snapshot.table_state.undo:
                    play(table, "undo", "redo")


def test_phones_stay_signed_in_and_keep_their_secrets(data):
    install(released("format-1b"), data)
    expected = held_by(released("format-1b"))
    with seeded_table(data) as table:
        actors = {name: table.actor_for(token) for name, token in expected["phones"].items()}
        views = {name: table.snapshot.view(actor) for name, actor in actors.items()}
        assert {name: view["viewer"] for name, view in views.items()} == {
            "Ann": {"keeper": False, "seat": "Ann"},
            "Cy": {"keeper": True, "seat": "Cy"},
            "keeper": {"keeper": True, "seat": None},
            "spectator": {"keeper": False, "seat": None},
        }
        assert views["Ann"]["you"]["rack"] == expected["games"][-1]["view"]["Ann holds"]["rack"]
        play(table, "new commotion Ann Cy", "release Ann", by=actors["keeper"])
        for game in (5, 9):
            assert refused(table, f"resume {game}", by=actors["keeper"]).code == "holds_secrets"


def test_people_bots_and_command_cards_are_told_apart_after_the_upgrade(data):
    install(released("format-1b"), data)
    with seeded_table(data) as table:
        assert sorted(table.snapshot.table_state.lobby.known) == ["Ann", "Bo", "Cy", "Di", "Old"]
        players = play(table, "rename Ann Anna", "tap E0020700")["players"]
        assert [(each["name"], each["dealt"]) for each in players] == [("Anna", 10), ("Bo", 13)]


def exported(data):
    with reading(Folder(data)) as store:
        games = json.loads("".join(FORMATS["json"].write(store)))["games"]
    return {game["game"]: game for game in games}


@pytest.mark.parametrize(
    ("damage", "lost"),
    [
        ("UPDATE games SET record = replace(record, '29', '69') WHERE id = 2", None),
        ("UPDATE games SET record = substr(record, 9) WHERE id = 2", None),
        ("UPDATE games SET record = replace(record, '29', '69') WHERE id = 1", 1),
        ("UPDATE games SET record = x'ff' WHERE id = 1", 1),
        ("UPDATE games SET record = json_set(record, '$.winners[0]', 2) WHERE id = 2", None),
        (
            """UPDATE journal SET body = replace(body, 'ner":1', 'ner":2') WHERE game_id = 2""",
            2,
        ),
        ("UPDATE games SET status = 'oves' WHERE id = 2", 2),
        ("UPDATE games SET game = 'notiom' WHERE id = 3", 3),
        ("UPDATE journal SET body = replace(body, ':29,', ':69,') WHERE game_id = 2", 2),
        ("UPDATE journal SET body = substr(body, 2) WHERE game_id = 9 AND verb = 'new'", 9),
        ("UPDATE journal SET body = '[7]' WHERE game_id = 8 AND verb = 'new'", 8),
    ],
)
def test_a_format_1_store_with_one_damaged_game_keeps_the_rest(tmp_path, caplog, damage, lost):
    install(released("format-1b"), tmp_path / "whole")
    edit(install(released("format-1b"), data := tmp_path / "damaged"), damage)
    rest = {number: game for number, game in exported(tmp_path / "whole").items() if number != lost}
    assert exported(data) == rest
    with seeded_table(data) as table:
        told = {"recovery": f"Game {lost} is damaged, and is set aside."} if lost else {}
        assert table.snapshot.faults == told
        assert table.actor_for(held_by(released("format-1b"))["phones"]["Ann"]).seat == 1
    assert exported(data) == rest
    assert "Traceback" not in caplog.text


def test_an_imported_game_whose_winner_may_have_changed_is_pointed_out(data):
    changed = "UPDATE games SET record = json_set(record, '$.winners[0]', 3) WHERE id = 1"
    edit(install(released("format-1b"), data), changed)
    with seeded_table(data) as table:
        assert "Game 1's winner does not have the best total" in table.snapshot.faults["recovery"]


def test_a_migration_can_upgrade_events_and_leaves_damage_showing(table):
    def upgrade(game, kind, fields):
        renamed = (game, kind) == ("commotion", "counted")
        return (kind, {**fields, "arena": fields["arena"] + 1}) if renamed else (kind, fields)

    play(table, "new commotion A B", "out A", "count B 18 4", "new commotion C D", "out C")
    play(table, "count D 18 4", "resume 1")
    table.close()
    edit(table.folder.store, "UPDATE journal SET clock = -1 WHERE game_id = 2 AND verb = 'count'")
    with closing(connect(table.folder.store, writable=True)) as connection:
        migrate(connection, (*MIGRATIONS, Step(events=upgrade)))
        connection.execute(f"PRAGMA user_version = {FORMAT}")
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            connection.execute("UPDATE journal SET body = ''")
    with seeded_table(table.folder.path) as upgraded:
        assert play(upgraded, "show")["players"][1]["arena"] == 19
        assert upgraded.do("resume 2").refusal.code == "set_aside"


def test_a_game_keeps_the_rules_version_that_it_began_under(data, monkeypatch):
    seen, rules = [], GAMES["notion"]
    decide = rules.decide

    def watched(self, state, command, context):
        seen.append(context.rules_version)
        return decide(state, command, context)

    monkeypatch.setattr(type(rules), "decide", watched)
    install(released("format-1b"), data)
    with seeded_table(data) as table:
        play(table, "pass Ann", "new notion Ann Bo target=1", "cards Ann 1")
        assert seen == [1, rules.rules_version]
        play(table, "cards Bo 0", "score")
    assert [exported(data)[game]["rules_version"] for game in (3, 10)] == [1, rules.rules_version]


def test_the_stores_hold_every_kind_of_event():
    stored = set()
    for store in STORES:
        with closing(sqlite3.connect(f"{store.as_uri()}?immutable=1", uri=True)) as connection:
            entries = connection.execute(
                "SELECT game, body FROM journal JOIN games ON id = game_id WHERE action = 'do'"
            )
            stored |= {(game, kind) for game, body in entries for kind, _ in json.loads(body)}
    assert stored == {(game.name, event.kind) for game in GAMES.values() for event in game.events}
