import pytest

from device.common.languages import languages
from tests.support.clients import Clients
from tests.support.power import stand_in_for_busctl
from tests.support.pseudo import PSEUDO, unmarked_in_page
from tests.support.tables import play, seat
from web.server.app import create_app
from web.server.context import WebContext


@pytest.fixture
def ask(table):
    client = create_app(WebContext(table, "keeper")).test_client()

    def ask(method, path, token="keeper"):
        return client.open(
            path, method=method, headers={"Authorization": f"Bearer {token}"}, json={}
        )

    return ask


@pytest.mark.parametrize(("name", "method"), [("restart", "Reboot"), ("shutdown", "PowerOff")])
def test_only_a_keeper_has_the_page_and_the_power(ask, table, tmp_path, monkeypatch, name, method):
    asked = stand_in_for_busctl(tmp_path, monkeypatch).with_suffix(".asked")
    play(table, "new commotion Ann Bo")
    token = table.join(table.snapshot.table_state.seating.code, "Ann")
    assert ask("GET", "/device", token).status_code == 403
    assert ask("POST", f"/api/device/{name}", token).status_code == 403
    assert not table.do("device sound off", seat(table, "Ann")).ok
    assert not asked.exists()
    assert ask("POST", f"/api/device/{name}").json == {"ok": True}
    assert method in asked.read_text()


def test_off_a_pi_nothing_is_restarted(ask, tmp_path, monkeypatch):
    asked = stand_in_for_busctl(tmp_path, monkeypatch).with_suffix(".asked")
    monkeypatch.delenv("TALLYMATE_POWER_OFF")
    assert "/api/device/restart" not in ask("GET", "/device").text
    assert ask("POST", "/api/device/restart").json["error"]["code"] == "still_running"
    assert not asked.exists()


@pytest.mark.parametrize(
    ("line", "advice"), [("device volume on", "sound, brightness"), ("device sound 3", "on or off")]
)
def test_a_wrong_setting_is_told_the_right_ones(table, line, advice):
    assert advice in table.do(line).refusal.message


def test_every_word_of_the_page_can_be_translated(table, tmp_path, monkeypatch):
    stand_in_for_busctl(tmp_path, monkeypatch)
    page = Clients(table, wording=PSEUDO).keeper().get("/device").text
    assert "⟦Shut down⟧" in page
    assert unmarked_in_page(page, languages().values()) == []
