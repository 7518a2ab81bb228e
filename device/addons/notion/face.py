"""Perpetual Notion on the OLED. Action always means "Challenge!"."""

from functools import partial

from device.games.protocol import View
from device.games.text import plural
from device.panel import forms
from device.panel.drawing.blocks import Big, Die, Line, Pairs, Text
from device.panel.drawing.fonts import SMALL
from device.panel.drawing.screen import BODY, Screen
from device.panel.faces.face import Face, game_offers, round_title, standings
from device.panel.joining import awaits_phones, join_at_home
from device.panel.pages import Item, Key, Menu, Notice, Still
from device.panel.ui import Ui


class NotionFace(Face):
    def screen(self, ui: Ui) -> Screen:
        view = ui.view
        if view["phase"] == "challenge":
            return _challenge(view)
        if view["phase"] == "count":
            return _counts(view)
        if view["mode"] == "screen":
            return join_at_home(ui, "Join") if awaits_phones(ui) else _chain(view)
        return _turn(view) if view["mode"] == "turns" else _between_challenges(view)

    def shortcuts(self, ui: Ui) -> dict[Key, Item]:
        view, shortcuts = ui.view, super().shortcuts(ui)
        if view["phase"] == "challenge":
            shortcuts["ok"] = forms.item(ui, ui.offers("dispute")[0], "Vote")
            if not ui.blind:
                shortcuts["ok"] = Item("Settle", partial(_ask_verdict, ui))
        elif view["missing"]:
            shortcuts["ok"] = Item("Count", partial(_next_count, ui))
        elif view["phase"] == "play":
            shortcuts |= _while_playing(ui)
        if view["mode"] == "screen" and view["chain"]:
            shortcuts["down"] = Item("Clues", partial(_show_clues, ui))
        return shortcuts

    def items(self, ui: Ui) -> list[Item]:
        """One row leads to every player's challenge, and one to every count."""
        offers = [each for each in game_offers(ui) if each.verb not in {"challenge", "answer"}]
        rows = [Item("Challenge", partial(_ask_challenger, ui))] if ui.offer("challenge") else []
        if ui.view["phase"] == "play" and ui.offer("cards"):
            rows.append(Item("Count, with no challenge", partial(_next_count, ui)))
            offers = [each for each in offers if each.verb != "cards"]
        first = forms.items(ui, [each for each in offers if each.primary])
        return [*first, *rows, *forms.items(ui, [each for each in offers if not each.primary])]

    def follow(self, ui: Ui, before: View) -> None:
        view, last = ui.view, ui.view["last_round"]
        if view["phase"] == "challenge" and before["phase"] != "challenge":
            ui.play("alert")
        # After a ballot the panel shows the votes, and then the points among the outcome.
        elif view["round"] > before["round"] and not before["ballot"] and view["mode"] != "tally":
            points = tuple((each["name"], f"+{each['sheet_points']}") for each in last["scores"])
            verdict = last["challenge"] and last["challenge"]["verdict"]
            corner = f"{verdict} answer" if verdict else "no verdict"
            screen = Screen(f"Round {last['round']}", (Pairs(points),), corner, {"ok": "Next"})
            ui.open(Still(lambda: screen, passing=True), ui.while_unchanged())


def _while_playing(ui: Ui) -> dict[Key, Item]:
    shortcuts: dict[Key, Item] = {}
    if ui.offer("challenge") and not ui.blind:
        shortcuts["action"] = Item("Challenge", partial(_ask_challenger, ui))
        if ui.view["mode"] == "tally" and not ui.view["with_die"]:
            shortcuts["ok"] = shortcuts["action"]
    if ui.view["mode"] == "turns":
        shortcuts["down"] = forms.item(ui, ui.offers("pass")[0], "Pass")
    return shortcuts


def _ask_challenger(ui: Ui) -> None:
    defender = ui.view["open_to_challenge"]
    title = f"Who challenges {defender}?" if defender else "Who challenges?"
    forms.ask_who(ui, title, "challenge", applies=ui.while_unchanged())


def _ask_verdict(ui: Ui) -> None:
    rows = forms.items(ui, ui.offers("dispute", "accept", "concede"))
    ui.open(Menu("The answer", rows), lambda: ui.view["phase"] == "challenge")


def _next_count(ui: Ui) -> None:
    """Each missing count in turn. After the last, home shows the points to confirm."""
    if ui.view["phase"] == "play" or ui.view["missing"]:
        forms.fill(ui, ui.offers("cards")[0], then=partial(_next_count, ui))


def _clues(view: View) -> list[str]:
    return [card for play in view["chain"] for card in play["cards"]]


def _show_clues(ui: Ui) -> None:
    ui.open(Notice("The clues", " + ".join(_clues(ui.view)), passing=True), ui.while_unchanged())


def _to_do(view: View) -> str:
    if view["due"] is None:
        return "to roll"
    return f"plays {view['due']}" if view["due"] else "must pass"


def _chain(view: View) -> Screen:
    clues = _clues(view)
    corner = plural(len(clues), "clue")
    text = " + ".join(clues)
    # The newest clues are kept in sight. The whole chain is under Clues.
    while len(clues) > 1 and len(SMALL.wrap(text, BODY.width)) * SMALL.height > BODY.height:
        del clues[0]
        text = " + ".join(["…", *clues])
    return Screen(f"{view['turn']} {_to_do(view)}", (Text(text),), corner)


def _turn(view: View) -> Screen:
    laid = sum(each["cards"] for each in view["players"])
    whose = (Big(view["turn"]), Text(_to_do(view)))
    # The line of hints has no room for Pass beside Challenge.
    newest = view["open_to_challenge"]
    starter = Text("" if laid else "Turn the starter first", SMALL)
    note = Line(f"{newest} played", "▼ Pass", SMALL) if newest else starter
    body = (Die(view["die"], whose),) if view["die"] else (*whose, note)
    return Screen(round_title(view), body, plural(laid, "card"))


def _between_challenges(view: View) -> Screen:
    body = Die(view["die"], (standings(view),)) if view["die"] else standings(view)
    return Screen(round_title(view), (body,), f"{view['opener']} opens")


def _challenge(view: View) -> Screen:
    challenge = view["challenge"]
    title = f"{challenge['challenger']} challenges"
    if challenge["answer"]:
        return Screen(f"{title} {challenge['defender']}", (Text(f'"{challenge["answer"]}"'),))
    return Screen(title, (Big(challenge["defender"]), Text("What fits every clue?")))


def _counts(view: View) -> Screen:
    verdict = view["challenge"] and view["challenge"]["verdict"]
    corner = f"{verdict} answer" if verdict else "no verdict"
    if view["sheet_pending"]:
        points = tuple((name, f"+{each}") for name, each in view["sheet_pending"].items())
        return Screen("Points", (Pairs(points),), corner)
    counts = tuple(
        (each["name"], "?" if each["cards"] is None else str(each["cards"]))
        for each in view["players"]
        if each["cards"] is not None or each["name"] in view["missing"]
    )
    return Screen("Cards", (Pairs(counts),), corner)
