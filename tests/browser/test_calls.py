"""The phone calls its owner and stays awake, and the big screen reads out the scores."""

from playwright.sync_api import expect

from tests.support.browser import caught_up, open_tab
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play
from tests.support.waiting import until

LISTEN = """() => {
  window.heard = { notes: [], buzzes: 0, speech: [] };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    heard.notes.push(this.frequency.value);
    start.call(this, when);
  };
  navigator.vibrate = () => ++heard.buzzes;
  speechSynthesis.speak = ({ text }) => heard.speech.push(text);
}"""
TURN, VOTE, GO = [660, 880], [740] * 3, [1047, 1319, 1568]


def calls_after(page, table, *lines):
    page.evaluate(LISTEN if page.evaluate("!window.heard") else "heard.notes.length = 0")
    play(table, *lines)
    caught_up(page, table)
    return page.evaluate("heard.notes")


def test_a_seat_is_called_once_to_its_turn_and_to_a_vote(phones, table):
    play(table, "new notion Ann Bo Cy mode=turns first=Ann")
    bo = phones.seat("Bo")
    open_tab(bo, "Rules")
    assert calls_after(bo, table, "play Ann") == TURN
    expect(bo.locator("#toasts")).to_contain_text("Bo to play")
    assert calls_after(bo, table, "join Di") == []
    assert calls_after(bo, table, "challenge Cy") == []
    assert calls_after(bo, table, "dispute") == VOTE
    assert calls_after(bo, table, "vote Cy good") == []
    assert bo.evaluate("heard.buzzes") == 2


def test_go_is_called_unless_this_phone_is_muted(phones, table):
    play(table, "new commotion Ann Bo")
    ann, bo = phones.seat("Ann"), phones.seat("Bo")
    bo.get_by_role("switch", name="Sound").click()
    bo.reload()
    expect(bo.get_by_role("switch", name="Sound")).not_to_be_checked()
    open_tab(bo, "Play")
    bo.evaluate(LISTEN)
    assert calls_after(ann, table, "go") == GO
    caught_up(bo, table)
    assert bo.evaluate("heard") == {"notes": [], "buzzes": 0, "speech": []}


def test_a_hand_calls_go_when_its_countdown_ends(phones, table):
    play(table, "new commotion Ann Bo mode=screen countdown=1")
    ann = phones.seat("Ann")
    ann.evaluate(LISTEN)
    play(table, "go")
    assert until(lambda: ann.evaluate("heard.notes")) == GO


def test_on_plain_http_a_video_plays_to_keep_the_screen_on(open_phone, table):
    phone = open_phone("/")
    assert phone.evaluate("() => 'wakeLock' in navigator") is False
    phone.tap("Log")
    until(lambda: phone.evaluate("() => document.querySelector('.awake').paused === false"))


def test_the_big_screen_reads_out_each_scored_round_when_asked(phones, table):
    play(table, "new commotion A B C D bonus=off target=80", *BASE_ROUND)
    screen = phones.spectator("/screen", size=(1280, 720))
    screen.evaluate(LISTEN)
    play(table, *BASE_ROUND)
    caught_up(screen, table)
    assert screen.evaluate("heard.speech") == []
    screen.get_by_label("Read out the scores").check()
    play(table, *BASE_ROUND)
    caught_up(screen, table)
    _, last = screen.evaluate("heard.speech")
    assert last.startswith("Round 3. A: 29, for a total of 87. B: 10, for a total of 30. C: −13")
    assert last.endswith("A wins with 87!")
