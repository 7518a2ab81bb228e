"""No sequence of commands from phones moves a secret to another sign-in."""

from collections import Counter
from random import Random

import pytest

from device.games.players import PANEL
from device.games.refusal import Forbidden
from device.table import writer
from device.table.signing_in import invite
from tests.support.snooping import SETUPS, Leak, Snoops
from tests.support.tables import play, refused, seeded_table
from tests.support.thorough import cases

BALLOT = ("new notion Ann Bo Cy", "challenge Bo Cy", "dispute")
SEEDS, STEPS = range(3), 350


def snoop(tmp_path, setup):
    accepted = Counter()
    for seed in SEEDS:
        with seeded_table(tmp_path / str(seed), seed=seed) as table:
            snoops = Snoops(table, setup, Random(seed))
            for _ in range(STEPS):
                snoops.step()
        accepted += snoops.accepted
    return accepted


@pytest.mark.parametrize("setup", cases(SETUPS, thorough=["perexod, on paper"]))
def test_random_phones_never_gain_anothers_secrets(tmp_path, setup):
    accepted = snoop(tmp_path, setup)
    tried = "undo redo leave join release renew park resume rename merge seat"
    assert [verb for verb in (*tried.split(), "secrets seen") if not accepted[verb]] == []


@pytest.mark.parametrize("setup", SETUPS)
def test_they_would_without_the_guard(tmp_path, monkeypatch, setup):
    monkeypatch.setattr(writer, "guard", lambda before, work: None)
    with pytest.raises(Leak):
        snoop(tmp_path, setup)


class Phone:
    def __init__(self, table, name=None, *, keeper=False):
        seating = table.snapshot.table_state.seating
        self.table = table
        self.token = table.join(seating.keeper_code if keeper else seating.code, name)

    @property
    def actor(self):
        return self.table.actor_for(self.token)

    @property
    def you(self):
        return self.table.snapshot.view(self.actor)["you"]

    def send(self, *lines):
        play(self.table, *lines, by=self.actor)

    def is_refused(self, line):
        return refused(self.table, line, by=self.actor).code == "holds_secrets"

    def sit(self, name):
        self.table.join(self.table.snapshot.table_state.seating.code, name, token=self.token)


def test_a_vote_cannot_be_read_through_undo_and_redo(table):
    play(table, *BALLOT)
    Phone(table, "Ann").send("vote Ann good")
    keeper = Phone(table, keeper=True)
    keeper.send("undo", "release Ann")
    assert keeper.is_refused("redo")
    keeper.sit("Ann")
    assert keeper.is_refused("redo")


def test_redo_on_the_panel_unseats_the_stranger_and_only_a_release_lets_one_in(table):
    play(table, *BALLOT)
    Phone(table, "Ann").send("vote Ann good")
    keeper = Phone(table, keeper=True)
    keeper.send("undo", "release Ann")
    keeper.sit("Ann")
    assert "kept for that one" in play(table, "redo", by=PANEL)["news"][-1]["text"]
    assert keeper.you is None
    with pytest.raises(Forbidden, match="release Ann's seat on the panel"):
        keeper.sit("Ann")
    (release,) = (offer for offer in table.snapshot.offers(PANEL) if offer.verb == "release")
    play(table, release.line({"player": "Ann"}), by=PANEL)
    assert Phone(table, "Ann").you["vote"] == "good"


@pytest.mark.parametrize("way_back", ["undo", "join Ann"])
def test_a_rack_cannot_be_read_through_leaving(table, way_back):
    play(table, "new notion Ann Bo Cy mode=screen")
    Phone(table, "Ann")
    keeper = Phone(table, keeper=True)
    keeper.send("leave Ann", "release Ann")
    assert keeper.is_refused(way_back)


def test_nor_a_hand_by_having_it_dealt_again(table):
    play(table, "new commotion Ann Bo mode=screen countdown=0")
    Phone(table, "Ann").send("go")
    keeper = Phone(table, keeper=True)
    keeper.send("undo", "release Ann")
    keeper.sit("Ann")
    assert keeper.is_refused("go")


def test_nor_a_rack_by_ending_the_game_for_a_moment(table):
    play(table, "new notion Ann Bo mode=screen first=Ann target=5", "pass Ann")
    Phone(table, "Ann")
    keeper = Phone(table, keeper=True)
    keeper.send("correct 1 Bo 9", "release Ann")
    with pytest.raises(Forbidden):
        keeper.sit("Ann")
    keeper.send("rematch")
    keeper.sit("Ann")


def test_a_flat_phone_is_replaced_between_votes_with_no_trip_to_the_table(table):
    play(table, *BALLOT)
    Phone(table, "Ann").send("vote Ann good")
    keeper = Phone(table, keeper=True)
    keeper.send("vote Bo good", "cards Ann 1", "cards Bo 1", "cards Cy 1", "score", "release Ann")
    keeper.send(*BALLOT[1:])
    Phone(table, "Ann").send("vote Ann bad")


def test_one_phone_may_move_between_seats_and_keeps_each_from_others(data):
    with seeded_table(data) as table:
        play(table, "new notion Ann Bo mode=screen")
        shared = Phone(table, "Ann")
        rack = shared.you["rack"]
        shared.sit("Bo")
    with seeded_table(data) as shared.table:
        with pytest.raises(Forbidden):
            Phone(shared.table, "Ann")
        shared.sit("Ann")
        assert shared.you["rack"] == rack


def test_an_invitation_dies_when_its_maker_leaves_the_seat(table):
    play(table, *BALLOT)
    snooper = Phone(table, "Ann")
    code = table.call(invite, snooper.actor)
    snooper.sit("Bo")
    Phone(table, "Ann").send("vote Ann good")
    with pytest.raises(Forbidden):
        table.join(code, token=snooper.token)


def test_a_reply_does_not_show_a_seat_that_was_lost_while_its_command_waited(table):
    play(table, *BALLOT)
    snooper = Phone(table, "Ann")
    as_it_was = snooper.actor
    play(table, "release Ann")
    Phone(table, "Ann").send("vote Ann good")
    assert table.do("show", as_it_was, token=snooper.token).view["you"] is None
    assert not table.do("vote Ann bad", as_it_was, token=snooper.token).ok
