import pytest

from device.games.commotion.cards import DECK
from device.games.players import PANEL
from device.store.tags import Tag
from tests.support.tables import play, refused, seeded_table
from tests.support.tags import load_deck, load_tags, stored_tags, uid


def tap(table, *uids):
    return play(table, *(f"tap {each}" for each in uids))


def cards(table):
    return {tag.uid: tag.card for tag in stored_tags(table)}


def test_a_deck_is_prompted_card_by_card_and_resumes_after_a_restart(data):
    with seeded_table(data) as table:
        assert play(table, "enrol deck Fox")["enrolment"]["prompt"] == "Start"
        tap(table, *map(uid, range(6)))
    with seeded_table(data) as table:
        shown = table.snapshot.public["enrolment"]
        assert (shown["prompt"], shown["done"], shown["total"]) == ("Red 7", 6, 52)
        view = tap(table, *map(uid, range(6, 52)))
        assert view["enrolment"] is None
        assert view["news"][-1]["text"] == "Enrolled 52 tags. Deck Fox is complete."
        assert tuple(cards(table).values()) == DECK
        assert refused(table, "enrol deck fox").code == "deck_complete"


def test_back_skip_and_finishing_later(table):
    play(table, "enrol deck w", f"tap {uid(0)}", f"tap {uid(1)}", "enrol back", "enrol skip")
    tap(table, uid(1))
    play(table, "enrol done")
    assert cards(table) == {uid(0): "start", uid(1): "red 3"}
    shown = play(table, "enrol rest w")["enrolment"]
    assert (shown["prompt"], shown["done"]) == ("Red 2", 2)
    assert refused(table, "enrol back").code == "nothing_to_take_back"


def test_duplicates_and_phones_are_not_enrolled(table):
    play(table, "enrol deck w", f"tap {uid(0)}")
    assert "already start of deck w" in refused(table, f"tap {uid(0)}").message
    assert "phones" in refused(table, "tap 08A1B2C3").message


def test_a_tally_deck_takes_any_order(table):
    play(table, "enrol tally w")
    assert tap(table, uid(7), uid(3))["enrolment"]["done"] == 2
    assert table.do("enrol done").said == ("Enrolled 2 tags. Deck w has no tag for 50 cards.",)
    assert refused(table, "enrol deck w").code == "other_kind"


def test_a_replaced_cards_old_tag_stops_working(table):
    old = load_deck(table, "w")[6]
    play(table, "enrol card W Red 7", f"tap {uid(99)}")
    assert cards(table)[uid(99)] == "red 7"
    assert refused(table, f"tap {old}").code == "unknown_tag"


@pytest.mark.parametrize("line", ["enrol card w red 7", "enrol card w"])
def test_a_tally_decks_card_is_replaced_by_way_of_an_audit(table, line):
    lost, *kept = load_deck(table, "w", tally=True)
    assert play(table, line)["enrolment"]["kind"] == "audit"
    assert refused(table, f"tap {uid(99)}").code == "stray_card"
    tap(table, *kept)
    view = play(table, "enrol missing", f"tap {uid(99)}")
    assert view["news"][-1]["text"] == "Enrolled 1 tag. Deck w is complete."
    assert cards(table) == dict.fromkeys([*kept, uid(99)]) and lost not in cards(table)


def test_a_tally_deck_that_is_short_takes_the_tag_without_a_name(table):
    lost, *kept = load_deck(table, "w", tally=True)
    play(table, f"forget tag {lost}", "enrol card w red 7", f"tap {uid(99)}")
    assert cards(table) == dict.fromkeys([*kept, uid(99)])


def test_a_replaced_start_is_a_tag_too_many_until_an_audit(table):
    _, *kept = load_deck(table, "w")
    said = play(table, "enrol card w start", f"tap {uid(99)}")["news"][-1]["text"]
    assert "53 tags for 52 cards" in said and "complete" not in said
    assert table.do("tags").said == ("Deck w: 53 tags, 1 too many.",)
    play(table, "audit w", f"tap {uid(99)}", "enrol done")
    assert len(cards(table)) == 53
    play(table, "audit w")
    said = tap(table, *kept, uid(99))["news"][-1]["text"]
    assert said == "Freed 1 tag that the audit did not see. Deck w is complete."
    assert set(cards(table)) == {*kept, uid(99)}


