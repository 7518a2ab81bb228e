"""What phones, the big screen and the OLED give any game that follows the protocol."""

from playwright.sync_api import expect

from device.games.catalog import playable
from tests.support.browser import press
from tests.support.panel import at_panel
from tests.support.tables import play


def in_order(text, sample):
    places = [text.index(name) for name in sample.ranking]
    return places == sorted(places)


def test_a_phone_starts_it(phones, table, sample):
    play(table, "new notion Ann Bo Cy", "park")
    keeper = phones.keeper(f"/new/{sample.name}")
    press(keeper, f"Start {playable()[sample.name].title}")
    expect(keeper.locator("#live")).to_be_visible()
    assert (table.snapshot.public["game"], table.snapshot.public["game_id"]) == (sample.name, 2)


def test_its_pages_follow_it_to_the_end_and_rank_it_rightly(phones, table, sample):
    play(table, *sample.lines[:-1])
    pages = [phones.seat("Ann"), phones.keeper(), phones.spectator("/screen", size=(1280, 720))]
    headline = play(table, sample.lines[-1])["headline"]
    for page in pages:
        expect(page.locator("#live")).to_contain_text(headline)
        if page.locator("#standings").count():
            assert in_order(page.locator("#standings").inner_text(), sample)
    page = pages[0]
    page.goto("/history")
    assert in_order(" ".join(page.locator(".chip").all_inner_texts()), sample)
    page.goto("/history/1")
    expect(page.locator("main")).to_contain_text(f"{sample.winner} won")
    page.goto("/stats")
    expect(page.locator("main details").first).to_contain_text(f"{sample.winner}won 1 of 1")


def test_the_oled_follows_it_to_the_end_and_ranks_it_rightly(table, sample):
    with at_panel(table) as hand:
        for line in sample.lines:
            play(table, line)
            hand.wait(5000)
            assert hand.text and "failed" not in hand.text
        assert "The winner" in hand.text and in_order(hand.text, sample)
        hand.press("down")
        assert in_order(hand.text, sample)


def test_a_game_with_no_pages_of_its_own_is_played_on_a_phone(phones, table):
    play(table, "new golf Ann Bo")
    phone = phones.seat("Ann")
    phone.get_by_label("Strokes", exact=True).fill("2")
    press(phone, "Ann's strokes")
    expect(phone.locator("#news")).to_contain_text("Ann took 2 strokes.")


def test_and_on_five_buttons(table):
    with at_panel(table) as hand:
        hand.press("ok")
        hand.pick("Golf")
        hand.enter(2)
        hand.pick("Start")
        for strokes in (4, 3) * 3:
            hand.press("ok")
            hand.enter(strokes)
        assert hand.view["winners"] == ["Player 2"]
