"""Perexod on phones and the big screen."""

import pytest
from playwright.sync_api import expect

from device.games.perexod.cards import MAX_TEXT, MAX_TITLE
from device.games.perexod.vocabulary import FORMS
from device.games.players import MAX_NAME
from tests.support.browser import assert_accessible, caught_up, press
from tests.support.tables import play, scores

OPENING = ("new perexod Ann Bo Cy", "take Ann 6 red", "take Bo 2 blue", "take Cy 3 yellow", "begin")


def unfold(page, label):
    summary = page.locator("summary:visible", has_text=label).first
    if summary.locator("..").get_attribute("open") is None:
        summary.click()
    return summary.locator("..")


def holdings(page, name):
    return page.locator(f'.holdings tr[data-key="{name}"] td')


def design_harvest(page):
    designer = unfold(page, "Write a card")
    designer.get_by_role("radio", name="Event").check()
    designer.get_by_label("Title").fill("Harvest <b>moon</b>")
    designer.get_by_label("Text").fill('All gather "blue" berries.')
    press(page, "Add an effect")
    designer.get_by_label("How many").select_option("1")
    designer.get_by_label("What").select_option("blue")
    expect(designer.locator(".preview")).to_contain_text("Everyone gains 1 blue piece")
    return designer


@pytest.fixture
def turn(table):
    """Bo is the poorest, and on turn."""
    play(table, *OPENING)


def test_three_phones_play_seven_days_and_make_a_law(table, phones):
    play(table, "new perexod Ann Bo Cy cards=screen")
    seats = ann, bo, cy = [phones.seat(name) for name in ("Ann", "Bo", "Cy")]
    by_name = dict(zip(("Ann", "Bo", "Cy"), seats, strict=True))
    screen = phones.spectator("/screen", size=(1280, 720))

    design_harvest(ann)
    assert_accessible(ann)
    press(ann, "Keep this card")
    expect(ann.locator("#drafts")).to_contain_text("Write 3 more cards")
    cy.get_by_role("link", name="Browse the library").click()
    cy.get_by_label("Find a card").fill("rich aunt")
    press(cy, "Take it")
    expect(cy.locator("#drafts .face")).to_contain_text("Rich aunt")
    for name, count in (("Ann", 3), ("Bo", 4), ("Cy", 3)):
        play(table, *[f"pick {name} rich-aunt"] * count, by=name)
    for page, basket in zip(seats, ("6 red", "2 blue", "3 yellow"), strict=True):
        caught_up(page, table)
        assert "Harvest" not in screen.content() + bo.content()
        press(page, basket)
        expect(page.locator("#baskets")).to_be_empty()

    bonus = 0
    while not (view := table.snapshot.public)["over"]:
        assert view["ballot"] is None
        page = by_name[view["turn"]]
        caught_up(page, table)
        if not view["laws"] and any(card["kind"] == "event" for card in view["today"]):
            bonus = 3 * (8 - view["round"])
            expect(screen.locator("#revealed")).to_contain_text("Harvest <b>moon</b>")
            unfold(page, "Propose a Law").get_by_role("button").click()
            for voter, vote in zip(seats, ("yes", "yes", "no"), strict=True):
                expect(voter.locator("#ballot .face")).to_contain_text("All gather")
                expect(screen.locator("#verdict")).to_be_empty()
                press(voter, vote)
            for each in (*seats, screen):
                expect(each.locator("#verdict")).to_contain_text("passes, with 10 of 14")
                expect(each.locator("#laws")).to_contain_text('All gather "blue" berries.')
            assert_accessible(page)
            assert_accessible(screen)
        if (view["round"], view["turn"]) == (7, "Cy"):
            hand = unfold(cy, "Chances")
            assert_accessible(cy)
            hand.get_by_role("button", name="Cy").first.click()
            expect(cy.locator("#revealed")).to_contain_text("Cy gains 1 blue.")
        press(page, "End my turn")
        expect(page.locator("#day")).not_to_contain_text(f"{view['turn']}'s turn")

    assert bonus > 0 and scores(view) == [6 + bonus, 6 + bonus, 9 + bonus]
    for each in (*seats, screen):
        expect(each.locator("#day")).to_contain_text(f"Cy wins with {9 + bonus}.")
    assert_accessible(ann)
    ann.goto("/library?show=invented")
    expect(ann.locator("#cards h3")).to_have_text(["Harvest <b>moon</b>"])


