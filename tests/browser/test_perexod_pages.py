"""Perexod on phones and the big screen."""

import pytest
from playwright.sync_api import expect

from device.games.perexod.cards import MAX_TEXT, MAX_TITLE
from device.games.perexod.vocabulary import FORMS
from device.games.players import MAX_NAME
from tests.support.browser import (
    assert_accessible,
    caught_up,
    open_drawer,
    press,
    press_in_front,
)
from tests.support.tables import play, scores
from tests.support.waiting import until

OPENING = ("new perexod Ann Bo Cy", "take Ann 6 red", "take Bo 2 blue", "take Cy 3 yellow", "begin")


def holdings(page, name):
    return page.locator(f'.holdings tr[data-key="{name}"] td')


def design_harvest(page, *way):
    designer = open_drawer(page, *way, "Write a card")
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
    expect(ann.locator("#baskets")).to_contain_text("Write 3 more cards")
    cy.get_by_role("link", name="Browse the library").click()
    cy.get_by_label("Find a card").fill("rich aunt")
    press(cy, "Take it")
    expect(cy.locator(".drafts .face")).to_contain_text("Rich aunt")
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
            open_drawer(page, "Propose a Law", "Harvest")
            for voter, vote in zip(seats, ("yes", "yes", "no"), strict=True):
                expect(voter.locator("#ballot .proposed")).to_contain_text("All gather")
                expect(screen.locator("#verdict")).to_be_empty()
                press(voter, vote)
            for each in (*seats, screen):
                expect(each.locator("#verdict")).to_contain_text("passes, with 10 of 14")
                expect(each.locator("#laws")).to_contain_text('All gather "blue" berries.')
            assert_accessible(page)
            assert_accessible(screen)
        if (view["round"], view["turn"]) == (7, "Cy"):
            hand = open_drawer(cy, "Chances")
            assert_accessible(cy)
            hand.get_by_role("button", name="Cy").first.click()
            expect(cy.locator("#revealed")).to_contain_text("Cy gains 1 blue.")
        press(page, "End my turn")
        if view["needs_cards"]:
            press(page, "End without adding")
        expect(page.locator("#day")).not_to_contain_text(f"{view['turn']}'s turn")

    assert bonus > 0 and scores(view) == [6 + bonus, 6 + bonus, 9 + bonus]
    for each in (*seats, screen):
        expect(each.locator("#day")).to_contain_text(f"Cy wins with {9 + bonus}.")
    assert_accessible(ann)
    ann.goto("/library?show=invented")
    expect(ann.locator("#cards h3")).to_have_text(["Harvest <b>moon</b>"])


def test_a_draft_outlives_a_refusal_an_update_and_a_reload(turn, table, phones):
    ann = phones.seat("Ann")
    designer = design_harvest(ann, "New cards")
    designer.get_by_label("Day 4").check()
    essay = "A very long title " * 5
    designer.get_by_label("Title").fill(essay)
    expect(designer.locator(".preview")).to_contain_text("40 characters")  # it moves the button
    press(ann, "Keep this card")
    expect(ann.locator("#toasts")).to_contain_text("A title may have 40 characters")
    play(table, "end", "amend")
    caught_up(ann, table)
    expect(designer.get_by_label("Title")).to_have_value(essay)
    expect(designer.locator("#toasts")).to_contain_text("Voting: waiting for Ann")
    ann.reload()
    open_drawer(ann, "New cards", "Write a card")
    expect(designer.get_by_label("Title")).to_have_value(essay)
    designer.get_by_label("Title").fill("Bo wins the game")
    expect(designer.locator(".preview .warn")).to_have_count(2)
    designer.get_by_label("Title").fill("Harvest")
    expect(designer.locator(".preview .warn")).to_have_count(0)
    press(ann, "Keep this card")
    for words in ("Day 4", 'All gather "blue" berries.', "Everyone gains 1 blue piece"):
        expect(ann.locator(".drafts .face")).to_contain_text(words)
    expect(open_drawer(ann, "Write a card").get_by_label("Title")).to_have_value("")


