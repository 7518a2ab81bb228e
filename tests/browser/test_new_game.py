"""The New game page, and questions that name what was picked."""

import json

import pytest
from playwright.sync_api import expect

from device.games.catalog import GAMES
from device.games.offers import Choice, Field
from tests.support.browser import assert_accessible, open_drawer, press, press_in_front, unfold
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play
from tests.support.tags import load_deck


@pytest.fixture
def setting_up(phones, table):
    def opened(game, options=""):
        play(table, f"new {game} Ann Bo Cy {options}", "abandon")
        return phones.keeper(f"/new/{game}", size=(360, 640))

    return opened


def answer(page, label):
    page.locator(".answer", has=page.get_by_text(label, exact=True)).click()


def start(page):
    """The options that were sent, once the game is on the table."""
    with page.expect_request("**/api/commands") as sent:
        page.locator("#setup > .primary").click()
    expect(page.locator("#live")).to_be_visible()
    words = sent.value.post_data_json["line"].split()
    return dict(word.split("=") for word in words if "=" in word)


def questions(page):
    return page.locator(".question legend:visible")


def test_tags_are_not_offered_with_no_deck_even_if_remembered(setting_up):
    page = setting_up("commotion", "mode=live")
    expect(questions(page)).to_have_text(["Real cards or phones?"])
    expect(page.get_by_role("link", name="How to play")).to_have_attribute(
        "href", "/rules/commotion"
    )
    assert page.locator("[name=decks]").count() == 0
    sent = start(page)
    assert sent["mode"] == "count" and "countdown" not in sent


def test_with_a_deck_real_cards_lead_to_a_follow_up(setting_up, table):
    load_deck(table, "red")
    page = setting_up("commotion", "mode=live")
    expect(page.get_by_label("Tap as you play")).to_be_checked()
    answer(page, "Phones")
    expect(questions(page)).to_have_count(1)
    answer(page, "Real cards")
    answer(page, "Tap afterwards")
    unfold(page, "House rules")
    page.get_by_label("Decks, in seat order").fill("-,red,-")
    assert start(page).items() >= {"mode": "tally", "decks": "-,red,-"}.items()


@pytest.mark.parametrize(
    ("label", "mode"),
    [("Count at the end", "tally"), ("Press for each play", "turns"), ("Phones", "screen")],
)
def test_notion_asks_for_a_rack_only_on_phones(setting_up, label, mode):
    page = setting_up("notion")
    answer(page, label)
    unfold(page, "House rules")
    expect(page.locator("[name=rack]")).to_be_visible(visible=mode == "screen")
    sent = start(page)
    assert sent["mode"] == mode and ("rack" in sent) == (mode == "screen")


def test_what_was_set_for_phones_is_dropped_with_them(setting_up):
    page = setting_up("commotion")
    answer(page, "Phones")
    unfold(page, "House rules")
    answer(page, "Let bots play some seats")
    page.get_by_label("Cy: Bot").select_option("fast")
    page.locator("[name=countdown]").fill("99")
    answer(page, "Real cards")
    assert not {"bot.Cy", "countdown"} & start(page).keys()


def test_a_bot_takes_a_seat_on_phones(setting_up):
    page = setting_up("commotion")
    answer(page, "Phones")
    unfold(page, "House rules")
    answer(page, "Let bots play some seats")
    page.get_by_label("Cy: Bot").select_option("slow")
    assert start(page).items() >= {"mode": "screen", "bot.Cy": "slow"}.items()


@pytest.mark.parametrize("typed", ["9", "0"])
def test_an_unticked_handicap_neither_applies_nor_blocks_start(setting_up, typed):
    page = setting_up("commotion")
    unfold(page, "House rules")
    answer(page, "Give a handicap")
    page.get_by_label("Bo: Feeders").fill(typed)
    answer(page, "Give a handicap")
    assert "feeders.Bo" not in start(page)


def test_a_handicap_follows_its_player_and_shows_on_the_closed_fold(setting_up):
    page = setting_up("commotion", "target=90")
    unfold(page, "House rules")
    answer(page, "Give a handicap")
    page.get_by_label("Ann: Feeders").fill("20")
    page.get_by_label("Cy: Feeders").fill("9")
    unfold(page, "House rules")
    press(page, "Move Cy up")
    press(page, "Remove Ann")
    expect(page.locator("#house-rules summary small")).to_have_text("Play to: 90 · Feeders: Cy 9")
    page.get_by_label("Someone new").fill("Di")
    assert [each for each in start(page).items() if "." in each[0]] == [("feeders.Cy", "9")]


def test_suggested_feeders_are_shown_as_they_are_used(phones, table):
    play(table, "new commotion A B C D bonus=off", *BASE_ROUND * 3)
    page = phones.keeper("/new/commotion")
    press(page, "Use them")
    expect(page.get_by_label("A: Feeders")).to_be_visible()
    assert page.get_by_label("A: Feeders").input_value() == start(page)["feeders.A"]


def test_a_wrong_value_in_the_closed_fold_is_brought_into_sight(setting_up):
    page = setting_up("commotion")
    unfold(page, "House rules")
    page.locator("[name=target]").fill("0")
    unfold(page, "House rules")
    press(page, "Start Perpetual Commotion")
    expect(page.locator("[name=target]")).to_be_focused()
    expect(page.locator("[name=target]")).to_be_in_viewport()


def test_perexods_stack_is_a_question_of_its_own(setting_up, monkeypatch):
    game = GAMES["perexod"]
    if all(each.name != "stack" for each in game.setup):
        choices = (Choice("own", "Own"), Choice("ready", "Ready"))
        stack = Field("stack", "Stack", "choice", choices, default="own", keyed=True)
        monkeypatch.setattr(game, "setup", (game.setup[0], stack, *game.setup[1:]))
    page = setting_up("perexod")
    expect(questions(page)).to_have_text(["Real cards or phones?", "Who writes the cards?"])
    expect(page.get_by_label("We write our own")).to_be_checked()
    expect(page.locator(".answer small")).to_have_count(4)


@pytest.mark.parametrize("game", GAMES)
def test_large_text_never_scrolls_sideways(phones, table, game):
    load_deck(table, "red")
    play(table, "new commotion Wolfeschlegelstein B C D")
    page = phones.keeper(f"/new/{game}", size=(360, 640))
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    unfold(page, "House rules")
    assert_accessible(page)
    if not GAMES[game].family:
        answer(page, "Phones")
    for tick in page.locator(".answer [type=checkbox]").all():
        tick.check()
    assert_accessible(page)


def test_a_merge_names_both_players(phones, table):
    play(table, "new commotion Ann Bo", "new commotion Anna Cy")
    page = phones.keeper("/players")
    open_drawer(page, "Merge two players")
    page.get_by_role("group", name="The name to drop").get_by_label("Anna").check()
    page.get_by_role("group", name="The name to keep").get_by_label("Ann", exact=True).check()
    press_in_front(page, "Merge two players")
    expect(page.locator("#ask-title")).to_contain_text("Merge Anna into Ann?")


def test_a_correction_says_which_rounds_a_latecomer_played(phones, table):
    play(table, "new commotion A B C D bonus=off", *BASE_ROUND, "join Eve")
    play(table, "out Eve", "count Eve 20 0", *(f"count {name} 9 9" for name in "ABCD"), "score")
    rules = json.loads(
        phones.keeper("/sheet").locator("[data-only]").first.get_attribute("data-only")
    )
    assert {"name": "caller", "value": "Eve", "blank": "round", "spans": [[2, 2]]} in rules
