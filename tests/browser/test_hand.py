import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from device.games.commotion.arena import Arena, Pile
from tests.support.browser import assert_accessible, caught_up, press
from tests.support.commotion import set_up_a_race
from tests.support.tables import play, seeded_table
from tests.support.waiting import until

SMALL = (360, 640)


@pytest.fixture
def table(data):
    """Its clock stands still, so that a race or a countdown does not depend on the machine."""
    with seeded_table(data, clock=lambda: 0) as opened:
        yield opened


def holding(phones, table, name):
    page = phones.seat(name, size=SMALL)
    caught_up(page, table)
    expect(page.locator(".hand")).to_be_visible()
    return page


@contextmanager
def held_up(table):
    """The writer waits meanwhile. Gives the ids of the commands that arrive, then and later."""
    ids, queue, may_go_on = set(), table.queue, threading.Event()

    def noting(order, answer):
        ids.add(order.id)
        queue(order, answer)

    table.queue = noting
    with ThreadPoolExecutor(1) as pool:
        is_waiting = threading.Event()
        pool.submit(table.call, lambda work: is_waiting.set() or may_go_on.wait())
        is_waiting.wait()
        try:
            yield ids
        finally:
            may_go_on.set()


def front_card(page, card):
    return page.locator(f'[data-slot][data-card="{card}"]').first


def boxes(page, selector):
    return page.locator(selector).evaluate_all(
        "all => all.map(e => e.getBoundingClientRect().toJSON())"
    )


def places(page):
    return boxes(page, ".hand .slot")


def assert_all_on_one_screen(page):
    arena = page.locator("#hand-arena").bounding_box()
    for box in boxes(page, "#hand-arena li"):
        assert box["y"] + box["height"] <= arena["y"] + arena["height"]
        assert box["x"] + box["width"] <= arena["x"] + arena["width"]
    for box in places(page):
        assert min(box["width"], box["height"]) >= 56
        assert box["y"] + box["height"] <= page.viewport_size["height"]
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_two_phones_race_for_one_pile(phones, table):
    twos = set_up_a_race(table)
    pages = {name: holding(phones, table, name) for name in twos}
    before = {name: places(page) for name, page in pages.items()}
    with held_up(table) as held:
        for name, page in pages.items():
            front_card(page, twos[name]).tap()
            # The card answers the finger before the table has judged it.
            expect(front_card(page, twos[name]).locator("> span")).to_have_css("opacity", "0.4")
        until(lambda: len(held) == 2)

    until(lambda: table.snapshot.public["arena"] != ["start"])
    winner = table.snapshot.public["last_play"]["name"]
    (loser,) = set(twos) - {winner}
    expect(pages[loser].locator("#hand-news")).to_have_text(f"{winner} was first by 1 ms.")
    expect(front_card(pages[loser], twos[loser]).locator("> span")).to_have_css("opacity", "1")
    expect(pages[winner].locator("#feeders b")).to_have_text("11" if winner == "Ann" else "12")
    assert table.snapshot.public["arena"] == [twos[winner]]
    for name, page in pages.items():
        caught_up(page, table)
        expect(page.locator("#hand-arena li")).to_have_attribute("data-key", f"0 {twos[winner]}")
        assert places(page) == before[name]
    assert_accessible(pages[loser])

    play(table, "stall")
    page = pages[loser]
    press(page, "Replay and closest races")
    expect(page.locator(".races")).to_contain_text(f"{winner} beat {loser}")
    press(page, "Watch the replay")
    expect(page.locator(".replay p")).to_contain_text(f"{winner} played {twos[winner]}")
    page.locator(".replay input").fill("1")
    expect(page.locator(".replay li")).to_have_attribute("data-card", "start")
    assert_accessible(page)


