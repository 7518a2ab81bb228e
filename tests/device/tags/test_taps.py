import json

import pytest

from device.games.players import PANEL, SPECTATOR
from device.tags.badges import PAIRING_MS, look_up
from tests.support.tables import play, refused, scores, seeded_table
from tests.support.tags import load_deck, load_tags, uid

CARDS = {
    "Ann": "Ann,",
    "Bo": "Bo,",
    "Cy": "Cy,",
    "Di": "Di,",
    "good": ",vote good",
    "bad": ",vote ? bad",
    "pass": ",pass",
    "out": ",out",
    "undo": ",undo",
    "join": ",join",
    "new": ",new notion",
}
TAP = {name: f"tap {uid(900 + index)}" for index, name in enumerate(CARDS)}


@pytest.fixture
def now():
    return [0]


@pytest.fixture
def table(data, now):
    with seeded_table(data, clock=lambda: now[0]) as table:
        rows = (f"{TAP[name][4:]},{cells}" for name, cells in CARDS.items())
        load_tags(table, "\n".join(["uid,player,command", *rows]))
        yield table


def taps(table, *names):
    return play(table, *(TAP[name] for name in names))


def disputed(table):
    play(table, "new notion Ann Bo Cy Di mode=turns first=Ann")
    return play(table, TAP["Ann"], TAP["Cy"], "dispute")


def test_cards_build_the_arena_and_count_once(table):
    w, x = load_deck(table, "w"), load_deck(table, "x", first=100)
    view = play(table, "new commotion Ann Bo mode=live", "go", f"tap {w[0]}", f"tap {x[1].lower()}")
    assert view["arena"] == ["red 2"]
    assert refused(table, f"tap {w[0]}").code == "already_counted"
    assert refused(table, f"tap {w[3]}").remedy is not None
    assert play(table, "insist")["arena"] == ["red 4"]


def test_a_tally_mixes_tagged_and_untagged_decks(table):
    w = load_deck(table, "w", tally=True)
    play(table, "new commotion Ann Bo mode=tally", "out Bo", *(f"tap {each}" for each in w[:9]))
    assert scores(play(table, "feeders Ann 4", "count Bo 20 0", "score")) == [1, 25]


def test_a_tally_deck_in_live_is_warned_of_and_counted_by_hand(table):
    load_deck(table, "w"), load_deck(table, "x", first=100, tally=True)
    assert "count-only" in table.do("new commotion Ann Bo mode=live").warnings[0]
    assert play(table, "go", "out Bo", "feeders Ann 13")["missing"] == ["Bo"]
    play(table, "count Bo 20 0", "score", "roll 1", "go", "out Bo")
    assert refused(table, "feeders Ann 4").code == "no_taps"


def test_a_stray_card_tells_its_deck(table):
    tap = f"tap {load_deck(table, 'w')[6]}"
    assert table.do(tap).said == ("That is red 7 of deck w.",)
    play(table, "new commotion Ann Bo")
    assert table.do(tap).said == ("That is red 7 of deck w.",)
    play(table, "new commotion Ann Bo mode=live")
    assert refused(table, tap).message.startswith("That is red 7 of deck w. Round 1 has not")


def test_unknown_tags_and_other_peoples_taps_change_nothing(table):
    play(table, "new commotion Ann Bo")
    assert refused(table, f"tap {uid(1)}").code == "unknown_tag"
    assert refused(table, "tap 08A1B2C3").code == "random_uid"
    assert refused(table, "tap xyz").code == "bad_uid"
    assert refused(table, TAP["Bo"], by="Ann").code == "keeper_only"


def test_badges_seat_the_players_of_a_new_card(table):
    view = taps(table, "Cy", "Ann", "Cy", "Bo", "new")
    assert [player["name"] for player in view["players"]] == ["Cy", "Ann", "Bo"]
    assert view["badge"] is None


