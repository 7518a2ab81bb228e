from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    caught_up,
    key_in,
    open_drawer,
    press,
    press_in_front,
)
from tests.support.notion import clues, rack
from tests.support.panel import at_panel
from tests.support.tables import play, scores
from tests.support.waiting import until

ANSWER = "<b>a sponge</b> & <script>alert(1)</script>"


def take_turn(pages, table):
    """Whoever's turn it is rolls, and plays from the front of their rack."""
    name = table.snapshot.public["turn"]
    page = pages[name]
    press(page, "Roll the die")
    cards = page.locator("#rack input")
    cards.nth(0).check()
    cards.nth(1).check()
    press(page, "Play")
    until(lambda: table.snapshot.public["turn"] != name)


def test_three_phones_and_the_panel_play_screen_to_25(phones, table):
    play(table, "new notion Ann Bo Cy mode=screen die=on faces=2 first=Ann")
    pages = {name: phones.seat(name) for name in ("Ann", "Bo", "Cy")}
    ann, bo, cy = pages.values()
    expect(bo.locator("#rack .rack p")).to_have_text(rack(table, "Bo"))
    with at_panel(table) as hand:
        for _ in range(4):
            take_turn(pages, table)
        expect(cy.locator(".clue")).to_have_count(9)
        assert hand.view["chain"][-1]["cards"][-1] in hand.text
        press(bo, "Challenge Ann")
        open_drawer(ann, "Write the answer").get_by_role("textbox").fill(ANSWER)
        press_in_front(ann, "Write the answer")
        expect(bo.locator(".answer q")).to_have_text(ANSWER)
        press(bo, "Put it to a vote")
        expect(cy.locator("#ballot")).to_contain_text("0 of 2 in")

        cy.context.set_offline(True)
        expect(cy.locator("#offline")).to_be_visible()
        press(bo, "bad")
        expect(ann.locator(".voters .done")).to_have_text("Bo voted in secret")
        assert "1 of 2 in" in hand.text
        assert cy.get_by_role("button", name="good").evaluate(
            "button => button.matches(':disabled') || button.closest('[inert]') !== null"
        )
        cy.context.set_offline(False)
        expect(cy.locator("#offline")).to_be_hidden()
        expect(cy.locator("#ballot")).to_contain_text("1 of 2 in")
        press(cy, "good")
        expect(ann.locator("#last-round")).to_contain_text("A tied vote: the answer is good.")
        assert "Bo bad Cy good" in hand.text
        assert scores(hand.view) == [6, 0, 2]
        expect(ann.locator("#rack .rack > *")).to_have_count(28)
        assert_accessible(ann)

        for _ in range(15):
            take_turn(pages, table)
        hand.press("action")
        hand.pick("Cy")
        caught_up(cy, table)
        press(cy, "Accept the answer")
        for page in pages.values():
            expect(page.locator("#status")).to_contain_text("Ann wins with 26.")
        assert scores(hand.view) == [26, 10, 2]
        assert "Ann" in hand.text


def test_a_single_card_is_picked_from_the_rack(phones, table):
    play(table, "new notion Ann Bo mode=screen first=Ann")
    ann, card = phones.seat("Ann"), rack(table, "Ann")[-1]
    press(ann, "Play")
    expect(ann.locator("#toasts")).to_contain_text("pick 1")
    ann.get_by_label(card, exact=True).check()
    assert_accessible(ann)
    press(ann, "Play")
    expect(ann.locator(".clue.newest b")).to_have_text(card)
    expect(ann.locator(".headline")).to_be_in_viewport()


def test_a_seat_and_a_keeper_share_a_round_of_tally(phones, table):
    play(table, "new notion Ann Bo Cy")
    ann, keeper = phones.seat("Ann"), phones.keeper()
    press(ann, "Challenge")
    press_in_front(ann, "Cy")
    press(keeper, "Cy concedes")
    expect(ann.locator("#status")).to_contain_text("Count the cards")
    key_in(ann, "3 ")
    expect(keeper.locator("#status")).to_contain_text("waiting for Bo and Cy")
    keeper.get_by_role("button", name="Bo: Cards laid").click()
    key_in(keeper, "2 2")
    assert_accessible(keeper)
    press(keeper, "Score the round")
    expect(ann.locator("#last-round .chip")).to_have_text(["Ann +5", "Bo +2", "Cy +0"])


def test_a_keeper_loads_a_list_of_clues(phones, table):
    keeper = phones.keeper("/clues")
    keeper.get_by_label("Or type them here").fill("Too few")
    press(keeper, "Preview")
    expect(keeper.locator("output")).to_contain_text("a game needs 20")
    keeper.get_by_label("Or type them here").fill("")
    saved = "\r\n".join(clues(25)).encode("utf-16")
    file = {"name": "<i>Ours & yours.txt", "mimeType": "text/plain", "buffer": saved}
    keeper.get_by_label("A text file").set_input_files(file)
    press(keeper, "Preview")
    press(keeper, "Import this")
    expect(keeper.locator("#lists")).to_contain_text("<i>Ours & yours 25 clues in use")
    with keeper.expect_download() as download:
        keeper.get_by_role("link", name="Download <i>Ours & yours").click()
    assert download.value.path().read_text("utf-8-sig").splitlines() == clues(25)
    assert download.value.suggested_filename == "i Ours yours.txt"
    assert_accessible(keeper)
    press(keeper, "Use standard")
    expect(keeper.locator("#lists")).to_contain_text("standard 336 clues in use")
