"""What every live page does, whatever the game."""

from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    caught_up,
    open_drawer,
    press,
    press_in_front,
)
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play
from tests.support.waiting import until
from web.server.assets import asset


def test_an_update_leaves_drawers_and_focus_alone(phones, table):
    play(table, "new commotion A B C D", *BASE_ROUND)
    keeper = phones.keeper()
    open_drawer(keeper, "More", "Rename a player")
    name = keeper.get_by_label("New name")
    name.press_sequentially("Be")
    play(table, "join E", "leave C", "roll 3")
    table.feed.report("reader", "The reader is unplugged.")
    expect(keeper.locator("#faults")).to_have_text("The reader is unplugged.")
    expect(name).to_be_in_viewport()
    keeper.keyboard.type("a")
    expect(name).to_have_value("Bea")


def test_a_command_whose_reply_is_lost_is_sent_again_and_counts_once(phones, table):
    play(table, "new commotion A B C D", *BASE_ROUND)
    keeper, seq = phones.keeper(), table.snapshot.seq
    caught_up(keeper, table)

    def lose_the_reply(route):
        body = route.request.post_data_json
        assert table.do(body["line"], table.actor_for(token), id=body["id"], seen=body["seen"]).ok
        route.abort()

    token = keeper.context.cookies()[0]["value"]
    keeper.route("**/api/commands", lose_the_reply, times=1)
    with keeper.expect_response("**/api/commands") as retry:
        keeper.get_by_role("button", name="Undo").click()
    assert (retry.value.status, table.snapshot.seq) == (200, seq + 1)


def test_a_link_that_falls_silent_is_noticed_and_opened_again(phones, table, server):
    play(table, "new commotion A B")
    phone = phones.spectator("/join")
    phone.clock.install()
    phone.goto("/")
    caught_up(phone, table)
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 13)
    expect(phone.locator("#offline")).to_be_visible()
    until(lambda: len(server.broadcast.readers) == 0)
    play(table, "go")
    phone.clock.resume()
    expect(phone.locator("#status")).to_contain_text("Play!")
    expect(phone.locator("#offline")).to_be_hidden()


def test_a_ballot_shows_who_has_voted_and_only_your_own_vote(phones, table):
    play(table, "new notion A B C D mode=tally die=off", "challenge A B", "dispute")
    voter, keeper = phones.seat("C"), phones.keeper()
    press(voter, "good")
    expect(voter.locator("#ballot")).to_contain_text("You voted good")
    expect(keeper.locator(".proxy-vote.done b")).to_have_text("✓ C")
    assert_accessible(voter)
    open_drawer(keeper, "Show of hands")
    keeper.get_by_role("checkbox", name="D").check()
    press_in_front(keeper, "Show of hands")
    expect(voter.locator("#ballot")).to_be_hidden()
    expect(voter.locator("#news")).to_contain_text("C good, D good")


def test_a_keeper_is_asked_before_replacing_a_vote_and_the_voter_is_told(phones, table):
    play(table, "new notion A B C D mode=tally die=off", "challenge A B", "dispute")
    voter, keeper = phones.seat("C"), phones.keeper()
    press(voter, "good")
    expect(keeper.locator(".proxy-vote.done b")).to_have_text("✓ C")
    for answer in ("Cancel", "Yes"):
        expect(voter.locator("#ballot")).to_contain_text("You voted good")
        keeper.get_by_role("form", name="C votes").get_by_role("button", name="bad").click()
        expect(keeper.locator("#ask")).to_contain_text("C has already voted")
        press(keeper, answer)
    expect(voter.locator("#ballot")).to_contain_text("Your vote was replaced")
    expect(voter.locator("#ballot [aria-pressed=true]")).to_have_count(0)
    expect(voter.locator("#news")).to_contain_text("C's vote was replaced.")
    assert_accessible(voter)
    press(voter, "good")
    expect(voter.locator("#ballot")).to_contain_text("You voted good")


def test_a_refusal_with_a_remedy_offers_it_to_a_keeper(phones, table):
    play(table, "new commotion A B mode=live decks=a,b", "go", "place a start", 'place a "red 2"')
    seated, keeper = phones.seat("B"), phones.keeper()
    seated.evaluate(
        "async ([path, error]) => (await import(path)).report({ error })",
        [asset("commands.js"), {"message": "Refused.", "remedy": "insist"}],
    )
    expect(seated.locator("#toasts button")).to_have_text(["✕"])
    keeper.evaluate(
        "async ([path, line]) => (await import(path)).send(line)",
        [asset("commands.js"), 'place b "red 4"'],
    )
    press(keeper, "Accept it")
    expect(keeper.locator(".piles .card")).to_have_text("4")
