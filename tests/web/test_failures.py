import pytest

from device.store.errors import StoreDamaged
from web.server.app import create_app
from web.server.context import WebContext


@pytest.fixture
def failing_with(table, monkeypatch):
    def client(error):
        def fail(*given, **named):
            raise error

        monkeypatch.setattr(table, "join", fail)
        return create_app(WebContext(table, "terminal")).test_client()

    return client


def test_a_failure_is_logged_without_the_code_in_its_address(table, failing_with, caplog):
    code = table.snapshot.table_state.seating.keeper_code
    assert failing_with(ZeroDivisionError()).get(f"/j/{code}").status_code == 503
    assert "/j/" in caplog.text and code not in caplog.text


def test_a_store_that_cannot_be_used_is_not_called_against_the_rules(failing_with):
    reply = failing_with(StoreDamaged("It is damaged.")).post("/api/join", json={"code": "X"})
    assert (reply.status_code, reply.json["error"]["message"]) == (503, "It is damaged.")