def test_a_round_is_played_to_out_by_touch(phones, table):
    play(table, "new commotion Ann Bo mode=screen countdown=0 feeders.Ann=2")
    page = phones.seat("Ann", size=SMALL)
    press(page, "Go")
    until(lambda: table.snapshot.public["phase"] == "playing")
    while not (view := play(table, "show", by="Ann"))["you"]["may_call_out"]:
        caught_up(page, table)
        lays = [offer["words"][2] for offer in view["offers"] if offer["verb"] == "lay"]
        page.locator(f'.hand [data-card="{lays[0]}"]' if lays else "#flip").first.tap()
        until(lambda: table.snapshot.seq > view["seq"])
    assert table.snapshot.public["players"][0]["arena"] >= 2
    press(page, "Out!")
    expect(page.get_by_role("button", name="Roll the die")).to_be_visible()
    assert table.snapshot.public["last_round"]["caller"] == "Ann"


def test_the_countdown_holds_the_cards_back_and_a_pause_hides_them(phones, table):
    play(table, "new commotion Ann Bo mode=screen countdown=10")
    page = phones.seat("Ann", size=SMALL)
    play(table, "go")
    expect(page.locator("#countdown")).to_have_text(re.compile(r"^\d+$"))
    page.locator("#flip").press("Enter")
    expect(page.locator("#hand-news")).to_have_text("Too soon. Wait for Go.")
    assert table.snapshot.public["go_at"] == 10_000
    press(page, "Pause")
    expect(page.locator(".hand")).to_have_count(0)
    press(page, "Carry on")
    expect(page.locator(".hand")).to_be_visible()


def test_with_motion_a_card_lifts_at_once_and_comes_back_if_refused(phones, table):
    play(table, "new commotion Ann Bo mode=screen countdown=0", "go")
    page = holding(phones, table, "Ann")
    page.emulate_media(reduced_motion="no-preference")
    before, face = places(page), page.locator("#slot-1 > span")
    with held_up(table) as held:
        for _ in range(2):
            page.locator("#slot-1").tap()
        expect(face).to_have_css("translate", "0px -45%")
        assert places(page) == before
        until(lambda: held)
    expect(page.locator("#hand-news")).to_contain_text("No pile takes")
    expect(face).to_have_css("translate", "none")
    assert len(held) == 1


def test_a_move_whose_socket_goes_silent_is_posted_and_counts_once(phones, table):
    play(table, "new commotion Ann Bo mode=screen countdown=0", "go")
    page, sent, replies, posted = holding(phones, table, "Ann"), [], [], []

    def lose_replies(socket):
        table_end = socket.connect_to_server()
        socket.on_message(lambda message: sent.append(message) or table_end.send(message))
        table_end.on_message(replies.append)

    def flip():
        page.locator("#flip").tap()
        # The pressed look ends with the reply.
        page.wait_for_function("() => !document.getElementById('flip').getAnimations().length")
        flips.append(table.snapshot.seq)
        return sent

    page.route_web_socket("**/api/commands", lose_replies)
    page.reload()
    caught_up(page, table)
    page.on("request", lambda request: posted.append(request.post_data))
    flips = [table.snapshot.seq]
    until(flip)  # the first may come before the socket is open
    assert json.loads(replies[0])["ok"]
    assert posted[-1] == sent[0]
    assert flips == [*range(flips[0], flips[0] + len(flips))]


def test_ten_players_and_a_full_arena_fit_a_small_phone(phones, table):
    def crowd_the_arena(work):
        state = work.play.state
        arena = Arena((Pile("yellow 12", state.seated[0]),) * piles)
        state = replace(state, round=replace(state.round, arena=arena))
        work.table_state = replace(work.table_state, play=replace(work.play, state=state))
        work.changed()

    play(table, "practice Wilhelmina-Alexandrina bots=9")
    page = phones.seat("Wilhelmina-Alexandrina", size=SMALL)
    play(table, "go")
    for piles in (10, 24, 40):
        table.call(crowd_the_arena)
        expect(page.locator("#hand-arena li")).to_have_count(piles)
        for width, height in (SMALL, (360, 540), (640, 360)):
            page.set_viewport_size({"width": width, "height": height})
            assert_all_on_one_screen(page)
