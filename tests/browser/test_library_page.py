"""Perexod's card library: browsing, a keeper's changes, and printing."""

import re

import pytest
from playwright.sync_api import expect

from device.games.commands import line_of
from device.games.perexod.cards import MAX_TEXT, MAX_TITLE
from tests.support.browser import assert_accessible, press, unfold
from tests.support.tables import play

WORDY = "transfer least-yellow half cheapest to least-yellow"


def test_a_keeper_writes_exports_removes_and_imports(phones, tmp_path):
    page, titles = phones.keeper("/library"), "#cards h3"
    expect(page.get_by_text("The starter set is model-written.")).to_be_visible()
    press(page, "Write a card for the library")
    page.get_by_label("Title", exact=True).fill("=Été <i>")
    press(page, "Keep this card")
    expect(page.locator(titles)).to_have_text(["=Été <i>"])
    press(page, "Edit")
    page.get_by_role("textbox", name="Text").fill("Warm days.")
    press(page, "Keep this card")
    expect(page.locator("#cards .says")).to_have_text(["Warm days."])
    unfold(page, "Import and export")
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export yours").click()
    download.value.save_as(exported := tmp_path / "cards.csv")
    press(page, "Remove")
    press(page, "Yes")
    expect(page.locator("#cards")).to_contain_text("None yet.")

    unfold(page, "Import and export")
    (damaged := tmp_path / "damaged.csv").write_text("kind,title,day\nevent,Late,7\n")
    page.locator("[type=file]").set_input_files(damaged)
    press(page, "Preview")
    expect(page.locator("output")).to_contain_text("No Event happens on Day 7.")
    page.locator("[type=file]").set_input_files(exported)
    press(page, "Preview")
    press(page, "Import this")
    expect(page.locator("#toasts")).to_contain_text("Added 1 card")
    expect(page.locator(titles)).to_have_text(["=Été <i>"])

    watcher = phones.spectator("/library")
    watcher.get_by_label("Find a card").fill("été")
    expect(watcher.locator(f"{titles}:visible")).to_have_count(1)
    expect(watcher.get_by_role("button")).to_have_text(["Print"])


@pytest.mark.parametrize(("count", "sheets"), [(9, 2), (16, 2)])
def test_eight_whole_cards_print_on_a_sheet(table, phones, count, sheets):
    for at in range(count):
        length = MAX_TEXT * at // (count - 1)
        text, title = ("Wombats mow meadows. " * 20)[:length], f"{at} {'Wombat ' * 6}"[:MAX_TITLE]
        effects = "; ".join([WORDY] * (at % 4))
        play(
            table, line_of("library", "keep", "chance", title, f"text={text}", f"effects={effects}")
        )
    page = phones.keeper("/library?show=invented", size=(794, 1123))
    page.emulate_media(media="print")
    clipped = "cards => cards.filter(card => card.scrollHeight > card.clientHeight).length"
    assert page.locator("#cards .face").evaluate_all(clipped) == 0
    pdf = page.pdf(prefer_css_page_size=True)
    boxes = re.findall(rb"/MediaBox \[0 0 (\d+)[.\d]* (\d+)", pdf)
    assert len(boxes) == sheets
    assert all(
        abs(int(width) - 595) <= 1 and abs(int(height) - 842) <= 1 for width, height in boxes
    )
