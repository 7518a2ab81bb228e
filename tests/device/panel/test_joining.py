import pytest
import zxingcpp

from tests.support.panel import ADDRESS, enlarged
from tests.support.tables import play


def scanned(hand):
    return [found.text for found in zxingcpp.read_barcodes(enlarged(hand.oled))]


def test_the_keeper_code_is_up_before_the_first_game_and_the_table_code_after(hand, table):
    codes = table.snapshot.table_state.seating
    assert scanned(hand) == [f"{ADDRESS}/j/{codes.keeper_code}"]
    assert "192.168.1.23 :8080" in hand.text and codes.keeper_code in hand.text
    for line in ("new commotion A B", "abandon"):
        play(table, line)
        hand.wait(3000)
        assert scanned(hand) == [f"{ADDRESS}/j/{codes.code}"]
        assert codes.code in hand.text


@pytest.mark.parametrize("game", ["notion A B mode=screen", "perexod A B cards=screen"])
def test_a_game_on_phones_shows_the_code_until_every_seat_is_taken(hand, table, game):
    play(table, f"new {game}")
    code = table.snapshot.table_state.seating.code
    for name in "AB":
        assert scanned(hand) == [f"{ADDRESS}/j/{code}"]
        table.join(code, name)
    hand.settle()
    hand.wait(5000)
    assert scanned(hand) == []


def test_both_codes_are_in_the_menu_and_the_keepers_does_not_stay_up(hand, table):
    play(table, "new commotion A B", "go", "renew")
    codes = table.snapshot.table_state.seating
    hand.menu("Phones", "Join code")
    assert scanned(hand) == [f"{ADDRESS}/j/{codes.code}"]
    hand.press("ok")
    hand.pick("Keeper code")
    assert scanned(hand) == [f"{ADDRESS}/j/{codes.keeper_code}"]
    hand.wait(120_000)
    assert scanned(hand) == []


@pytest.mark.parametrize(
    "address",
    [
        "http://10.42.0.1",
        "http://192.168.100.200:65535",
        "http://the-table-in-the-long-living-room.local:8080",
    ],
)
def test_the_code_follows_the_address(hand, table, address):
    assert hand.screen.refresh_ms is not None
    hand.address = None
    assert scanned(hand) == [] and hand.screen.refresh_ms is not None
    hand.address = address
    code = table.snapshot.table_state.seating.keeper_code
    assert scanned(hand) == [f"{address}/j/{code}"]
    assert code in hand.text


def test_the_hotspot_has_a_code_of_its_own(hand, tmp_path, monkeypatch):
    monkeypatch.setenv("TALLYMATE_HOTSPOT", str(tmp_path / "hotspot"))
    hand.menu("Phones")
    assert "Wi-Fi code" not in hand.labels
    (tmp_path / "hotspot").write_text("Tallymate\notter4marble\n")
    hand.pick("Wi-Fi code")
    assert scanned(hand) == ["WIFI:T:WPA;S:Tallymate;P:otter4marble;;"]
    assert "otter4marble" in hand.text
