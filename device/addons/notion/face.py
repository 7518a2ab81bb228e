"""Perpetual Notion on the OLED. The Action button always calls a challenge."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from device.common.messages import Message, Plural
from device.games.notion.state import State
from device.games.notion.view_types import ChallengeView, NotionView, clues_of, notion_view
from device.games.offers import Answer, Field, Offer
from device.panel import forms
from device.panel.drawing.blocks import Big, Die, Line, Pairs, Text
from device.panel.drawing.fonts import SMALL
from device.panel.drawing.screen import BODY, Screen
from device.panel.faces.face import Face, game_offers, round_title, standings
from device.panel.joining import awaits_phones, join_at_home
from device.panel.pages import Item, Key, Menu, Notice, Still
from device.panel.ui import Ui
from device.table.views import PublicView


class NotionFace(Face):
    def screen(self, ui: Ui) -> Screen:
        view = notion_view(ui.view)
        if view["phase"] == "challenge" and view["challenge"]:
            return _challenge(view["challenge"])
        if view["phase"] == "count":
            return _counts(view)
        if view["mode"] == "screen":
            return join_at_home(ui, Message("Join")) if awaits_phones(ui) else _chain(view)
        return _turn(ui) if view["mode"] == "turns" else _between_challenges(ui)

    def shortcuts(self, ui: Ui) -> dict[Key, Item]:
        view, shortcuts = notion_view(ui.view), super().shortcuts(ui)
        if view["phase"] == "challenge":
            shortcuts["ok"] = forms.item(ui, ui.offers("dispute")[0], Message("Vote"))
            if not ui.blind:
                shortcuts["ok"] = Item(Message("Settle"), partial(_ask_verdict, ui))
        elif view["missing"]:
            shortcuts["ok"] = Item(Message("Count"), partial(_next_count, ui))
        elif view["phase"] == "play":
            shortcuts |= _while_playing(ui)
        if view["mode"] == "screen" and view["chain"]:
            shortcuts["down"] = Item(Message("Clues"), partial(_show_clues, ui))
        return shortcuts

    def items(self, ui: Ui) -> list[Item]:
        """One row leads to every player's challenge, and one to every count."""
        offers = [each for each in game_offers(ui) if each.verb not in {"challenge", "answer"}]
        rows = (
            [Item(Message("Challenge"), partial(_ask_challenger, ui))]
            if ui.offer("challenge")
            else []
        )
        if notion_view(ui.view)["phase"] == "play" and ui.offer("cards"):
            rows.append(Item(Message("Count, with no challenge"), partial(_next_count, ui)))
            offers = [each for each in offers if each.verb != "cards"]
        first = forms.items(ui, [each for each in offers if each.primary])
        return [*first, *rows, *forms.items(ui, [each for each in offers if not each.primary])]

    def blank(self, ui: Ui, offer: Offer, field: Field, answers: Mapping[str, Answer]) -> Field:
        """A correction starts from what is recorded."""
        play, number = ui.snapshot.table_state.play, answers.get("round")
        if play is None or offer.verb != "correct" or not isinstance(number, int):
            return field
        state: State = play.state
        past, names = state.scored[number - 1], play.names
        recorded: dict[str, str | int | None] = {
            "cards": next(
                (each.cards for each in past.scores if names[each.player] == answers.get("name")),
                None,
            )
        }
        if challenge := past.challenge:
            challenger, defender = names.of(challenge.parties)
            recorded.update(verdict=challenge.verdict, challenger=challenger, defender=defender)
        start = recorded.get(field.name)
        return field if start is None else replace(field, default=start)

    def follow(self, ui: Ui, before: PublicView) -> None:
        view, was = notion_view(ui.view), notion_view(before)
        last = view["last_round"] if view["round"] > was["round"] else None
        if view["phase"] == "challenge" and was["phase"] != "challenge":
            ui.play("alert")
        # After a ballot the panel shows the votes, and then the points among the outcome.
        elif last and not was["ballot"] and view["mode"] != "tally":
            points = tuple((each["name"], f"+{each['sheet_points']}") for each in last["scores"])
            title = Message("Round {number}", number=last["round"])
            screen = Screen(
                title, (Pairs(points),), _verdict(last["challenge"]), {"ok": Message("Next")}
            )
            ui.open(Still(lambda: screen, passing=True), ui.while_unchanged())


