import pytest

from device.games.commotion.cards import DECK
from device.panel.drawing.blocks import Die, Grid
from tests.support.panel import StillClock
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, scores, seeded_table
from tests.support.tags import load_deck
from tests.support.waiting import until


@pytest.fixture
def clock():
    return StillClock()


@pytest.fixture
def table(data, clock):
    with seeded_table(data, clock=clock) as opened:
        yield opened


def test_action_stops_first_and_asks_who_second_even_inside_a_menu(hand, table, clock):
    play(table, "new commotion A B", "go")
    clock.now += 83_000
    assert "1:23" in hand.text
    hand.menu("Games")
    hand.press("action", "action")
    clock.now += 9000
    assert (hand.view["phase"], hand.view["caller"]) == ("stopped", None)
    assert hand.labels == ["A", "B", "Nobody is Out", "Carry on"]
    hand.pick("Carry on")
    assert "1:23" in hand.text
    hand.press("action")
    hand.pick("B")
    assert hand.view["caller"] == "B"


def test_ok_does_not_stop_play(hand, table):
    play(table, "new commotion A B", "go")
    hand.press("ok")
    assert hand.view["phase"] == "playing"


def test_the_question_goes_when_a_phone_answers_it(hand, table):
    play(table, "new commotion A B", "go", "stop")
    assert "Who is Out?" in hand.text
    play(table, "out B", by="B")
    assert "B is Out 2 to go" in hand.text


def test_a_roll_tumbles_and_lands_on_the_stored_face(hand, table):
    play(table, "new commotion A B C D", *BASE_ROUND)
    hand.watches_rolls = True
    hand.press("ok")
    face, frames = hand.view["die"], set()
    assert face is not None
    while hand.screen.corner == "Rolling":
        frames.add(hand.oled.tobytes())
        hand.wait(90)
    assert len(frames) >= 5
    assert hand.screen.body == (Die(face),)
    hand.wait(1000)
    assert hand.view["die_effect"] in hand.text
    hand.hears("roll")


def test_the_animation_never_holds_up_play(hand, table):
    play(table, "new commotion A B C D", *BASE_ROUND)
    hand.watches_rolls = True
    hand.press("ok", "ok")
    assert hand.view["phase"] == "playing"
    assert "0:00" in hand.text


def test_a_real_die_is_recorded_and_its_effect_stays_up(hand, table):
    play(table, "new commotion A B C D", *BASE_ROUND)
    hand.press("down")
    hand.enter(6)
    hand.press("ok")
    assert hand.view["die"] == 6
    assert "Out is worth 20" in hand.text and "A 29" in hand.text


def test_the_countdown_is_shown_and_heard(hand, table, clock):
    play(table, "new commotion A B mode=screen")
    hand.press("ok")
    for count in ("3", "2", "1", "Go!"):
        assert hand.screen.body[0].text == count
        until(lambda: len(hand.bench.ear.sounds) > clock.now // 1000)
        clock.now += 1000
    assert hand.bench.ear.sounds == ["tick", "tick", "tick", "go"]
    assert "0:01" in hand.text


def test_the_arena_is_a_grid_and_then_a_list_of_what_is_wanted(hand, table):
    for at, deck in enumerate("abcdefg"):
        load_deck(table, deck, first=100 * at)
    play(table, "new commotion A B C D E F G mode=live decks=a,b,c,d,e,f,g", "go")
    play(table, *(f"place a {card}" for card in DECK[:12]))
    play(table, *(f"place {deck} start" for deck in "abcdef" * 3 + "bcdef"), "place b blue 2")
    (grid,) = hand.screen.body
    assert isinstance(grid, Grid) and grid.marked == 1
    assert grid.cells == ("R12", "B2", *["St"] * 22)
    assert hand.text.count("St ") == 22
    play(table, "place g start")
    assert "25 piles want a Stop, and: R: 2 B: 2 3 Y: 2 G: 2" in hand.text


def test_the_arenas_header_holds_nothing_that_reads_as_a_card_and_no_old_news(hand, table):
    for at, deck in enumerate("abcd"):
        load_deck(table, deck, first=100 * at)
    assert hand.screen.toast.startswith("Imported")
    play(table, "new commotion A B C D mode=live decks=a,b,c,d", "go", *BASE_ROUND)
    play(table, "roll 6", "go", "place a start", "place a blue 2")
    assert hand.text.startswith("Round 2 0:00 Out is worth 20 B2")


def test_tally_credits_each_tap_and_asks_only_for_feeders(hand, table):
    first, second = (
        load_deck(table, deck, first=at * 100, tally=True) for at, deck in enumerate("xy")
    )
    play(table, "new commotion A B mode=tally decks=x,y", "out A")
    assert "Tap the Arena cards" in hand.text
    hand.tap(*first[:13], *second[:6])
    hand.wait(5000)
    assert "19 tapped" in hand.text and "B 6/?" in hand.text
    hand.press("ok")
    hand.enter(8)
    hand.press("ok")
    assert scores(hand.view) == [18, -10]


@pytest.mark.parametrize("bonus", ["on", "off"])
def test_before_each_round_it_says_to_pass_the_decks_and_shows_the_handicap(hand, table, bonus):
    def seen():
        texts = []
        for _ in range(4):
            hand.wait(2500)
            texts.append(hand.text)
        return " ".join(texts)

    play(table, f"new commotion A B C D feeders.B=9 bonus={bonus}")
    assert "Pass your deck left. Feeders: B 9, others 13." in seen() and "Table code" in seen()
    play(table, *BASE_ROUND, *(["roll 6"] if bonus == "on" else []))
    assert "Pass your deck left. Feeders: B 9, others 13." in seen()
    play(table, "new commotion A B passing=off")
    assert "Pass your" not in seen()
