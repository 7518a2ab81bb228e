from playwright.sync_api import expect

from device.diagnosis.version import version
from tests.support.browser import Phones, assert_accessible, caught_up, press, press_in_front, serve
from tests.support.panel import at_panel
from tests.support.power import stand_in_for_busctl
from tests.support.waiting import until


def test_a_keeper_looks_after_the_device_from_a_phone(browser, table, tmp_path, monkeypatch):
    asked = stand_in_for_busctl(tmp_path, monkeypatch).with_suffix(".asked")
    with (
        at_panel(table) as hand,
        serve(table, rig=hand.rig) as server,
        Phones(browser, table, server.port) as phones,
    ):
        hand.bench.fault("reader", "unplugged")
        until(lambda: table.snapshot.faults)
        page = phones.keeper("/device")
        expect(page.locator("#findings li").first).to_contain_text("Reader: failed")
        expect(page.locator("#findings li").first).to_contain_text("GPIO 8")
        expect(page.locator("#power")).to_contain_text(version())

        with page.expect_navigation():
            page.get_by_label("Whose is it?").select_option("2")
            press(page, "Save")
        expect(page.get_by_label("Whose is it?")).to_have_value("2")
        assert [*table.snapshot.public["reader_seats"].values()] == [2]

        page.get_by_role("group", name="Large type").get_by_role("button", name="On").click()
        until(lambda: hand.screen.large)
        hand.menu("Device", "Sound")
        caught_up(page, table)
        sound = page.get_by_role("group", name="Sound")
        expect(sound.get_by_role("button", pressed=True)).to_have_text("Off")

        press(page, "Restart")
        press_in_front(page, "Cancel")
        assert not asked.exists()
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert_accessible(page)
        press(page, "Shut down")
        press_in_front(page, "Yes")
        expect(page.get_by_text("Shutting down")).to_be_visible()
        assert "PowerOff" in asked.read_text()
