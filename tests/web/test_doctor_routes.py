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
