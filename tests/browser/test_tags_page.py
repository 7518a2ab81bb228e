from playwright.sync_api import expect

from device.tags.enrolling import note_problem
from tests.support.browser import assert_accessible, caught_up, open_drawer, press, press_in_front
from tests.support.tables import play
from tests.support.tags import load_deck, stored_tags, uid


def upload(page, raw):
    file = {"name": "tags.csv", "mimeType": "text/csv", "buffer": raw}
    page.locator("input[type=file]").set_input_files(file)
    press(page, "Preview")


def test_a_keeper_enrols_imports_and_exports(table, phones):
    page = phones.keeper("/tags")
    caught_up(page, table)
    open_drawer(page, "Enrol a deck")
    page.get_by_label("The deck's name").first.fill("<b>Fox</b>")
    press_in_front(page, "Enrol a deck")
    asked = page.locator(".asking .headline")
    expect(asked).to_have_text("Start")
    play(table, f"tap {uid(1)}")
    expect(asked).to_have_text("Red 2")
    table.call(lambda work: note_problem(work, "That tag is already in use."))
    expect(page.locator(".asking")).to_contain_text("That tag is already in use.")
    assert_accessible(page)
    press(page, "Skip")
    expect(asked).to_have_text("Red 3")
    assert_accessible(page)
    press(page, "Done")
    expect(page.locator("#enrol")).to_contain_text("Deck <b>Fox</b> has no tag for red 2")

    upload(page, b"uid,player\n4.51E+12,Ann\n")
    expect(page.locator("output")).to_contain_text("Row 2")
    page.get_by_label("Its UIDs").select_option("decimal")
    upload(page, "UID\tPlayer\r\n3758229333\tZoë\r\n".encode("utf-16"))
    press(page, "Import this")
    expect(page.locator("#enrolled")).to_contain_text("Zoë")
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export all").click()
    assert "E0020755,,,Zoë," in download.value.path().read_text("utf-8-sig")

    press(page, "Forget")
    press(page, "Yes")
    expect(page.locator("#enrolled")).not_to_contain_text("Zoë")
    assert [tag.uid for tag in stored_tags(table)] == [uid(1)]


def test_a_deck_with_a_tag_too_many_is_not_marked_done(phones, table):
    load_deck(table, "w")
    play(table, "enrol card w start", f"tap {uid(99)}")
    row = phones.keeper("/tags").locator("[data-key='deck w']")
    expect(row).to_contain_text("1 tag too many")
    expect(row.locator(".awaited")).to_have_text("53")