def test_a_draft_is_edited_in_its_place(turn, table, phones):
    effects = "transfer richest 1 all to poorest; gain target 40 red"
    play(table, f'write Ann chance Fox effects="{effects}"', "write Ann event Rain day=3", by="Ann")
    ann = phones.seat("Ann")
    open_drawer(ann, "New cards", "Edit").get_by_label("Title").fill("Vixen")
    press(ann, "Keep this card")
    expect(ann.locator(".drafts h3")).to_have_text(["Vixen", "Rain"])
    assert play(table, "show", by="Ann")["you"]["drafts"][0]["effects"] == effects.split("; ")


def test_ending_a_turn_on_a_low_stack_offers_to_add_a_card(table, phones):
    play(table, "new perexod Ann Bo cards=screen", "take Ann 2 blue", "take Bo 6 red")
    while not ((view := table.snapshot.public)["needs_cards"] and view["turn"] == "Ann"):
        play(table, "end" if view["turn"] else "first Ann")
    open_drawer(phones.seat("Ann"), "End my turn", "Add a surprise and end")
    until(lambda: [told.verb for told in table.snapshot.table_state.news[-2:]] == ["add", "end"])


def test_every_effect_can_be_designed_as_it_first_comes(turn, phones):
    ann = phones.seat("Ann")
    designer = open_drawer(ann, "New cards", "Write a card")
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
    bank = open_drawer(bo, "Bank")
    press(bo, "Pay blue: more")
    bank.get_by_label("yellow at 2").check()
    expect(bank.locator(".quote")).to_contain_text("Rounding loses 1")
    expect(bank.locator(".quote")).to_contain_text("9 to give and 9 to receive")
    assert_accessible(bo)
    assert scores(table.snapshot.public) == [6, 6, 6]
    press(bo, "Buy")
    expect(holdings(ann, "Bo")).to_have_text(["0", "1", "1", "5"])

    for answer, left in (("Decline", ["6", "0", "0", "6"]), ("Accept", ["2", "0", "1", "5"])):
        open_drawer(bo, "Trade").get_by_role("radio", name="Ann").check()
        trade = bo.locator(".deal:visible")
        trade.get_by_label("Give blue", exact=True).fill("1")
        trade.get_by_label("Get red", exact=True).fill("4")
        expect(trade.locator(".quote")).to_contain_text("1 blue for 4 red")
        press(bo, "Make the offer")
        expect(bo.get_by_role("button", name="Withdraw the offer")).to_be_in_viewport()
        expect(bo.get_by_role("button", name="End my turn")).to_have_count(0)
        press(ann, answer)
        expect(bo.locator("#trade")).to_be_empty()
        expect(holdings(bo, "Ann")).to_have_text(left)


