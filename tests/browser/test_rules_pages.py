"""How to play fits a phone, and Perexod's printables fit their paper."""

import re

import pytest

from device.games.catalog import GAMES
from tests.support.browser import press

STICKING_OUT = """() => [...document.querySelectorAll("main *")]
    .filter(each => each.getBoundingClientRect().right > innerWidth).map(each => each.outerHTML)"""
A4_POINTS = (595, 842)


def test_the_rules_fit_a_phone_at_twice_the_text_size(phones):
    phone = phones.spectator(size=(360, 640))
    for path in ("/rules", *(f"/rules/{name}" for name in GAMES), "/print/field", "/print/cards"):
        phone.goto(path)
        phone.evaluate("document.documentElement.style.fontSize = '200%'")
        assert phone.evaluate(STICKING_OUT) == [], path
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360, path


@pytest.mark.parametrize(("link", "boxes"), [("Print the field", 6), ("Print blank cards", 8)])
def test_a_printable_is_one_a4_sheet(phones, link, boxes):
    phone = phones.spectator("/rules/perexod", dark=True)
    phone.get_by_role("link", name=link).click()
    phone.wait_for_url("**/print/*")
    assert phone.locator(".paper > div > div").count() == boxes
    phone.evaluate("() => { window.print = () => { window.printed = true } }")
    press(phone, "Print")
    assert phone.evaluate("window.printed")
    pdf = phone.pdf(prefer_css_page_size=True)
    (size,) = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert tuple(map(float, size)) == pytest.approx(A4_POINTS, abs=1)