def _while_playing(ui: Ui) -> dict[Key, Item]:
    view = notion_view(ui.view)
    shortcuts: dict[Key, Item] = {}
    if ui.offer("challenge") and not ui.blind:
        shortcuts["action"] = Item(Message("Challenge"), partial(_ask_challenger, ui))
        if view["mode"] == "tally" and not view["with_die"]:
            shortcuts["ok"] = shortcuts["action"]
    if view["mode"] == "turns":
        shortcuts["down"] = forms.item(ui, ui.offers("pass")[0], Message("Pass"))
    return shortcuts


def _ask_challenger(ui: Ui) -> None:
    defender = notion_view(ui.view)["open_to_challenge"]
    title = (
        Message("Who challenges {name}?", name=defender) if defender else Message("Who challenges?")
    )
    forms.ask_who(ui, title, "challenge", applies=ui.while_unchanged())


def _ask_verdict(ui: Ui) -> None:
    rows = forms.items(ui, ui.offers("dispute", "accept", "concede"))
    ui.open(Menu(Message("The answer"), rows), lambda: notion_view(ui.view)["phase"] == "challenge")


def _next_count(ui: Ui) -> None:
    """Each missing count in turn. After the last, home shows the points to confirm."""
    view = notion_view(ui.view)
    if view["phase"] == "play" or view["missing"]:
        forms.fill(ui, ui.offers("cards")[0], then=partial(_next_count, ui))


def _show_clues(ui: Ui) -> None:
    clues = " + ".join(clues_of(notion_view(ui.view)))
    ui.open(Notice(Message("The clues"), clues, passing=True), ui.while_unchanged())


def _whose_turn(view: NotionView) -> str:
    name, due = view["turn"] or "", view["due"]
    if due is None:
        return Message("{name} to roll", name=name)
    if due == 0:
        return Message("{name} must pass", name=name)
    return Message("{name} plays {count}", name=name, count=due)


def _under_the_name(due: int | None) -> str:
    if due is None:
        # Translators: shown under a player's name.
        return Message("to roll")
    # Translators: shown under a player's name. The count is of cards.
    return Message("plays {count}", count=due)


def _verdict(challenge: ChallengeView | None) -> str:
    if challenge is None or challenge["verdict"] is None:
        return Message("no verdict")
    return Message("good answer") if challenge["verdict"] == "good" else Message("bad answer")


def _chain(view: NotionView) -> Screen:
    clues = clues_of(view)
    corner = Plural("{count} clue", "{count} clues", len(clues))
    text = " + ".join(clues)
    # The newest clues are kept in sight. The whole chain is under Clues.
    while len(clues) > 1 and len(SMALL.wrap(text, BODY.width)) * SMALL.height > BODY.height:
        del clues[0]
        text = " + ".join(["…", *clues])
    return Screen(_whose_turn(view), (Text(text),), corner)


def _turn(ui: Ui) -> Screen:
    view = notion_view(ui.view)
    laid = sum(each["cards"] or 0 for each in view["players"])
    whose = (Big(view["turn"] or ""), Text(_under_the_name(view["due"])))
    # The line of hints has no room for Pass beside Challenge.
    newest = view["open_to_challenge"]
    starter = Text("" if laid else Message("Turn the starter first"), SMALL)
    note = (
        Line(Message("{name} played", name=newest), Message("▼ Pass"), SMALL) if newest else starter
    )
    body = (Die(view["die"], whose),) if view["die"] else (*whose, note)
    return Screen(round_title(ui.view), body, Plural("{count} card", "{count} cards", laid))


def _between_challenges(ui: Ui) -> Screen:
    view, scores = notion_view(ui.view), standings(ui.view)
    body = Die(view["die"], (scores,)) if view["die"] else scores
    return Screen(round_title(ui.view), (body,), Message("{name} opens", name=view["opener"]))


def _challenge(challenge: ChallengeView) -> Screen:
    challenger, defender = challenge["challenger"], challenge["defender"]
    if answer := challenge["answer"]:
        title = Message(
            "{challenger} challenges {defender}", challenger=challenger, defender=defender
        )
        return Screen(title, (Text(Message('"{text}"', text=answer)),))
    title = Message("{name} challenges", name=challenger)
    return Screen(title, (Big(defender), Text(Message("What fits every clue?"))))


def _counts(view: NotionView) -> Screen:
    corner = _verdict(view["challenge"])
    if view["sheet_pending"]:
        points = tuple((name, f"+{each}") for name, each in view["sheet_pending"].items())
        return Screen(Message("Points"), (Pairs(points),), corner)
    counts = tuple(
        (each["name"], "?" if each["cards"] is None else str(each["cards"]))
        for each in view["players"]
        if each["cards"] is not None or each["name"] in view["missing"]
    )
    return Screen(Message("Cards"), (Pairs(counts),), corner)
