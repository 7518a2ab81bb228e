"""The panel's own screens are made of Messages, which are put into words as they are drawn."""

from dataclasses import replace
from gettext import NullTranslations

import pytest

from device.common.messages import Message
from device.common.wording import Wording
from device.diagnosis.parts import check_parts
from device.games.offers import Offer
from device.panel import forms
from device.panel.drawing.blocks import Big, Pairs, Rows, Scroll, Text
from device.panel.drawing.screen import Screen
from device.panel.labels import short_label
from device.panel.pages import Menu, Notice
from hw.emulated.bench import QUICK, Bench
from hw.errors import HardwareError
from tests.support.hardware import running
from tests.support.panel import at_panel
from tests.support.pseudo import PSEUDO, TERMINAL_WORDS, unmarked_in
from tests.support.tags import load_tags, uid
from tests.support.waiting import until


def texts(screen):
    found = [screen.title, screen.corner, screen.toast, screen.fault, *screen.hints.values()]
    for block in screen.body:
        if isinstance(block, Text | Big | Scroll):
            found.append(block.text)
        elif isinstance(block, Rows | Pairs):
            found += block.rows if isinstance(block, Rows) else block.pairs
    return found


def test_the_tables_own_screens_have_no_unmarked_word(hand, table):
    def check(*allowed):
        assert unmarked_in(texts(hand.screen), allowed) == []
        assert not TERMINAL_WORDS.search(hand.text)

    hand.address = None
    check()
    hand.press("back")
    check()
    hand.pick("Phones", "Join code")
    check()
    hand.hold("back")
    hand.menu("Tags")
    check()
    hand.pick("Enrol a count-only deck")
    for action in (uid(1), uid(1), uid(2)):
        hand.tap(action)
        check()
    hand.press("ok")
    check()
    hand.hold("back")
    hand.bench.fault("reader", "unplugged")
    until(lambda: table.snapshot.faults)
    check()
    hand.menu("Device", "Self-test")
    for label in ("Reader", "Display", "Buttons", "Buzzer", "Disk", "Sync", "Try buttons"):
        check()
        hand.pick(label)
        check()
        hand.press("back")


def test_a_missing_part_is_explained_with_no_terminal_words():
    def no_header():
        raise HardwareError("no header")

    bench = Bench(QUICK)
    bench.pin_factory = no_header
    bench.fault("display", "unplugged")
    with running(bench=bench) as rig:
        for finding in check_parts(rig):
            shown = [finding.name, finding.detail, finding.panel_advice or finding.advice]
            assert all(isinstance(text, Message) for text in shown)
            assert not any(word in " ".join(shown) for word in ("sudo", "=", "`"))


def test_screens_are_worded_as_they_are_drawn(table):
    with at_panel(table, address=None, wording=PSEUDO) as hand:
        assert (hand.screen.title, hand.screen.hints["back"]) == ("⟦Welcome⟧", "⟦Menu⟧")
        hand.bench.fault("reader", "unplugged")
        until(lambda: table.snapshot.faults)
        assert hand.screen.toast == "⟦The reader does not answer. Check its wires.⟧"


class _Wordy(NullTranslations):
    def gettext(self, message):
        return f"{message} " * 40 + "END" if message == "Short." else message

    def ngettext(self, singular, plural, count):
        return "+{count} autres"


def test_a_notice_scrolls_by_its_translated_length(table):
    with at_panel(table, wording=Wording(_Wordy())) as hand:
        hand.panel.controller.ui.open(Notice("", Message("Short.")))
        assert "More" in hand.text and "END" not in hand.text
        hand.press(*["down"] * 4)
        assert "END" in hand.text


def test_words_that_a_block_adds_are_translated_too():
    crowd = Screen("", (Pairs((("Ann", "1"),) * 12),))
    assert "+3 autres" in dict(crowd.draw(Wording(_Wordy())).written)


@pytest.mark.parametrize(
    ("offer", "shown"),
    [
        (Offer("Ann plays", ("play", "Ann"), short="Play"), "Play"),
        (Offer("Score the round", ("score",)), "Score"),
        (Offer("Knock", ("knock",)), "Knock"),
    ],
)
def test_a_button_gets_the_shortest_label_there_is(offer, shown):
    assert short_label(offer) == shown


def test_a_menus_cursor_follows_an_offer_whose_label_changes():
    offers = [Offer("One", ("a",)), Offer("Two", ("b",))]
    menu = Menu("", lambda: forms.items(None, offers))
    menu.press("down")
    offers[:] = [replace(offers[1], label="Deux"), offers[0]]
    assert menu.screen().body[0].cursor == 0


def test_the_oled_shows_no_hint(hand, table):
    load_tags(table, f"uid,command\n{uid(1)},enrol done")
    hand.tap(uid(1))
    assert "Nothing is being enrolled." in hand.text and "enrol deck" not in hand.text
