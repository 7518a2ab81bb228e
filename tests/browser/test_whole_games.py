"""Each game to its end by what the screens show, in Chromium and in WebKit."""

import pytest

from tests.browser.test_one_screen import MISFITS
from tests.support.notion import rack
from tests.support.tables import play, scores
from tests.support.waiting import until


@pytest.fixture
def keeper(open_phone, table):
    return open_phone(f"/j/{table.snapshot.table_state.seating.keeper_code}")


def seated(open_phone, table, name):
    phone = open_phone(f"/j/{table.snapshot.table_state.seating.code}")
    phone.tap(name)
    phone.reads(f"Playing as {name}")
    return phone


def fits(*phones):
    assert [phone.evaluate(MISFITS) for phone in phones] == [[]] * len(phones)


def test_commotion_with_real_cards(keeper, table):
    keeper.goto("/join")  # a live page would reload itself for the game that comes and goes
    play(table, "new commotion Ann Bo target=50", "park")
    keeper.goto("/")
    keeper.reads("What shall we play?")
    keeper.tap("Perpetual Commotion", "Start Perpetual Commotion")
    keeper.reads("Pass your deck left.")
    keeper.tap("Go", "Stop", "Ann is Out", *"24184")
    keeper.reads("All counts are in.")
    fits(keeper)
    keeper.tap("Score the round", "Enter a real die", "4", "Go", "Bo is Out", *"20220")
    keeper.tap("Score the round")
    keeper.reads("Ann wins with 61!")
    fits(keeper)
    keeper.tap("Sheet")
    keeper.reads("24 − 2×0 + 5")


def test_commotion_on_phones(open_phone, table):
    play(table, "new commotion Ann Bo mode=screen countdown=0 feeders.Ann=1 target=5")
    ann = seated(open_phone, table, "Ann")
    ann.tap("Go")
    until(lambda: table.snapshot.public["phase"] == "playing")
    middle = """(selector) => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    }"""
    while not (view := play(table, "show", by="Ann"))["you"]["may_call_out"]:
        until(lambda: ann.evaluate("() => Number(live.dataset.seq)") == view["seq"])
        lays = [offer["words"][2] for offer in view["offers"] if offer["verb"] == "lay"]
        ann.touch(*ann.evaluate(middle, f'.hand [data-card="{lays[0]}"]' if lays else "#flip"))
        until(lambda: table.snapshot.seq > view["seq"])
    ann.tap("Out!")
    ann.reads("Ann wins")
    fits(ann)


def test_notion_on_phones(open_phone, table):
    play(table, "new notion Ann Bo Cy mode=screen first=Ann target=2")
    ann, bo, cy = (seated(open_phone, table, name) for name in ("Ann", "Bo", "Cy"))
    ann.reads("Take turns adding clues.")
    ann.tap(rack(table, "Ann")[0], "Play")
    bo.tap(rack(table, "Bo")[-1], "Play")
    ann.tap("Challenge Bo", "Put it to a vote")
    cy.reads("Is Bo's answer good?")
    fits(ann, bo, cy)
    ann.tap("Bad")
    cy.tap("Good")
    bo.reads("Bo wins with 2.")


def test_a_first_game_of_perexod(open_phone, table):
    play(table, "new perexod Ann Bo cards=screen stack=ready")
    phones = {name: seated(open_phone, table, name) for name in ("Ann", "Bo")}
    ann, bo = phones.values()
    ann.tap("2 blue")
    bo.tap("6 red")
    ann.tap("Trade", "Give blue: more", "Get red: more", "Get red: more")
    ann.reads("If you go ahead")
    ann.tap("Make the offer")
    bo.reads("A trade is on offer")
    fits(ann, bo)
    bo.tap("Accept")
    ann.tap("Bank", "Pay red: more", "red at 1")
    ann.reads("If you go ahead")
    ann.tap("Buy")
    until(lambda: table.snapshot.table_state.news[-1].verb == "bank")
    while not (view := table.snapshot.public)["over"]:
        if view["ballot"]:
            ann.tap("Ann")
            bo.tap("Ann")
        else:
            phones[view["turn"]].tap("End my turn")
        until(lambda: any(table.snapshot.public[key] != view[key] for key in ("turn", "round")))
    bo.reads(f"with {max(scores(view))}.")
    fits(ann, bo)
