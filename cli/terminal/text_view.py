"""A view as a few lines of text. It shows whichever of the fields it knows are there."""

import unicodedata
from collections.abc import Iterator, Mapping

from device.games.protocol import View
from device.games.text import listing

_MARKS = {"left": "left", "waiting": "joins next round", "passed": "passed"}
_AMOUNTS = {"deck": "deck", "arena": "Arena", "feeders": "Feeders", "cards": "cards"}


def render(view: View) -> str:
    lines = [_title(view), *_players(view), *_table(view), *_own(view["you"]), view["headline"]]
    if enrolment := view["enrolment"]:
        progress = f" ({enrolment['done']} of {enrolment['total']})" if enrolment["total"] else ""
        lines.append(f"{enrolment['title']}: tap {enrolment['prompt']}{progress}")
    lines += [f"Fault: {fault}" for fault in view["faults"].values()]
    return "\n".join(filter(None, lines))


def _title(view: View) -> str:
    if view["game"] is None:
        return ""
    parts = [view["title"], f"{view['round_name']} {view['round']}"]
    if view.get("target"):
        parts.append(f"to {view['target']}")
    if view["die"]:
        effect = view.get("die_effect")
        parts.append(f"die {view['die']} ({effect})" if effect else f"die {view['die']}")
    return ", ".join(parts)


def _players(view: View) -> Iterator[str]:
    widest = max((_width(player["name"]) for player in view["players"]), default=0)
    for player in view["players"]:
        name = player["name"]
        mark = "*" if name in view["winners"] else ">" if name == view["turn"] else " "
        notes = [note for key, note in _MARKS.items() if player.get(key)]
        notes += [f"{to} {player[key]}" for key, to in _AMOUNTS.items() if _has(player, key)]
        if "resources" in player:
            notes.append(_by_colour(player["resources"]))
        if player.get("front"):
            notes.append(f"front: {', '.join(player['front'])}")
        padding = " " * (widest - _width(name))
        yield f"{mark} {name}{padding} {player['score']:>5}   {', '.join(notes)}".rstrip()


def _table(view: View) -> Iterator[str]:
    if view.get("arena"):
        yield f"Arena: {', '.join(view['arena'])}"
    if clues := [card for play in view.get("chain", ()) for card in play["cards"]]:
        yield f"Clues: {' + '.join(clues)}"
    if view.get("prices"):
        yield f"Prices: {_by_colour(view['prices'])}"
    yield from (f"Law: {_card(law)}" for law in view.get("laws", ()))
    yield from (f"Amendment: {each['text']}" for each in view.get("amendments", ()))
    yield from (f"Today: {_card(card)}" for card in view.get("today", ()))
    yield from (f"Check: {doubt}" for doubt in view.get("doubts", ()))
    if ballot := view["ballot"]:
        voted = listing(voter["name"] for voter in ballot["voters"] if voter["voted"]) or "nobody"
        yield f"Ballot: {ballot['question']} ({listing(ballot['choices'], 'or')}) Voted: {voted}."


def _own(you: View | None) -> Iterator[str]:
    for key, value in (you or {}).items():
        label = f"Your {key.replace('_', ' ')}"
        if key == "name" or not value or value is True:
            continue
        if not isinstance(value, list):
            yield f"{label}: {value}"
        elif isinstance(value[0], dict):
            yield from (f"{label}: [{card['key']}] {_card(card)}" for card in value)
        else:
            yield f"{label}: {', '.join(map(str, value))}"


def _card(card: View) -> str:
    return f"{card['title']}. {' '.join(card['does']) or card['text']}".rstrip()


def _by_colour(amounts: Mapping[str, int]) -> str:
    return ", ".join(f"{colour} {amount}" for colour, amount in amounts.items())


def _has(player: View, key: str) -> bool:
    return player.get(key) is not None


def _width(text: str) -> int:
    """In a terminal's cells."""
    spacing = (each for each in text if unicodedata.category(each) not in {"Mn", "Cf"})
    return sum(2 if unicodedata.east_asian_width(each) in {"W", "F"} else 1 for each in spacing)