@pytest.mark.parametrize("card", ["", "red 7"])
def test_an_import_that_overfills_a_tally_deck_says_so_and_an_audit_mends_it(table, card):
    _, *kept = load_deck(table, "w", tally=True)
    assert "53 tags for 52 cards" in load_tags(table, f"uid,deck,card\n{uid(99)},w,{card}")[1]
    assert table.do("tags").said == ("Deck w: 53 count-only tags, 1 too many.",)
    assert "53 tags" in refused(table, "enrol rest w").message
    play(table, "audit w")
    assert tap(table, *kept, uid(99))["tagged_decks"] == {"w": 52}


def test_an_audit_names_what_is_missing_and_replaces_it(table):
    w, x = load_deck(table, "w"), load_deck(table, "x", first=100)
    lost = {w[6], w[13]}
    found = [each for each in w if each not in lost]
    play(table, "audit w")
    assert "red 2 of deck x" in refused(table, f"tap {x[1]}").message
    tap(table, *found, found[0])
    assert table.do("enrol done").said == ("Deck w is missing red 7 and start.",)

    play(table, "audit w")
    tap(table, *found)
    play(table, "enrol missing", f"tap {uid(200)}", "enrol back")
    assert cards(table)[w[6]] == "red 7"
    assert tap(table, uid(201), uid(202))["tagged_decks"]["w"] == 52
    assert not lost & set(cards(table))

    play(table, "audit w")
    assert tap(table, *found, uid(201), uid(202))["news"][-1]["text"] == "Deck w is complete."


def test_badges_command_cards_and_library_cards(table):
    play(table, 'enrol badge Ann "Jean Luc"', f"tap {uid(1)}", f"tap {uid(2)}")
    play(table, "enrol command vote good", f"tap {uid(3)}")
    play(table, 'enrol library "Mixed-up coats"', f"tap {uid(4)}")
    assert stored_tags(table) == [
        Tag(uid(1), player="Ann"),
        Tag(uid(2), player="Jean Luc"),
        Tag(uid(3), command="vote good"),
        Tag(uid(4), library_card="mixed-up-coats"),
    ]
    assert table.do("tags").said == (
        "Badges: Ann and Jean Luc.",
        'Command cards: "vote good".',
        "Perexod cards: 1.",
    )
    assert refused(table, f"enrol command tap {uid(3)}").code == "tag_loop"


def test_a_command_card_can_steer_an_enrolment(table):
    load_tags(table, f"uid,command\n{uid(1)},enrol skip")
    assert play(table, "enrol deck w", f"tap {uid(1)}")["enrolment"]["prompt"] == "Red 2"


def test_identifying_does_not_play_and_can_free_a_tag(table):
    start = load_deck(table, "w")[0]
    view = play(table, "new commotion Ann Bo mode=live", "go", "identify", f"tap {start}")
    assert (view["enrolment"]["note"], view["arena"]) == ("That is start of deck w.", [])
    assert play(table, "forget tag")["tagged_decks"] == {"w": 51}
    assert play(table, "forget deck w")["tagged_decks"] == {}


def test_a_new_game_takes_the_reader_back(table):
    start = load_deck(table, "w")[0]
    view = play(table, "audit w", "new commotion Ann Bo mode=live", "go", f"tap {start}")
    assert view["arena"] == ["start"]


def test_every_offer_to_begin_works_with_no_typing(table):
    load_tags(table, f"uid,deck,card,player\n{uid(1)},w,stop\n{uid(2)},,,Ann")
    offers = [o for o in table.snapshot.offers(PANEL) if o.verb in {"enrol", "audit", "identify"}]
    assert len(offers) == 9
    for offer in offers:
        picked = {field.name: field.choices[0].value for field in offer.fields if field.choices}
        assert play(table, offer.line(picked))["enrolment"] is not None
        play(table, next(o for o in table.snapshot.offers(PANEL) if o.label == "Done").line())
        assert table.snapshot.public["enrolment"] is None
