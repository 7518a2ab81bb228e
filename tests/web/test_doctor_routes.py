import pytest

from hw.emulated.bench import QUICK, Bench
from hw.rig import Rig
from tests.support.tables import play
from web.server.app import create_app
from web.server.context import WebContext


@pytest.mark.parametrize(("method", "route"), [("GET", ""), ("POST", "/listen")])
def test_only_a_keeper_may_examine(table, method, route):
    play(table, "new commotion Ann Ben")
    seat = table.join(table.snapshot.table_state.seating.code, "Ann")

    def status(rig, token):
        client = create_app(WebContext(table, "keeper", rig)).test_client()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = client.open(f"/api/doctor{route}", method=method, headers=headers, json={})
        return answer.status_code

    with Rig(QUICK, bench=Bench(QUICK)) as rig:
        assert [status(rig, token) for token in (None, seat, "keeper")] == [401, 403, 200]
    assert status(None, "keeper") == 409


def test_the_doctor_is_told_what_to_type_and_the_device_page_is_not(table, monkeypatch):
    monkeypatch.setattr("device.diagnosis.machine.LEAST_FREE_MB", 2**60)
    client = create_app(WebContext(table, "keeper", Rig(QUICK, bench=Bench(QUICK)))).test_client()
    doctor, page = (
        client.get(path, headers={"Authorization": "Bearer keeper"}).text
        for path in ("/api/doctor", "/device")
    )
    assert "Free some space. Try sudo apt clean." in doctor
    assert "Free some space." in page and "sudo" not in page
