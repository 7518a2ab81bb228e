"""A keeper makes, changes and shares a pad on a small phone."""

from playwright.sync_api import expect

from device.games.pad.files import read_pad
from tests.support.browser import assert_accessible, caught_up, press, press_in_front, unfold
from tests.support.own_pads import CAFE, changed, kept, load
from tests.support.tables import play, scores

PLACES = """() => [...document.querySelectorAll("#editor :is(button, summary)")]
  .filter((each) => each.checkVisibility())
  .map((each) => each.getBoundingClientRect().top + (each.closest(".bar") ? 0 : scrollY))"""


def field(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def shows(page, text):
    expect(page.locator("#verdict")).to_contain_text(text)


def save(page):
    press(page, "Save")
    expect(page.get_by_role("link", name="Play it now")).to_be_visible()


def test_a_pad_is_made_from_nothing_with_taps_and_plays(phones, table):
    page = phones.keeper("/pads")
    page.get_by_role("link", name="Make a new pad").click()
    field(page, "Label").fill("Взятки")
    press(page, "Add a number")
    expect(field(page, "Label").nth(1)).to_be_focused()
    page.keyboard.type("Left over")
    for chip in ("взятки", "-", "left_over", "*", "round"):
        press(page, chip)
    expect(field(page, "A player scores")).to_have_value("взятки - left_over * round")
    field(page, "Round").fill("2")
    field(page, "Взятки").first.fill("40")
    shows(page, "34, 2")
    press(page, "Save")
    expect(field(page, "Title")).to_be_focused()
    expect(page.locator("#fault")).to_contain_text("cannot be empty")
    field(page, "Title").fill("<i>Дурак</i>")
    save(page)
    expect(page.locator(".own-pad h2")).to_have_text("<i>Дурак</i>")
    link = page.get_by_role("link", name="Play it now").get_attribute("href")
    assert link == "/new/i-%D0%B4%D1%83%D1%80%D0%B0%D0%BA-i"
    view = play(table, "new i-дурак-i A B", "enter A 9 2", "enter B 0 1", "score")
    assert scores(view) == [7, -1]


def test_the_preview_follows_the_formula_and_moves_no_button(phones):
    page = phones.keeper("/pads/editor?from=skyjo")
    shows(page, "24, 12, 30")
    places = page.evaluate(PLACES)
    for formula, verdict in [("crds", "Did you mean"), ("-cards * 99999", "−2999970")]:
        field(page, "A player scores").fill(formula)
        shows(page, verdict)
        assert page.evaluate(PLACES) == places
    field(page, "Highest").fill("-99")
    expect(field(page, "Highest")).to_have_accessible_description(
        "The highest number must be from −24 to 999999, not −99."
    )
    assert page.evaluate(PLACES) == places
    box, fault = field(page, "Highest").bounding_box(), page.locator("#fault").bounding_box()
    assert 0 <= fault["y"] - box["y"] - box["height"] < 10


def test_nothing_typed_is_lost_to_a_refusal_a_style_a_reload_or_a_lost_link(phones, table):
    load(table)
    page = phones.keeper("/pads/editor?edit=cafe")
    field(page, "Label").first.fill("Mugs")
    expect(field(page, "A player scores")).to_have_value("3 * mugs - spills")
    field(page, "A player scores").fill("4 * mugs -")
    press(page, "Save")
    expect(field(page, "A player scores")).to_be_focused()
    page.get_by_label("In boxes").check()
    expect(field(page, "A player scores")).to_be_hidden()
    page.reload()
    expect(page.locator("#restored")).to_be_visible()
    page.get_by_label("Everyone, after each round").check()
    expect(field(page, "A player scores")).to_have_value("4 * mugs -")
    page.context.set_offline(True)
    field(page, "A player scores").fill("4 * mugs")
    press(page, "Save")
    expect(page.locator("#toasts")).to_contain_text("did not answer")
    assert kept(table) == {"cafe": CAFE}
    page.context.set_offline(False)
    save(page)
    assert read_pad(kept(table)["cafe"]).points == "4 * mugs"
    page.get_by_role("link", name="Edit Café Crème").click()
    shows(page, "Trial points")
    expect(page.locator("#restored")).to_be_hidden()


def test_boxes_are_moved_and_removed_and_a_bonus_is_added(phones, table):
    page = phones.keeper("/pads/editor?from=categories")
    field(page, "Title").fill("Birds")
    goals = page.get_by_role("group", name="Goals")
    goals.locator("summary:not([aria-disabled])").click()
    goals.get_by_role("button", name="Move up").click()
    expect(field(page, "Label").first).to_have_value("Goals")
    money = page.get_by_role("group", name="Money")
    money.locator("summary:not([aria-disabled])").click()
    money.get_by_role("button", name="Remove").click()
    press_in_front(page, "Yes")
    expect(money).to_have_count(0)
    press(page, "Add a bonus")
    field(page, "It is worth").fill("100 if goals >= 5 else 0")
    shows(page, "122, 116")
    save(page)
    pad = read_pad(kept(table)["birds"])
    assert [each.label for each in pad.columns] == ["Goals", "Cards", "Other"]
    assert (len(pad.bonuses), pad.any_game) == (1, False)


def test_a_file_is_imported_exported_and_deleted(phones, table):
    page = phones.keeper("/pads")
    caught_up(page, table)
    for text, said in [(changed("most = 9", "most = -1"), "Line 13"), (CAFE, "Nothing is stored")]:
        file = {"name": "a.toml", "mimeType": "text/plain", "buffer": text.encode("cp1252")}
        page.locator("[type=file]").set_input_files(file)
        press(page, "Preview")
        expect(page.locator("output")).to_contain_text(said)
    press(page, "Import this")
    expect(page.locator("output")).to_contain_text("was added")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export Café Crème").click()
    assert download.value.path().read_text("utf-8") == CAFE
    press(page, "Delete Café Crème")
    press_in_front(page, "Yes")
    expect(page.locator(".own-pad")).to_have_count(0)
    assert kept(table) == {}


def test_the_pages_are_accessible_and_fit_with_large_text(phones, table):
    load(table, changed("Café Crème", "W" * 40))
    page = phones.keeper("/pads?saved=cafe")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert_accessible(page)
    for path in ("/pads/editor?edit=cafe", "/pads/editor?from=yahtzee"):
        page.goto(path)
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        unfold(page, "How to write a formula")
        page.evaluate("document.querySelector('.part details').open = true")
        field(page, "Label").first.fill("W" * 24)
        field(page, "This must be true").fill("w" * 60)
        shows(page, "does not know")
        assert_accessible(page)