def test_a_draft_outlives_a_refusal_an_update_and_a_reload(turn, table, phones):
    ann = phones.seat("Ann")
    designer = design_harvest(ann)
    designer.get_by_label("Day 4").check()
    essay = "A very long title " * 5
    designer.get_by_label("Title").fill(essay)
    press(ann, "Keep this card")
    expect(ann.locator("#toasts")).to_contain_text("A title may have 40 characters")
    play(table, "end", "amend")
    caught_up(ann, table)
    expect(designer.get_by_label("Title")).to_have_value(essay)
    expect(ann.get_by_role("link", name="Vote now")).to_be_in_viewport()
    ann.reload()
    expect(designer.get_by_label("Title")).to_have_value(essay)
    designer.get_by_label("Title").fill("Bo wins the game")
    expect(designer.locator(".preview .warn")).to_have_count(2)
    designer.get_by_label("Title").fill("Harvest")
    press(ann, "Keep this card")
    for words in ("Day 4", 'All gather "blue" berries.', "Everyone gains 1 blue piece"):
        expect(ann.locator("#drafts .face")).to_contain_text(words)
    expect(designer.get_by_label("Title")).to_have_value("")
    ann.reload()
    expect(unfold(ann, "Write a card").get_by_label("Title")).to_have_value("")


def test_every_effect_can_be_designed_as_it_first_comes(turn, phones):
    ann = phones.seat("Ann")
    designer = unfold(ann, "Write a card")
    for _ in range(3):
        press(ann, "Add an effect")
    expect(designer.get_by_text("Add an effect")).to_be_hidden()
    for _ in range(2):
        designer.get_by_label("Remove this effect").last.click()
    effect = designer.get_by_role("combobox").first
    verbs = effect.evaluate("select => [...select.options].map(option => option.value)")
    assert verbs == list(FORMS)
    for kind in ("Chance", "Event"):
        designer.get_by_role("radio", name=kind).check()
        for verb in verbs:
            effect.select_option(verb)
            designer.get_by_label("Title").fill(f"{kind} {verb}")
            expect(designer.locator(".preview h3")).to_have_text(f"{kind} {verb}")


def test_a_deal_is_quoted_and_an_offer_answered(turn, table, phones):
    bo, ann = phones.seat("Bo"), phones.seat("Ann")
    bank = unfold(bo, "Deal with the bank")
    press(bo, "Pay blue: more")
    bank.get_by_label("yellow at 2").check()
    expect(bank.locator(".quote")).to_contain_text("Rounding loses 1")
    expect(bank.locator(".quote")).to_contain_text("9 to give and 9 to receive")
    assert_accessible(bo)
    assert scores(table.snapshot.public) == [6, 6, 6]
    press(bo, "Buy")
    expect(holdings(ann, "Bo")).to_have_text(["0", "1", "1", "5"])

    for answer, left in (("Decline", ["6", "0", "0", "6"]), ("Accept", ["2", "0", "1", "5"])):
        trade = unfold(bo, "Trade with Ann")
        trade.get_by_label("Give blue", exact=True).fill("1")
        trade.get_by_label("Get red", exact=True).fill("4")
        expect(trade.locator(".quote")).to_contain_text("1 blue for 4 red")
        press(bo, "Make the offer")
        expect(bo.locator("#trade")).to_contain_text("Withdraw")
        press(ann, answer)
        expect(bo.locator("#trade")).to_be_empty()
        expect(holdings(bo, "Ann")).to_have_text(left)


def test_a_keeper_enters_a_ruling_and_an_override(turn, table, phones):
    keeper, cy = phones.keeper(), phones.seat("Cy")
    hand = unfold(cy, "Play a Chance")
    hand.get_by_label("Which card?").select_option("auction")
    press(cy, "Everyone")
    ruling = unfold(keeper.locator("#revealed"), "Ruling: pieces")
    ruling.get_by_role("radio", name="Cy").check()
    ruling.get_by_role("radio", name="blue").check()
    ruling.get_by_role("button", name="Ruling: pieces").click()
    expect(holdings(cy, "Cy")).to_have_text(["0", "3", "1", "9"])

    play(table, "event bank-closed")
    expect(cy.locator("#laws")).to_contain_text("The bank is closed today.")
    expect(keeper.get_by_text("Deal with the bank")).to_have_count(0)
    unfold(keeper, "Disputes")
    override = unfold(keeper, "Allow a bank deal")
    override.get_by_role("radio", name="Ann").check()
    override.get_by_label("Pay red", exact=True).fill("6")
    override.get_by_role("radio", name="blue").check()
    assert_accessible(keeper)
    press(keeper, "Allow a bank deal")
    press(keeper, "Yes")
    expect(holdings(cy, "Ann")).to_have_text(["0", "0", "2", "6"])
    expect(cy.locator("#news")).to_contain_text("A keeper overrode the rules.")

    trade = unfold(keeper, "Allow a trade")
    trade.get_by_role("group", name="Who?").get_by_label("Ann").check()
    trade.get_by_role("group", name="With").get_by_label("Cy").check()
    trade.get_by_label("Give blue", exact=True).fill("1")
    trade.get_by_label("Get yellow", exact=True).fill("2")
    press(keeper, "Allow a trade")
    press(keeper, "Yes")
    expect(holdings(cy, "Ann")).to_have_text(["0", "2", "1", "7"])
    unfold(keeper, "Allow another move").get_by_role("textbox").fill("bank Ann 2 yellow for red")
    press(keeper, "Allow another move")
    press(keeper, "Yes")
    expect(holdings(cy, "Ann")).to_have_text(["4", "0", "1", "7"])


