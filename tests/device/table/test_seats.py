import json
import time

import pytest

from device.games.players import PANEL, SPECTATOR, Actor
from device.games.refusal import Forbidden, Refusal
from device.table.signing_in import invite
from tests.support.tables import play, refused, seat, seeded_table

KEEPER_PHONE = Actor("phone", keeper=True)


def codes(table):
    seating = table.snapshot.table_state.seating
    return seating.code, seating.keeper_code


def viewer(table, token):
    return table.snapshot.view(table.actor_for(token))["viewer"]


def test_a_seat_is_taken_once_and_roles_add_up(table):
    play(table, "new notion Ann Bo")
    code, keeper_code = codes(table)
    token = table.join(f" {code.lower()} ", "ann")
    with pytest.raises(Refusal, match="seat is taken"):
        table.join(code, "Ann")
    with pytest.raises(Forbidden):
        table.join("WRONG", "Bo")
    assert table.join(keeper_code, token=token) == token
    assert viewer(table, token) == {"keeper": True, "seat": "Ann"}
    public = json.dumps(table.snapshot.view(SPECTATOR))
    assert f'"{code}' not in public and keeper_code not in public


def test_sign_ins_outlive_a_restart_and_a_rematch_and_are_stored_hashed(data):
    with seeded_table(data) as table:
        play(table, "new notion Ann Bo")
        token = table.join(codes(table)[0], "Ann")
    assert not any(token.encode() in file.read_bytes() for file in data.iterdir())
    with seeded_table(data) as table:
        play(table, "rematch")
        assert viewer(table, token)["seat"] == "Ann"
        play(table, "new notion Bo Cy")
        assert viewer(table, token)["seat"] is None
        assert refused(table, "score", by=table.actor_for(token)).code == "spectator"


def test_release_signs_out_and_tells_everyone(table):
    play(table, "new commotion Ann Bo")
    token = table.join(codes(table)[0], "Ann")
    assert refused(table, "release Ann", by="Bo").code == "not_yours"
    view = play(table, "release Ann", by=KEEPER_PHONE)
    assert view["news"][-1]["text"] == "Ann's seat was released."
    assert table.actor_for(token) is None
    assert table.join(codes(table)[0], "Ann")


def test_a_keepers_phone_cannot_free_a_seat_that_holds_secrets(table):
    play(table, "new notion Ann Bo mode=screen")
    table.join(codes(table)[0], "Ann")
    for line in ("release Ann", "renew"):
        assert refused(table, line, by=KEEPER_PHONE).code == "holds_secrets"
    play(table, "release Ann", by=PANEL)


@pytest.mark.parametrize("way_round", [("new commotion Ann Bo", "release Ann"), ("park", "renew")])
def test_nor_can_it_by_parking_the_game_first(table, way_round):
    play(table, "new notion Ann Bo mode=screen")
    table.join(codes(table)[0], "Ann")
    play(table, "park", "resume 1", *way_round, by=KEEPER_PHONE)
    assert refused(table, "resume 1", by=KEEPER_PHONE).code == "holds_secrets"
    assert play(table, "resume 1", by=PANEL)["game"] == "notion"


def test_an_invitation_shares_a_seat_once_and_expires(data):
    now = [0]
    with seeded_table(data, clock=lambda: now[0]) as table:
        play(table, "new notion Ann Bo")
        table.join(codes(table)[0], "Ann")
        code = table.call(invite, seat(table, "Ann"))
        assert viewer(table, table.join(code))["seat"] == "Ann"
        with pytest.raises(Forbidden):
            table.join(code)
        late = table.call(invite, seat(table, "Ann"))
        now[0] += 11 * 60_000
        with pytest.raises(Forbidden):
            table.join(late)


def test_renew_changes_both_codes_and_signs_everyone_out(table):
    before = codes(table)
    token = table.join(before[1])
    play(table, "renew", by=table.actor_for(token))
    assert table.actor_for(token) is None
    assert not set(before) & set(codes(table))


def test_a_command_card_cannot_free_a_seat_that_holds_secrets(table):
    play(table, "new notion Ann Bo mode=screen")
    assert refused(table, "release Ann", by=Actor("tag", keeper=True)).code == "holds_secrets"


def test_a_merged_players_phone_keeps_its_seat_from_game_to_game(table):
    play(table, "new notion Bob Cy", "new notion Robert Cy")
    token = table.join(codes(table)[0], "Robert")
    for line in ("merge Robert Bob", "rematch", "resume 2", "resume 1"):
        play(table, line)
        assert viewer(table, token)["seat"] == "Bob", line


def test_a_merge_never_lets_a_phone_into_a_seat_that_is_taken(table):
    play(table, "new notion Ann Bo mode=screen")
    owner = table.join(codes(table)[0], "Ann")
    play(table, "new notion Spy Bo")
    other = table.join(codes(table)[1], "Spy")
    play(table, "merge Spy Ann", "resume 1")
    assert (viewer(table, owner)["seat"], viewer(table, other)["seat"]) == ("Ann", None)


def test_a_restart_does_not_revive_an_invitation(data, monkeypatch):
    def pass_minutes(minutes):
        date, monotonic = time.time, time.monotonic
        monkeypatch.setattr(time, "time", lambda: date() + minutes * 60)
        monkeypatch.setattr(time, "monotonic", lambda: monotonic() + minutes * 60)

    with seeded_table(data) as table:
        play(table, "new notion Ann Bo")
        pass_minutes(30)
        code = table.call(invite, seat(table, "Ann"))
    pass_minutes(30)
    with seeded_table(data) as table, pytest.raises(Forbidden):
        table.join(code)
