import io

import pytest
from PIL import Image

from device.addons.demo import demo_tags
from hw.events import Typed
from tests.support.hardware import with_readers
from tests.support.sim import simulated
from tests.support.tables import play
from tests.support.waiting import until
from web.server.app import create_app
from web.server.context import WebContext

START, RED_2, RED_3 = (tag.uid for tag in demo_tags()[:3])


def client_for(table, token="terminal", **parts):
    client = create_app(WebContext(table, "terminal", **parts)).test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"
    return client


@pytest.fixture
def parts(table):
    with simulated(table) as parts:
        yield parts


@pytest.fixture
def sim(table, parts):
    play(table, "new commotion Ann Bo mode=live")
    return client_for(table, **parts)


def oled(sim):
    return Image.open(io.BytesIO(sim.get("/api/sim/oled.png").data))


def test_pins_and_tags_have_acted_by_the_time_of_the_answer(table, sim):
    sim.post("/api/sim/button", json={"button": "ok"})
    assert table.snapshot.public["phase"] == "playing"
    before = oled(sim)
    for uids in ([START], [START], [], [RED_2.lower()]):
        assert sim.post("/api/sim/cards", json={"uids": uids}).status_code == 200
    assert table.snapshot.public["arena"] == ["red 2"]
    assert (before.size, before.tobytes() != oled(sim).tobytes()) == ((128, 64), True)
    state = sim.post("/api/sim/cards", json={"uids": [RED_2, RED_3]}).json
    assert (state["uids"], table.snapshot.public["arena"]) == ([RED_2, RED_3], ["red 2"])


def test_a_hold_and_the_halves_of_a_press_reach_the_pin(sim, parts):
    sim.post("/api/sim/button", json={"button": "back", "hold": True})
    assert parts["rig"].bench.events[-1].held
    for move, grounded in (("push", True), ("release", False)):
        sim.post("/api/sim/button", json={"button": "down", "move": move})
        assert parts["rig"].bench.pin("down").grounded == grounded


def test_an_unplugged_reader_shows_until_it_is_put_back(table, sim):
    sim.post("/api/sim/fault", json={"part": "reader", "fault": "unplugged"})
    until(lambda: "reader" in table.snapshot.faults)
    sim.post("/api/sim/fault", json={"part": "reader", "fault": "none"})
    until(lambda: not table.snapshot.faults)


def test_bad_input_is_refused_and_changes_nothing(table, sim):
    seq = table.snapshot.seq
    for route, body in [
        ("cards", {"uids": ["04A1"]}),
        ("cards", {"uids": START}),
        ("cards", {"uids": [START] * 100}),
        ("tap", {}),
        ("button", {"button": "power"}),
        ("button", {"button": "ok", "hold": "yes"}),
        ("fault", {"part": "reader", "fault": "fire"}),
        ("fault", []),
        ("tap", {"uid": START, "reader": 0}),
        ("keys", {"device": "mouse", "keys": "1"}),
        ("keys", {"device": "numpad", "keys": "1q"}),
        ("keys", {"device": "reader", "keys": "1" * 1001}),
        ("keys", {"device": "reader", "keys": "1", "reader": 1}),
        ("cards", {"uids": [START], "reader": 2}),
    ]:
        assert sim.post(f"/api/sim/{route}", json=body).status_code == 400, body
    assert (table.snapshot.seq, sim.get("/api/sim/state").json["uids"]) == (seq, [])


def test_only_keepers_reach_the_simulator_and_the_tags(table, parts):
    play(table, "new commotion Ann Bo")
    token = table.join(table.snapshot.table_state.seating.code, "Ann")
    seat, stranger = client_for(table, token, **parts), client_for(table, "", **parts)
    gets = ["/sim", "/api/sim/state", "/api/sim/oled.png", "/tags", "/tags?live=", "/api/tags.csv"]
    posts = [f"/api/sim/{each}" for each in ("cards", "tap", "button", "fault", "keys")]
    for client, status in ((seat, 403), (stranger, 401)):
        answers = [*map(client.get, gets), *map(client.post, [*posts, "/api/import/tags"])]
        assert {answer.status_code for answer in answers} == {status}


def test_there_is_always_a_usb_reader_and_a_number_pad(table, sim, parts):
    play(table, "go")
    number = int.from_bytes(bytes.fromhex(START)[:4], "little")
    sim.post("/api/sim/keys", json={"device": "reader", "keys": f"{number:010}\n"})
    assert table.snapshot.public["arena"] == ["start"]
    sim.post("/api/sim/keys", json={"device": "numpad", "keys": "31\b"})
    assert [*parts["rig"].bench.events][-3:] == [Typed("3"), Typed("1"), Typed("\b")]


def test_tags_go_to_the_reader_that_is_named(table):
    settings = with_readers({"seat": 1}, {"seat": 2}, {"kind": "usb", "seat": 2})
    with simulated(table, settings) as parts:
        play(table, "new commotion Ann Bo mode=live", "go")
        sim = client_for(table, **parts)
        sim.post("/api/sim/tap", json={"uid": START})
        sim.post("/api/sim/tap", json={"uid": RED_2, "reader": 3})
        state = sim.post("/api/sim/cards", json={"uids": [RED_3], "reader": 2}).json
    assert [player["arena"] for player in table.snapshot.public["players"]] == [1, 2]
    lying = [(each["player"], each["uids"]) for each in state["readers"]]
    assert lying == [("Ann", []), ("Bo", [RED_3]), ("Bo", [])]


def test_only_the_demo_store_points_to_the_demo_tags(table, parts):
    sim = client_for(table, **parts)
    assert "Watch a game, or tap" in sim.get("/sim").text
    play(table, *(f"forget tag {tag.uid}" for tag in demo_tags() if tag.command))
    page = sim.get("/sim").text
    assert "Watch a game." in page and "vote good" not in page


def test_a_real_table_has_no_simulator(table):
    keeper = client_for(table)
    answers = [keeper.get("/sim"), keeper.post("/api/sim/button", json={"button": "ok"})]
    assert [answer.status_code for answer in answers] == [404, 404]


def test_a_scripts_presses_all_count_however_quick(table, sim):
    play(table, "new commotion A B", "out A", "count A 24 0", "count B 18 4")
    for _ in ("score", "roll"):
        sim.post("/api/sim/button", json={"button": "ok"})
    assert table.snapshot.public["phase"] == "ready"
    play(table, "new nertz A B")
    sim.post("/api/sim/keys", json={"device": "numpad", "keys": "\n21\n\n14\n3\n\n"})
    assert [each["score"] for each in table.snapshot.public["players"]] == [21, 8]
