"""Players on their own phones."""

from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from device.games.commands import line_of
from tests.support.browser import (
    Phones,
    assert_accessible,
    caught_up,
    in_front,
    key_in,
    open_drawer,
    press,
    serve,
)
from tests.support.tables import play, scores, seeded_table
from tests.support.waiting import until


def test_seats_count_side_by_side_without_disturbing_each_other(phones, table):
    play(table, "new commotion Ann Bo Cy")
    ann, bo = phones.seat("Ann"), phones.seat("Bo")
    open_drawer(ann, "Already played?", "I am Out")
    key_in(bo, "1")
    expect(bo.locator("[data-saved]")).to_have_count(2)
    key_in(ann, "24")
    play(table, "count Cy 9 11")
    expect(bo.locator("#status")).to_contain_text("Waiting for Bo.")
    bo.keyboard.type("84")
    expect(ann.locator("#status")).to_contain_text("All counts are in.")
    press(ann, "Score the round")
    expect(bo.locator("#status")).to_contain_text("Ann rolls")
    assert scores(table.snapshot.public) == [29, 10, -13]


def test_a_typed_code_leads_to_the_free_seats_once_a_game_starts(phones, table):
    phone = phones.spectator()
    phone.get_by_role("link", name="Join with a code").click()
    phone.get_by_label("Code").fill("wrong")
    press(phone, "Join")
    expect(phone.get_by_role("alert")).to_contain_text("not this table's code")
    assert_accessible(phone)
    code = table.snapshot.table_state.seating.code
    phone.get_by_label("Code").fill(code.lower())
    press(phone, "Join")
    expect(phone.locator("#seat")).to_contain_text("You are in")
    play(table, "new commotion Ann Bo")
    table.join(code, "Ann")
    expect(phone.get_by_role("button", name="Ann taken")).to_be_disabled()
    assert_accessible(phone)
    press(phone, "Bo")
    expect(phone.locator("#whoami")).to_contain_text("Playing as Bo")


def test_a_phone_says_when_it_is_cut_off_and_returns_to_its_seat_after_a_restart(
    browser, table, server, data
):
    play(table, "new commotion Ann Bo", "out Bo")
    with Phones(browser, table, server.port) as phones:
        ann = phones.seat("Ann")
        key_in(ann, "18")
        server.close()
        table.close()
        expect(ann.get_by_role("alert")).to_contain_text("Cut off")
        expect(ann.get_by_role("button", name="4", exact=True)).to_be_disabled()
        with seeded_table(data) as restarted, serve(restarted, port=server.port):
            key_in(ann, "4")
            expect(ann.locator("#counts")).to_contain_text("+10")
            expect(ann.locator("#offline")).to_be_hidden()
            ann.reload()
            expect(ann.locator("#whoami")).to_contain_text("Playing as Ann")


def test_a_sleeping_phone_gives_its_stream_back_and_wakes_in_its_seat(phones, table, server):
    def set_asleep(asleep):
        ann.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            asleep,
        )

    play(table, "new commotion Ann Bo", "out Bo")
    ann = phones.seat("Ann")
    key_in(ann, "18")
    set_asleep(True)
    until(lambda: len(server.broadcast.readers) == 0)
    play(table, "count Bo 24 0")
    expect(ann.get_by_role("button", name="4", exact=True)).to_be_disabled()
    set_asleep(False)
    expect(ann.locator("#status")).to_contain_text("Waiting for Ann.")
    key_in(ann, "4")
    expect(ann.locator("#counts")).to_contain_text("+10")