def test_the_big_screen_cuts_no_column_off_when_there_is_little_else_to_show(turn, table, phones):
    screen = phones.spectator("/screen", size=(1280, 720))
    caught_up(screen, table)
    expect(holdings(screen, "Cy").last).to_be_in_viewport(ratio=1)


def test_a_full_table_of_long_words_fits_a_phone_and_the_big_screen(table, phones):
    names = [f"{'W' * (MAX_NAME - 1)}{seat}" for seat in range(8)]
    play(table, f"new perexod {' '.join(names)}", *(f"take {name} 6 red" for name in names))
    play(table, f"event new title={'M' * MAX_TITLE} text={'W' * MAX_TEXT}", "begin")
    play(table, f"first {names[0]}", f"propose {'M' * MAX_TITLE}", f"hands yes {' '.join(names)}")
    play(table, "adjust all +999000 blue", f"chance {names[1]} auction on all")
    keeper = phones.keeper()
    unfold(keeper, "Trade with")
    assert_accessible(keeper)
    screen = phones.spectator("/screen", size=(1280, 720))
    expect(screen.locator("#revealed .turned")).to_be_in_viewport(ratio=1)
    expect(screen.locator("#holdings")).to_be_in_viewport(ratio=1)


def test_a_seat_plays_one_of_two_namesakes_during_a_ballot(turn, table, phones):
    for colour in ("red", "blue"):
        play(table, f'write Bo chance Jackpot effects="gain target 1 {colour}"')
    play(table, "amend")
    ann = phones.seat("Ann")
    label = "Jackpot (1): The target gains 1 red piece from the bank."
    unfold(ann, "Play a Chance").get_by_label("Which card?").select_option(label=label)
    assert_accessible(ann)
    press(ann, "Ann")
    expect(holdings(ann, "Ann")).to_have_text(["7", "0", "0", "7"])
    expect(ann.locator("#ballot")).to_contain_text("Ann ×6")


def test_the_second_phone_to_enter_an_event_is_questioned(turn, table, phones):
    ann, keeper = phones.seat("Ann"), phones.keeper()
    play(table, "event welcome-basket", by="Bo")
    for page in (ann, keeper):
        caught_up(page, table)
        unfold(page, "An Event happens").get_by_role("combobox").select_option("welcome-basket")
        press(page, "An Event happens")
        expect(page.locator("#toasts")).to_contain_text("has already happened today")
    press(keeper, "Accept it")
    expect(holdings(ann, "Ann")).to_have_text(["10", "0", "0", "10"])
    unfold(ann, "An Event happens again").get_by_role("button").click()
    press(ann, "Yes")
    expect(holdings(keeper, "Ann")).to_have_text(["12", "0", "0", "12"])


def test_a_long_day_leads_to_the_log_and_to_older_cards(turn, table, phones):
    play(table, 'chance Ann Fox on Ann effects="gain target 1 blue"')
    play(table, *["chance Bo new on all"] * 60)
    ann = phones.seat("Ann")
    expect(ann.locator("#revealed .face")).to_have_count(12)
    expect(ann.locator("#sheet")).to_contain_text("The log has 49 earlier moves of this Day.")
    unfold(ann, "Play a Chance")
    older = unfold(ann, "Play an older Chance")
    older.get_by_label("Its title or number").fill("Fox")
    older.get_by_role("button", name="Ann").click()
    expect(holdings(ann, "Ann")).to_have_text(["6", "0", "2", "12"])
    ann.get_by_role("link", name="All of today's cards").click()
    expect(ann.locator("main")).to_contain_text("Ann played a Chance on Ann. “Fox”")
