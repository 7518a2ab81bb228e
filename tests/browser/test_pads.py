"""Pads on phones."""

from playwright.sync_api import expect

from tests.support.browser import in_front, key_in, open_drawer, open_tab, press, press_in_front
from tests.support.tables import play, scores
from tests.support.waiting import until


def test_a_plain_pad_from_the_lobby_to_its_winner(open_phone, table):
    play(table, "new notion Ann Bo", "park")
    phone = open_phone(f"/j/{table.snapshot.table_state.seating.keeper_code}")
    phone.tap("Score pads for other games", "Score pad", "Which game is it?")
    phone.type("<b>Golf")
    phone.tap("The lowest", "Start Score pad")
    phone.tap("Plus or minus", "4", "OK", *"120", "Score the round")
    phone.reads("Ann −4 Bo 120", ".strip")
    phone.tap("More", "Finish the game", "Yes")
    phone.reads("Ann wins with −4!")
    phone.tap("Another game")
    phone.reads("Start <b>Golf")


def test_seats_bid_and_then_enter_their_tricks(phones, table):
    play(table, "new wizard Ann Bo Cy", "enter Bo bid=0")
    ann, keeper = phones.seat("Ann"), phones.keeper()
    key_in(ann, "1")
    expect(keeper.locator(".entries .in")).to_have_count(2)
    play(table, "enter Cy bid=1")
    expect(keeper.locator(".entries thead")).to_contain_text("Tricks")
    key_in(keeper, "100")  # its cursor had been resting on Ann's bid
    press(keeper, "Score the round")
    until(lambda: scores(table.snapshot.public) == [30, 20, -10])


def test_a_turn_counts_only_when_it_is_added(phones, table):
    play(table, "new scrabble Ann Bo")
    page = phones.keeper()
    key_in(page, "262<")
    assert scores(table.snapshot.public) == [0, 0]
    press(page, "Add")
    expect(page.locator(".entries")).to_contain_text("Bo")
    key_in(page, "-7 ")
    expect(page.locator(".strip")).to_contain_text("−7")
    assert scores(table.snapshot.public) == [26, -7]
    expect(page.locator("#toasts")).to_be_empty()


def test_a_turn_that_someone_else_enters_is_not_added_twice(phones, table):
    play(table, "new scrabble Ann Bo")
    page = phones.keeper()
    key_in(page, "26")
    play(table, "enter Ann 26", by="Ann")
    expect(page.locator("#toasts")).to_contain_text("before your change to Ann's count")
    expect(page.locator("[data-saved] b")).to_have_text([""])


def test_a_seat_fills_a_box_in_two_taps_and_a_keeper_moves_it(phones, table):
    play(table, "new yahtzee Ann Bo")
    ann, keeper = phones.seat("Ann"), phones.keeper()
    open_drawer(ann, "Threes")
    press_in_front(ann, "12")
    expect(ann.locator(".filled").first).to_have_text("Threes 12")
    open_tab(keeper, "Sheet")
    open_drawer(keeper, "Correct Ann, Threes").get_by_label("Which box?").select_option("fours")
    press_in_front(keeper, "Correct it")
    expect(ann.locator(".filled").first).to_have_text("Fours 12")


def test_a_round_that_must_add_up_is_corrected_on_the_sheet(phones, table):
    play(table, "new hearts Ann Bo Cy", "enter Ann 13", "enter Bo 13", "enter Cy 0", "score")
    page = phones.keeper("/sheet")
    open_drawer(page, "Correct Bo").get_by_label("Bo").fill("0")
    press_in_front(page, "Correct it")
    expect(page.locator("#toasts")).to_contain_text("must add up to 26")
    in_front(page).get_by_label("Ann").fill("26")
    press_in_front(page, "Correct it")
    until(lambda: scores(table.snapshot.public) == [0, 26, 26])


def test_who_was_out_is_corrected_too(phones, table):
    play(table, "new uno Ann Bo", "out Ann", "enter Bo 31", "score")
    page = phones.keeper("/sheet")
    drawer = open_drawer(page, "Correct Ann")
    drawer.get_by_role("spinbutton").first.fill("8")
    drawer.get_by_role("combobox").select_option("Bo")
    press_in_front(page, "Correct it")
    until(lambda: scores(table.snapshot.public) == [0, 8])


def test_a_minus_can_follow_its_number_and_a_typo_stays_in_its_box(phones, table):
    play(table, "new skyjo Ann Bo Cy", "out Bo")
    page = phones.keeper()
    key_in(page, "15- 211 8 ")
    expect(page.locator(".entries .in")).to_have_text(["✓ −15", "✓ +42", "✓ +8"])


def test_finishing_never_drops_a_number_that_is_typed(phones, table):
    play(table, "new scrabble Ann Bo")
    page = phones.keeper()
    key_in(page, "18")
    open_drawer(page, "More", "Finish the game")
    expect(page.locator("#toasts")).to_contain_text("Ann's count is not saved")
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_the_next_player_starts_with_no_dice_kept(phones, table):
    play(table, "new yahtzee Ann Bo", "dice 5d6", "dice keep 1 2")
    page = phones.keeper()
    expect(page.locator(".thrown :checked")).to_have_count(2)
    play(table, "enter Ann chance 20")
    expect(page.locator(".thrown :checked")).to_have_count(0)


def test_a_polls_drawer_stays_in_front_when_the_last_vote_is_in(phones, table):
    play(table, "new pad Ann Bo", "finish", 'poll "Tea?"', "choose", "vote Ann yes")
    page = phones.keeper()
    open_drawer(page, "Vote")
    play(table, "vote Bo no")
    expect(in_front(page).locator(".reveal")).to_be_visible()
    assert in_front(page).evaluate("dialog => dialog.matches(':modal')")