def test_a_keeper_enters_a_ruling_and_an_override(turn, table, phones):
    keeper, cy = phones.keeper(), phones.seat("Cy")
    hand = open_drawer(cy, "Play a Chance")
    hand.get_by_label("Which card?").select_option("auction")
    press(cy, "Everyone")
    ruling = open_drawer(keeper, "Ruling: pieces")
    ruling.get_by_role("radio", name="Cy").check()
    ruling.get_by_role("radio", name="blue").check()
    ruling.get_by_role("button", name="Ruling: pieces").click()
    expect(holdings(cy, "Cy")).to_have_text(["0", "3", "1", "9"])

    play(table, "event bank-closed")
    expect(cy.locator("#laws")).to_contain_text("The bank is closed today.")
    expect(keeper.get_by_role("button", name="Bank", exact=True)).to_have_count(0)
    override = open_drawer(keeper, "More", "Override a rule", "Allow a bank deal")
    override.get_by_role("radio", name="Ann").check()
    override.get_by_label("Pay red", exact=True).fill("6")
    override.get_by_role("radio", name="blue").check()
    assert_accessible(keeper)
    press_in_front(keeper, "Allow a bank deal")
    press(keeper, "Yes")
    expect(holdings(cy, "Ann")).to_have_text(["0", "0", "2", "6"])
    expect(cy.locator("#news")).to_contain_text("A keeper overrode the rules.")

    trade = open_drawer(keeper, "More", "Override a rule", "Allow a trade")
    trade.get_by_role("group", name="Who?").get_by_label("Ann").check()
    trade.get_by_role("group", name="With").get_by_label("Cy").check()
    trade.get_by_label("Give blue", exact=True).fill("1")
    trade.get_by_label("Get yellow", exact=True).fill("2")
    press_in_front(keeper, "Allow a trade")
    press(keeper, "Yes")
    expect(holdings(cy, "Ann")).to_have_text(["0", "2", "1", "7"])
    proposal = open_drawer(keeper, "More", "Override a rule", "Allow a proposal")
    proposal.get_by_role("textbox").fill("Bank closed")
    press_in_front(keeper, "Allow a proposal")
    press(keeper, "Yes")
    expect(cy.locator("#ballot")).to_contain_text("Make “Bank closed” a Law?")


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
    open_drawer(keeper, "Trade")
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
    open_drawer(ann, "Play a Chance").get_by_label("Which card?").select_option(label=label)
    assert_accessible(ann)
    press(ann, "Ann")
    expect(holdings(ann, "Ann")).to_have_text(["7", "0", "0", "7"])
    expect(ann.locator("#ballot")).to_contain_text("Ann (6)")


def test_the_second_phone_to_enter_an_event_is_questioned(turn, table, phones):
    ann, keeper = phones.seat("Ann"), phones.keeper()
    play(table, "event welcome-basket", by="Bo")
    for page in (ann, keeper):
        caught_up(page, table)
        open_drawer(page, "Event").get_by_role("combobox").select_option("welcome-basket")
        press_in_front(page, "An Event happens")
        expect(page.locator("#toasts")).to_contain_text("has already happened today")
    press(keeper, "Accept it")
    expect(holdings(ann, "Ann")).to_have_text(["10", "0", "0", "10"])
    ann.get_by_role("radio", name="An Event happens again").check()
    press_in_front(ann, "Welcome basket")
    expect(ann.locator("#ask")).to_contain_text("Is this a second copy of “Welcome basket”?")
    press(ann, "Yes")
    expect(holdings(keeper, "Ann")).to_have_text(["12", "0", "0", "12"])


def test_a_long_day_leads_to_the_log_and_to_older_cards(turn, table, phones):
    play(table, 'chance Ann Fox on Ann effects="gain target 1 blue"')
    play(table, *["chance Bo new on all"] * 60)
    ann = phones.seat("Ann")
    expect(ann.locator("#revealed .face")).to_have_count(12)
    expect(ann.locator("#sheet")).to_contain_text("The log has 49 earlier moves of this Day.")
    older = open_drawer(ann, "Play a Chance")
    older.get_by_role("radio", name="Play an older Chance").check()
    older.get_by_label("Its title or number").fill("Fox")
    older.get_by_role("button", name="Ann").click()
    expect(holdings(ann, "Ann")).to_have_text(["6", "0", "2", "12"])
    open_drawer(ann, "More", "Today's cards")
    ann.get_by_role("link", name="All of today's cards").click()
    expect(ann.locator("main")).to_contain_text("Ann played a Chance on Ann. “Fox”")


def test_a_keeper_is_asked_who_plays_a_real_chance(phones, table):
    play(table, "new perexod Ann Bo", "take Ann 2 blue", "take Bo 6 red", "begin")
    drawer = open_drawer(phones.keeper(), "Play a Chance")
    expect(drawer.get_by_role("heading", name="Who plays it?")).to_be_visible()
    expect(drawer.get_by_role("combobox")).to_have_count(0)
    drawer.get_by_role("radio", name="Bo").check()
    titles = drawer.get_by_role("combobox").locator("option").all_inner_texts()
    assert titles[0] == "A new card" and titles[1:] == sorted(titles[1:], key=str.casefold)
