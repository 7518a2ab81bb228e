"""All that users can see of a store, as plain data that a later release must still give."""

from device.addons.perexod.cards_file import export_cards
from device.games.players import Actor
from device.table.log import tell
from device.table.play import replay
from device.tags.files import export_tags
from tests.support.tables import play

_SHOWN = ("round", "turn", "die", "over", "winners", "arena", "prices")
_HELD = ("front", "playmaker", "rack")


def contents(table):
    with table.reading() as store:
        stored = list(store.games.select("1", newest_first=False))
        found = {
            "on the table": table.snapshot.public["game_id"],
            "seats": table.snapshot.public["seats"],
            "players": sorted({person.name for person in store.players.people().values()}),
            "tags": export_tags(store).splitlines(),
            "cards": export_cards(store).splitlines(),
            "clue lists": table.snapshot.public["clue_lists"],
            "games": [_game(store, game) for game in stored],
        }
    for game, facts in zip(stored, found["games"], strict=True):
        if not game.imported:
            facts["view"] = _view(table, game.id)
    return found


def _game(store, game):
    names, record, told = store.players.names_in(game.id), game.record, 0
    if not game.imported:
        played = replay(store, game)
        record = played.record
        entries = store.journal.of_game(game.id)
        told = len([tell(store, entry, played.game, names) for entry in entries])
    return {
        "game": game.game,
        "status": game.status,
        "entries": told,
        "totals": dict(zip(names.of(record.players), record.totals, strict=True)),
        "points": [[cell.points for cell in row.cells] for row in record.rows],
    }


def _view(table, game_id):
    if table.snapshot.public["game_id"] != game_id:
        play(table, f"resume {game_id}")
    snapshot = table.snapshot
    view = {key: snapshot.public.get(key) for key in _SHOWN}
    view["scores"] = [player["score"] for player in snapshot.public["players"]]
    for seat, name in snapshot.table_state.names.by_id.items():
        you = snapshot.view(Actor("phone", seat=seat))["you"] or {}
        held = {key: you[key] for key in _HELD if you.get(key)}
        if hand := you.get("hand"):
            held["hand"] = [card["title"] for card in hand]
        if held:
            view[f"{name} holds"] = held
    return view