def test_a_short_front_five_is_topped_up_on_a_seats_phone_and_a_keepers(phones, table):
    play(table, "new commotion Ann Bo Cy", "out Ann", "count Ann 24 0")
    bo, keeper = phones.seat("Bo"), phones.keeper()
    labels = ("Arena cards", "Feeders left", "Cards in front")
    for phone, count in ((bo, ("14", "4", "3")), (keeper, ("16", "1", "2"))):
        caught_up(phone, table)
        form = open_drawer(phone, "Under 5 in front?")
        if phone is keeper:
            form.get_by_role("radio", name="Cy").check()
        for label, number in zip(labels, count, strict=True):
            form.get_by_label(label, exact=True).fill(number)
        assert_accessible(phone)
        press(phone, "Count with gaps in front")
        expect(in_front(phone)).to_have_count(0)
    expect(keeper.locator(".counts .in")).to_have_text(["✓ +29", "✓ +10", "✓ +16"])


def test_a_keeper_who_starts_a_game_on_phones_is_led_to_a_seat_and_the_code(phones, table):
    play(table, "practice Ann Bo")
    keeper = phones.keeper()
    reminder = keeper.locator("#empty-seats")
    expect(reminder).to_contain_text("Ann and Bo need phones")
    open_drawer(keeper, "need phones")
    assert_accessible(keeper)
    press(keeper, "I am Ann")
    expect(keeper.locator("#whoami")).to_contain_text("Playing as Ann, and keeping score")
    expect(reminder).to_contain_text("Bo needs a phone")
    open_drawer(keeper, "needs a phone")
    keeper.get_by_role("link", name="Show the code to scan").click()
    table.join(keeper.locator("#table-code .code").inner_text(), "Bo")
    keeper.get_by_role("link", name="Back to the game").click()
    caught_up(keeper, table)
    expect(reminder).to_be_hidden()


def test_a_seat_is_shared_by_invitation_and_released_by_a_keeper(phones, table):
    play(table, "new commotion Ann Bo")
    ann = phones.seat("Ann")
    ann.goto("/seats")
    press(ann, "Invite a teammate")
    teammate = phones.spectator(f"/j/{ann.locator('.code').inner_text()}")
    expect(teammate.locator("#whoami")).to_contain_text("Playing as Ann")
    keeper = phones.keeper("/seats")
    assert_accessible(keeper)
    press(keeper, "Release Ann's seat")
    press(keeper, "Yes")
    expect(teammate.locator("#whoami")).to_contain_text("You are watching")
    expect(teammate.locator("#news")).to_contain_text("Ann's seat was released")
    expect(teammate.get_by_role("button", name="Go")).to_have_count(0)


def test_the_qr_on_a_keepers_phone_signs_another_in_until_the_codes_are_renewed(phones, table):
    keeper = phones.keeper("/seats")
    picture = Image.open(BytesIO(keeper.locator(".qr").first.screenshot()))
    other = phones.spectator(zxingcpp.read_barcode(picture).text)
    expect(other.locator("#seat")).to_contain_text("You are in")
    press(keeper, "Make new codes")
    press(keeper, "Yes")
    expect(other.locator("#whoami")).to_contain_text("You are watching")
    expect(keeper.get_by_role("link", name="Enter a code")).to_be_visible()


def test_someone_who_has_left_is_not_asked_who_they_are(phones, table):
    play(table, "new commotion Ann Bo Cy")
    ann = phones.seat("Ann")
    open_drawer(ann, "More", "Leave the game", "Yes")
    expect(ann.locator("#whoami")).to_have_text("You have left this game")
    expect(ann.locator("#seat")).to_be_empty()


def test_hostile_names_stay_text(phones, table):
    names = ("<img src=x onerror=a()>", "'\"><b id=x>{{7*7}}&amp;")
    play(table, line_of("new", "commotion", *names))
    seated = phones.seat(names[1])
    open_drawer(seated, "Already played?", "I am Out")
    expect(seated.locator("#status")).to_contain_text(f"{names[1]} is Out.")
    play(table, *(line_of("count", name, 20, 0) for name in names), "score")
    keeper = phones.keeper()
    caught_up(seated, table)
    for path in ("/", "/screen", "/seats", "/new"):
        keeper.goto(path)
        for page in (seated, keeper):
            expect(page.locator("main")).to_contain_text(names[0])
            expect(page.locator("main img, #x")).to_have_count(0)
