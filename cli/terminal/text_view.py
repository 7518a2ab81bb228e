"""A view as a few lines of text. Each game's terminal adds what is its own."""

from collections.abc import Iterator

from rich.cells import cell_len

from cli.games.catalog import TERMINALS
from cli.games.terminal import GameTerminal
from cli.terminal.tools import tool_lines
from device.games.text import listing
from device.table.views import ViewerView


def render(view: ViewerView) -> str:
    game = TERMINALS.get(view["engine"] or "", GameTerminal())
    lines = [_title(view), *_players(view, game), *game.table(view)]
    if ballot := view["ballot"]:
        voted = listing(voter["name"] for voter in ballot["voters"] if voter["voted"]) or "nobody"
        choices = listing(ballot["choices"], "or")
        kind = "Poll" if "poll" in ballot else "Ballot"
        lines.append(f"{kind}: {ballot['question']} ({choices}) Voted: {voted}.")
    if you := view["you"]:
        own = {**game.own(view), "vote": you.get("vote")}
        lines += [f"Your {what}: {each}" for what, held in own.items() for each in _each(held)]
    lines += [*tool_lines(view), view["headline"]]
    if enrolment := view["enrolment"]:
        progress = f" ({enrolment['done']} of {enrolment['total']})" if enrolment["total"] else ""
        lines.append(f"{enrolment['title']}: tap {enrolment['prompt']}{progress}")
    lines += [f"Fault: {fault}" for fault in view["faults"].values()]
    return "\n".join(filter(None, lines))


def _title(view: ViewerView) -> str:
    if view["title"] is None:
        return ""
    parts = [view["title"], f"{view['round_name']} {view['round']}"]
    if target := view.get("target"):
        parts.append(f"to {target}")
    if view["die"]:
        effect = view.get("die_effect")
        parts.append(f"die {view['die']} ({effect})" if effect else f"die {view['die']}")
    return ", ".join(parts)


def _players(view: ViewerView, game: GameTerminal) -> Iterator[str]:
    widest = max((cell_len(player["name"]) for player in view["players"]), default=0)
    for seat, player in enumerate(view["players"]):
        name = player["name"]
        mark = "*" if name in view["winners"] else ">" if name == view["turn"] else " "
        notes = ["left"] * player["left"] + ["joins next round"] * player.get("waiting", False)
        notes += game.player(view, seat)
        padding = " " * (widest - cell_len(name))
        yield f"{mark} {name}{padding} {player['score']:>5}   {', '.join(notes)}".rstrip()


def _each(held: object) -> list[object]:
    return held if isinstance(held, list) else [held] if held else []
