"""Real tables on real SQLite, with repeatable chance."""

from itertools import count

from cli.wiring import open_table
from device.games.players import TERMINAL, Actor


def seeded_table(data, *, seed=0, clock=None):
    games = count()
    return open_table(data, new_seed=lambda: f"{seed}/{next(games)}".encode(), clock=clock)


def seat(table, name):
    """The rights of a phone in that seat."""
    return Actor("phone", seat=table.snapshot.table_state.names.find(name))


def _actor(table, by):
    return seat(table, by) if isinstance(by, str) else by


def play(table, *lines, by=TERMINAL):
    """Give commands that must be accepted, and return the last view. `by` may name a seat."""
    for line in lines:
        reply = table.do(line, _actor(table, by))
        assert reply.ok, f"{line}: {reply.refusal.message}"
    return reply.view


def refused(table, line, *, by=TERMINAL, seen=None):
    """Give a command that must be refused and change nothing, and return the Refusal."""
    before = table.snapshot.view(TERMINAL)
    reply = table.do(line, _actor(table, by), seen=seen)
    assert not reply.ok, f"{line} was accepted"
    assert reply.refusal.code != "internal"
    assert table.snapshot.view(TERMINAL) == before
    return reply.refusal


def scores(view):
    return [player["score"] for player in view["players"]]
