"""Scripts and browsers as the Flask app sees them, with no server between."""

from tests.support.browser import TERMINAL_TOKEN
from tests.support.http import bearing
from web.server.app import create_app
from web.server.context import WebContext


class Clients:
    def __init__(self, table, **more):
        self.table = table
        self.app = create_app(WebContext(table, TERMINAL_TOKEN, **more))

    @property
    def seating(self):
        return self.table.snapshot.table_state.seating

    def script(self, token=None, address="127.0.0.1"):
        client = self.app.test_client(use_cookies=False)
        client.environ_base["REMOTE_ADDR"] = address
        for value in bearing(token).values():
            client.environ_base["HTTP_AUTHORIZATION"] = value
        return client

    def terminal(self):
        return self.script(TERMINAL_TOKEN)

    def keeper(self):
        return self.script(self.table.join(self.seating.keeper_code))

    def seat(self, name):
        return self.script(self.table.join(self.seating.code, name))


def give(client, line, **more):
    return client.post("/api/commands", json={"line": line, **more})
