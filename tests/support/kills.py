"""Kills a loaded table at random moments, and compares its journal with what it acknowledged."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from time import sleep
from urllib.parse import urlsplit

from device.store.folder import Folder
from device.store.store import reading
from tests.support.command import replies, running_table

NAMES = "ABCD"


def _count(number):
    """A sender's commands differ, so the journal shows which arrived and in what order."""
    return number % 39, number // 39 % 14


class Sender:
    def __init__(self, name):
        self.name = name
        self.acknowledged = 0

    def send(self, running, most):
        """Starts with the last acknowledged command, as a phone that missed the reply would."""
        headers = {"Authorization": f"Bearer {running.token}"}
        first = max(self.acknowledged - 1, 0)
        with (
            closing(HTTPConnection(urlsplit(running.url).netloc, timeout=30)) as connection,
            suppress(ConnectionError, HTTPException),
        ):
            for number in range(first, first + most):
                line = "count {} {} {}".format(self.name, *_count(number))
                body = json.dumps({"line": line, "id": f"{self.name}{number}"})
                connection.request("POST", "/api/commands", body, headers)
                assert json.load(connection.getresponse())["ok"]
                self.acknowledged = number + 1


def _stored(data):
    with reading(Folder(data)) as store:
        names, counts = store.players.names_in(1), {name: [] for name in NAMES}
        for entry in store.journal.of_game(1):
            if entry.verb == "count":
                ((_, fields),) = json.loads(entry.body)
                counts[names[fields["player"]]].append((fields["arena"], fields["feeders"]))
    return counts


def kill_repeatedly(data, kills, chance):
    """Counts `acknowledged` commands, and the kills after which one was `lost` or `doubled`."""
    replies(data, f"new commotion {' '.join(NAMES)}", "stall")
    senders, tally = [Sender(name) for name in NAMES], Counter(lost=0, doubled=0)
    for _ in range(kills):
        with ThreadPoolExecutor() as pool, running_table(data, "--sim") as (process, running):
            sending = [pool.submit(sender.send, running, 10_000) for sender in senders]
            sleep(chance.uniform(0.02, 0.3))
            process.kill()
            process.wait()
            for each in sending:
                each.result()
        stored = _stored(data)
        for sender in senders:
            counts = stored[sender.name]
            tally["lost"] += len(counts) < sender.acknowledged
            # One more may be stored whose acknowledgement the kill cut off.
            in_order = [_count(number) for number in range(sender.acknowledged + 1)]
            tally["doubled"] += counts != in_order[: len(counts)]
    tally["acknowledged"] = sum(sender.acknowledged for sender in senders)
    return tally
