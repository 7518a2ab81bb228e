"""A script's side of the HTTP API, over real sockets to a server that the test started."""

import json
from contextlib import closing
from http.client import HTTPConnection

from tests.support.browser import TERMINAL_TOKEN

PATIENCE_S = 30


def connect(server):
    return HTTPConnection("127.0.0.1", server.port, PATIENCE_S)


def bearing(token):
    return {} if token is None else {"Authorization": f"Bearer {token}"}


def post(server, path, body, token=None):
    """The status and the JSON of the answer."""
    with closing(connect(server)) as connection:
        connection.request("POST", path, json.dumps(body), bearing(token))
        response = connection.getresponse()
        return response.status, json.load(response)


def command(server, line, token=TERMINAL_TOKEN):
    return post(server, "/api/commands", {"line": line}, token)


class Stream:
    def __init__(self, server, token=None, path="/api/stream"):
        self.connection = connect(server)
        self.connection.request("GET", path, headers=bearing(token))
        self.response = self.connection.getresponse()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.close()

    def close(self):
        self.response.close()
        self.connection.close()

    def next(self, name="view", until=lambda data: True):
        """The data of the next event of that name which meets the condition."""
        for line in self.response:
            if line == f"event: {name}\n".encode():
                data = json.loads(self.response.readline().removeprefix(b"data: "))
                if until(data):
                    return data
        raise AssertionError("The stream ended.")

    def text_until_ping_after(self, moment):
        text = b""
        for line in self.response:
            if line.startswith(b'data: {"now"') and json.loads(line[6:])["now"] > moment:
                return text
            text += line
        raise AssertionError("The stream ended.")

    def at(self, seq, name="view"):
        return self.next(name, lambda data: data["seq"] >= seq)