def test_a_badge_calls_out_and_a_card_undoes_it(table):
    assert play(table, "new commotion Ann Bo", "go", TAP["Bo"])["caller"] == "Bo"
    assert taps(table, "undo")["phase"] == "playing"
    assert taps(table, "out")["badge"]["command"] == "out"
    assert taps(table, "Ann")["caller"] == "Ann"


def test_a_badge_plays_on_its_turn_and_challenges_out_of_it(table):
    challenge = disputed(table)["challenge"]
    assert (challenge["challenger"], challenge["defender"]) == ("Cy", "Ann")


def test_with_no_turns_a_second_badge_says_who_is_challenged(table):
    challenge = play(table, "new notion Ann Bo Cy", TAP["Cy"], TAP["Bo"])["challenge"]
    assert (challenge["challenger"], challenge["defender"]) == ("Cy", "Bo")


def test_a_badge_does_not_wait_on_into_another_game(table):
    assert play(table, TAP["Cy"], "new notion Ann Bo Cy", TAP["Bo"])["challenge"] is None


def test_a_card_that_only_one_player_can_use_needs_no_badge(table):
    assert (
        play(table, "new notion Ann Bo Cy mode=turns first=Ann", TAP["Ann"], TAP["pass"])["turn"]
        == "Cy"
    )


def test_a_vote_is_a_badge_and_then_a_card(table):
    voters = [voter["name"] for voter in disputed(table)["ballot"]["voters"]]
    taps(table, voters[0], "bad")
    assert refused(table, TAP["bad"]).code == "whose"
    for voter in voters[1:]:
        taps(table, voter, "good")
    votes = ", ".join(f"{voter} {'bad' if voter == voters[0] else 'good'}" for voter in voters)
    assert votes in table.snapshot.public["news"][-1]["text"]


def test_a_badge_stops_waiting(table, now):
    taps(table, disputed(table)["ballot"]["voters"][0]["name"])
    now[0] += PAIRING_MS
    assert refused(table, TAP["good"]).code == "whose"


@pytest.mark.parametrize(
    ("line", "by"), [("vote Cy good", "Cy"), ("vote Cy good", PANEL), ("undo", PANEL)]
)
def test_a_badge_stops_waiting_once_its_purpose_has_passed(table, line, by):
    disputed(table)
    taps(table, "Cy")
    assert play(table, line, by=by)["badge"] is None
    assert refused(table, TAP["bad"]).code == "whose"


def test_a_badge_waits_through_another_players_own_vote(table):
    disputed(table)
    taps(table, "Cy")
    play(table, "vote Bo good", by="Bo")
    assert taps(table, "bad")["news"][-1]["text"] == "Cy voted."


def test_an_out_card_does_not_wait_past_the_call(table):
    play(table, "new commotion Ann Bo", "go", TAP["out"], "out Ann", "undo")
    assert table.snapshot.public["badge"] is None


def test_a_badge_does_not_wait_into_the_next_turn(table):
    play(table, "new notion Ann Bo Cy mode=turns first=Ann", TAP["Cy"])
    assert play(table, "pass Ann", by="Ann")["badge"] is None


def test_a_latecomer_joins_by_badge(table):
    view = play(table, "new commotion Ann Bo", TAP["Cy"], TAP["join"])
    assert view["players"][-1]["name"] == "Cy"


def test_a_face_can_ask_whose_badge_it_is(table):
    assert [look_up(table, TAP[name][4:]).player for name in ("Bo", "good")] == ["Bo", None]


def test_a_hidden_library_card_is_never_shown(table):
    load_tags(table, f"uid,library_card\n{uid(1)},Mixed-up coats")
    tap = f"tap {uid(1)}"
    replies = [table.do(tap)]
    play(table, "new perexod Ann Bo", "take Ann 6 red", "take Bo 3 yellow")
    replies += [table.do(line) for line in (tap, "identify", tap, "enrol badge Cy", tap)]
    assert replies[1].view["tapped"] is True
    for reply in replies:
        shown = [
            reply.said,
            reply.refusal and reply.refusal.message,
            reply.snapshot.view(SPECTATOR),
        ]
        assert "coats" not in json.dumps(shown)
