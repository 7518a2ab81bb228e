"""Games of four that nobody wins for thousands of rounds, and what phones are sent of them."""

from contextlib import ExitStack, closing
from functools import partial

from tests.support.http import Stream, bearing, connect
from tests.support.tables import play
from web.live.views import as_json

NAMES = "ABCD"


def _turned(number):
    return NAMES[number % 4 :] + NAMES[: number % 4]


def _commotion_round(number):
    """The counts go round the table, so that totals rise slowly."""
    names, counts = _turned(number), ("20 0", "12 8", "9 11", "14 9")
    entries = (f"count {name} {count}" for name, count in zip(names, counts, strict=True))
    return (*(["roll 1"] if number > 1 else []), f"out {names[0]}", *entries, "score")


def _notion_round(number):
    winner, loser, *rest = _turned(number)
    entries = (f"cards {winner} 1", *(f"cards {name} 0" for name in (loser, *rest)))
    return (f"challenge {winner} {loser}", "concede", *entries, "score")


_GAMES = {
    "commotion": ("target=9999", _commotion_round, "correct 1 A 3 9"),
    "notion": ("target=999", _notion_round, "correct 1 C 3"),
}
KINDS = tuple(_GAMES)


def _run(lines, work):
    for line in lines:
        work.run(line)


def play_long(table, kind, rounds):
    """Start a game, and score that many rounds."""
    options, lines_of, _ = _GAMES[kind]
    play(table, f"new {kind} {' '.join(NAMES)} {options}")
    for number in range(1, rounds + 1):
        table.call(partial(_run, lines_of(number)))
    assert table.snapshot.record.rounds_played == rounds


def _fetched(server, path, token):
    with closing(connect(server)) as connection:
        connection.request("GET", path, headers=bearing(token))
        response = connection.getresponse()
        assert response.status == 200, path
        return len(response.read())


def _sent_by_a_correction(table, server, tokens):
    """It is to round 1, so every later total changes."""
    line = _GAMES[table.snapshot.public["game"]][2]
    with ExitStack() as stack:
        streams = [stack.enter_context(Stream(server, token, "/?live=")) for token in tokens]
        for stream in streams:
            stream.next("regions")
        seq = play(table, line)["seq"]
        return sum(len(as_json(stream.at(seq, "regions"))) for stream in streams)


def sizes(table, server, paths):
    """Bytes before compression, by (path, role), and of a correction to five phones."""
    seating, number = table.snapshot.table_state.seating, table.snapshot.public["game_id"]
    seats = [table.join(seating.code, name) for name in NAMES[:3]]
    roles = {"keeper": table.join(seating.keeper_code), "seat": seats[0], "spectator": None}
    found = {
        (path, role): _fetched(server, path.format(game=number), token)
        for path in paths
        for role, token in roles.items()
    }
    return found, _sent_by_a_correction(table, server, [roles["keeper"], *seats, None])
