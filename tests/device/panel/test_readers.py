from device.games.commotion.cards import DECK
from hw.emulated.usb import READER
from tests.support.commotion import column, round_of
from tests.support.hardware import CLASSIC, plug_in, unplug, with_readers
from tests.support.panel import at_panel
from tests.support.tables import play
from tests.support.tags import load_deck, load_tags, stored_tags, uid


def decks_called(table, *names):
    return [
        dict(zip(DECK, load_deck(table, name, first=100 * at), strict=True))
        for at, name in enumerate(names)
    ]


def test_a_usb_reader_is_given_to_a_seat_by_a_tap_and_keeps_it(table):
    x, _ = decks_called(table, "x", "y")
    play(table, "new commotion Ann Bo mode=live", "go")
    with at_panel(table) as hand:
        device = plug_in(hand.rig, READER)
        hand.menu("Device", "Readers", "Seat a reader", "Seat 2")
        device.type(f"{x['start']}\n")
        assert "Seat 2 was given a reader." in hand.text and hand.view["taps"] == 0
        hand.press("back")
        assert "Reader Shared Reader 2 Seat 2" in hand.text
        unplug(hand.rig, device)
        hand.settle()
        assert table.snapshot.faults == {"reader 2": "Reader 2: The USB reader is unplugged."}
    with at_panel(table) as hand:
        plug_in(hand.rig, READER, "usb-other").type(f"{x['start']}\n")
        plug_in(hand.rig, READER).type(f"{x['red 2']}\n")
        hand.settle()
        assert column(hand.view, "arena") == [1, 1]


def test_a_seats_vote_card_does_not_answer_for_whoever_is_asked(table):
    load_tags(table, f"uid,command\n{CLASSIC},vote good")
    play(
        table, "new notion Ann Bo Cy Di mode=turns first=Ann", "play Ann", "challenge Bo", "dispute"
    )
    with at_panel(table, settings=with_readers({}, {"seat": 4})) as hand:
        hand.press("ok")
        assert "Your vote" in hand.text and "Di" not in hand.text
        hand.tap(CLASSIC, reader=2)
        assert [each["name"] for each in hand.view["ballot"]["voters"] if each["voted"]] == ["Di"]


def test_a_usb_reader_enrols_and_says_when_a_number_could_be_two_tags(hand, table):
    play(table, "enrol badge Ann")
    hand.bench.type_keys("reader", "1426522848\n")
    hand.settle()
    assert [tag.uid for tag in stored_tags(table)] == [CLASSIC]
    load_tags(table, f"uid,player\n{uid(1)},Bo\n{uid(2)},Cy")
    hand.bench.type_keys("reader", f"{uid(1)[:8]}\n")
    assert "could be Bo's badge or Cy's badge" in hand.text


def test_every_holder_is_shown_in_full_before_each_round(hand, table):
    names = [f"Christopher Robin {letter}" for letter in "ABCDEFGHIJ"]
    decks = [f"The one with a lighthouse on its back {n}" for n in range(10)]
    rows = (f"{uid(at)},{deck},start" for at, deck in enumerate(decks))
    load_tags(table, "\n".join(["uid,deck,card", *rows]))
    quoted = " ".join(f'"{name}"' for name in names)
    play(table, f"new commotion {quoted} mode=live")
    for held in (decks, decks[-1:] + decks[:-1]):
        assert hand.screen.corner.startswith("Decks 1/" if held is decks else "Pass left 1/")
        shown = ""
        for _ in names:
            shown += hand.text
            hand.wait(5000)
        assert all(f"{name}: {deck}" in shown for name, deck in zip(names, held, strict=True))
        play(table, "go", *round_of(None, **{f'"{name}"': "10 5" for name in names}))


def test_players_claim_decks_by_tapping_a_card_each(hand, table):
    x, y, z = decks_called(table, "x", "y", "z")
    play(table, "new commotion Ann Bo Cy Di mode=live")
    assert "Ann: x Bo: y Cy: z Di: No tags" in hand.text
    hand.press("down")
    hand.tap(z["stop"], z["red 4"])
    assert "Ann has just claimed deck z." in hand.text
    hand.tap(x["red 4"])
    hand.press("down")
    hand.tap(y["start"])
    hand.wait(3000)
    assert "Ann: z Bo: x Cy: No tags Di: y" in hand.text
    hand.press("ok")
    hand.tap(y["start"])
    assert column(hand.view, "arena") == [0, 0, None, 1]


def test_the_buttons_mend_a_holder_while_the_counts_are_in(hand, table):
    x, _ = decks_called(table, "x", "y")
    play(table, "new commotion Ann Bo mode=tally", "out Ann", f"tap {x['stop']}")
    hand.menu("Correct a deck", "Bo", "x")
    assert column(hand.view, "arena") == [0, 1]


def test_decks_go_unmentioned_when_every_reader_is_a_seats(table):
    decks_called(table, "x", "y")
    play(table, "new commotion Ann Bo mode=live")
    with at_panel(table, settings=with_readers({"seat": 1}, {"seat": 2}), address=None) as hand:
        assert "Ann" in hand.text and "Claim" not in hand.text and "has x" not in hand.text


def test_large_type_shows_every_holder_too(hand, table):
    decks_called(table, *"wxyz")
    play(table, "device large on", "new commotion Ann Bo Cy Di mode=live")
    assert "Ann: w Bo: x Cy: y" in hand.text
    hand.wait(5000)
    assert "Di: z" in hand.text


def test_a_round_is_typed_through_the_usb_driver(hand, table):
    play(table, "new commotion Ann Bo Cy Di", "go")
    hand.bench.type_keys("numpad", "*\n31\n24\n2\n17\n6\n8\n10\n")
    hand.wait(1000)
    hand.bench.type_keys("numpad", "\n")
    hand.settle()
    assert column(hand.view, "score") == [36, 20, 5, -12]
