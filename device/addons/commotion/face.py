"""Perpetual Commotion: the round, its timer and die, the Arena, and the counts."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from math import ceil

from device.addons.commotion.arena_screen import arena
from device.addons.commotion.deck_screens import (
    claim_decks,
    decks_matter,
    has_tagged_decks,
    holder_screens,
)
from device.addons.commotion.starting import starting_value
from device.addons.commotion.views import (
    commotion_view,
)
from device.common.messages import Joined, Message, Plural, Term
from device.games.commotion.events import named_sum
from device.games.commotion.view_types import CommotionPlayerView, CommotionView
from device.games.offers import Answer, Field, Offer
from device.games.text import signed
from device.panel import forms
from device.panel.drawing.blocks import Big, Block, Die, Pairs, Text
from device.panel.drawing.fonts import HUGE, SMALL
from device.panel.drawing.screen import Screen
from device.panel.faces.face import Face, round_title, standings
from device.panel.joining import join_at_home
from device.panel.pages import Item, Key, Notice
from device.panel.ui import Ui
from device.table.views import PublicView
from device.tags.seats import player_at

_GO_SHOWN_MS = 700
_TURN_ABOUT_MS = 5000
_ROOM_BESIDE_BIG_TYPE = 4  # players
_NO_READER = Message("No reader was found. Menu, Device, Self-test says more.")


class CommotionFace(Face):
    _turns_began: tuple[object, int] = None, 0  # what the screens before Go say, and since when

    def screen(self, ui: Ui) -> Screen:
        view = commotion_view(ui.view)
        title, target = round_title(ui.view), Message("to {target}", target=view["target"])
        match view["phase"]:
            case "roll":
                rolls = Message("{name} rolls", name=view["roller"] or "")
                return Screen(title, _over_standings(ui.view, rolls), target)
            case "ready":
                return self._before_go(ui, title, target)
            case "playing":
                return self._playing(ui)
            case "stopped" if view["mode"] == "screen":
                return Screen(title, _over_standings(ui.view, Message("Paused")), _timer(ui)[0])
            case "stopped":
                return Screen(
                    title, (Big(Message("Stop!")), Text(Message("Who is Out?"))), _timer(ui)[0]
                )
        return _counting(ui)

    def _before_go(self, ui: Ui, title: str, target: str) -> Screen:
        """Where taps follow decks, the holders come first, and take turns with all the rest."""
        view = commotion_view(ui.view)
        # The last sentence is on the holders, who get screens of their own if they matter.
        to_do = view["before_go"][:-1] if has_tagged_decks(view) else view["before_go"]
        usual = partial(_ready, ui, title, target, Joined(to_do))
        if not decks_matter(ui):
            return usual(ui.clock() // _TURN_ABOUT_MS)
        holders = holder_screens(ui)
        if self._turns_began[0] != (said := (ui.view["game_id"], holders)):
            self._turns_began = said, ui.clock()
        turn, shown_ms = divmod(ui.clock() - self._turns_began[1], _TURN_ABOUT_MS)
        lap, at = divmod(turn, len(holders) + 1)
        return replace([*holders, usual(lap)][at], refresh_ms=_TURN_ABOUT_MS - shown_ms)

    def _playing(self, ui: Ui) -> Screen:
        view = commotion_view(ui.view)
        title, effect = round_title(ui.view), view["die_effect"] or ""
        if view["go_at"] is not None and (count := self.tick(ui)) is not None:
            left = view["go_at"] - ui.table.now()
            again = left % 1000 + 1 if left > 0 else _GO_SHOWN_MS + left
            return Screen(title, (Text(count, HUGE),), effect, refresh_ms=again)
        timer, again = _timer(ui)
        if view["mode"] in {"count", "tally"}:
            return Screen(title, _over_standings(ui.view, timer), effect, refresh_ms=again)
        body = arena(view)
        if view["mode"] == "live" and not view["taps"] and not ui.rig.has_reader:
            body = (Text(_NO_READER),)
        elif view["stuck"] or not view["arena"]:
            body = (Text(view["headline"]),)
        if effect:
            return Screen(Joined([title, timer]), body, effect, refresh_ms=again)
        return Screen(title, body, timer, refresh_ms=again)

    def tick(self, ui: Ui) -> str | None:
        go_at = commotion_view(ui.view)["go_at"]
        if go_at is None or (left := go_at - ui.table.now()) <= -_GO_SHOWN_MS:
            return None
        return str(ceil(left / 1000)) if left > 0 else Message("Go!")

    def shortcuts(self, ui: Ui) -> dict[Key, Item]:
        shortcuts, view = super().shortcuts(ui), commotion_view(ui.view)
        on_screen = view["mode"] == "screen"
        if view["phase"] == "ready" and decks_matter(ui):
            # Translators: say which deck is yours, by tapping a card of it.
            shortcuts["down"] = Item(Message("Claim"), partial(claim_decks, ui))
        match view["phase"]:
            case "roll":
                shortcuts["action"] = shortcuts["ok"]
                # Translators: short for "Enter a real die".
                shortcuts["down"] = forms.item(ui, ui.offers("roll")[-1], Message("Real"))
            case "ready" if ui.offer("out") and not ui.blind:
                shortcuts["action"] = Item(Message("Out"), partial(_ask_who_is_out, ui))
            case "ready":
                shortcuts["action"] = shortcuts["ok"]
            case "playing":
                # OK accepts a refused card. If it also meant Stop, a late press would stop play.
                shortcuts.pop("ok", None)
                stop = partial(ui.send, "stop", sound=None)
                shortcuts["action"] = Item(
                    Message("Pause") if on_screen else Message("Stop"), stop, urgent=True
                )
                if ui.blind and view["mode"] == "live":
                    shortcuts["ok"] = Item(Message("Accept"), partial(ui.send, "insist"))
            case "stopped" if ui.blind:
                shortcuts["ok"] = Item(Message("Go"), partial(ui.send, "go", sound=None))
            case "stopped" if not on_screen:
                shortcuts["ok"] = Item(Message("Who"), partial(_ask_who_is_out, ui))
            case "counting" if view["missing"]:
                shortcuts["ok"] = Item(Message("Count"), partial(_next_count, ui))
        return shortcuts

    def digit(self, ui: Ui, number: int) -> Item | None:
        """As that seat's button would, it stops the round and says who is Out."""
        name = player_at(ui.view["players"], number)
        if ui.view["phase"] not in {"playing", "stopped"} or name is None:
            return None
        own = (each for each in ui.offers("out") if each.player == name)
        return next((forms.item(ui, each, then=partial(_first_count, ui)) for each in own), None)

    def blank(self, ui: Ui, offer: Offer, field: Field, answers: Mapping[str, Answer]) -> Field:
        play = ui.snapshot.table_state.play
        if play is None or offer.verb not in {"count", "feeders", "correct", "handicap"}:
            return field
        start = starting_value(play.state, play.names, offer, field, answers)
        return field if start is None else replace(field, default=start)

    def items(self, ui: Ui) -> list[Item]:
        rows = super().items(ui)
        # During play, it would take the other players' cards for claims.
        if ui.offer("deck") and ui.rig.has_reader and ui.view["phase"] != "playing":
            rows.append(Item(Message("Claim decks by tapping"), partial(claim_decks, ui)))
        if last := commotion_view(ui.view)["last_round"]:
            lines = (
                named_sum(each["name"], each["sheet_points"], each["sheet_working"])
                for each in last["lines"]
            )
            sums = Notice(Message("Round {number}", number=last["number"]), Joined(lines, "\n"))
            rows.append(Item(Message("Last round's sums"), partial(ui.open, sums)))
        return rows

    def follow(self, ui: Ui, before: PublicView) -> None:
        view = commotion_view(ui.view)
        if view["phase"] == before["phase"]:
            return
        if view["phase"] == "playing" and view["go_at"] is None:
            ui.play("go")
        elif view["phase"] == "stopped":
            ui.play("alert")
            if view["mode"] != "screen" and before["phase"] == "playing":
                _ask_who_is_out(ui)
        elif view["mode"] == "screen" and view["round"] > commotion_view(before)["round"]:
            ui.play("alert")
            ui.toast(ui.view["news"][-1]["text"])


def _ask_who_is_out(ui: Ui) -> None:
    title = (
        Message("Stop! Who is Out?") if ui.view["phase"] == "stopped" else Message("Who is Out?")
    )
    others = ("stall", "go") if ui.view["phase"] == "stopped" else ("stall",)
    then = partial(_first_count, ui)
    forms.ask_who(ui, title, "out", others, applies=ui.while_unchanged(), then=then)


def _first_count(ui: Ui) -> None:
    """Straight on to the numbers, unless cards are to be tapped first."""
    if commotion_view(ui.view)["mode"] != "tally":
        _next_count(ui)
        if page := ui.page:
            page.passing = True  # nobody asked for it, so a badge may still open another count


def _next_count(ui: Ui) -> None:
    """One missing count after another, each dropped if it comes in from a phone first."""
    missing = commotion_view(ui.view)["missing"]
    for offer in ui.offers("count", "feeders"):
        if offer.player in missing:
            applies = partial(_is_missing, ui, offer.player)
            forms.fill(ui, offer, then=partial(_next_count, ui), applies=applies)
            return
    if missing:
        ui.toast(
            Message("Tap {name}'s Arena cards, or type the count from the menu", name=missing[0])
        )


def _is_missing(ui: Ui, name: str | None) -> bool:
    return name in commotion_view(ui.view)["missing"]


def _ready(ui: Ui, title: str, target: str, to_do: str, turn: int) -> Screen:
    view = commotion_view(ui.view)
    if view["die"] is not None:
        effect = Text(view["die_effect"] or "", most=16 if to_do else 20)
        beside = (effect, Text(to_do or _who_starts(view), SMALL))
        return Screen(title, (Die(view["die"], beside),), target)
    if view["round"] == 1 and ui.address() is not None:
        # The QR code stays, and the words beside it take turns.
        joining, is_due = join_at_home(ui, title), turn % 2
        return replace(joining, body=(Text(to_do, SMALL),)) if to_do and is_due else joining
    if to_do:
        return Screen(title, (Text(to_do, most=20), standings(ui.view)), target)
    return Screen(title, _over_standings(ui.view, Message("Ready?")), target)


def _over_standings(view: PublicView, text: str) -> tuple[Block, ...]:
    few = len(view["players"]) <= _ROOM_BESIDE_BIG_TYPE
    return (Big(text) if few else Text(text, most=10), standings(view))


def _who_starts(view: CommotionView) -> str:
    return Message("{name} says Go", name=view["starter"]) if view["starter"] else Message("Ready?")


def _timer(ui: Ui) -> tuple[str, int]:
    """As minutes and seconds, with the milliseconds until that changes."""
    timer = ui.view["timer"]
    if timer is None:
        return "0:00", 1000
    end = ui.table.now() if timer["until"] is None else timer["until"]
    seconds, rest = divmod(max(0, end - timer["since"]), 1000)
    return f"{seconds // 60}:{seconds % 60:02}", 1000 - rest


def _counting(ui: Ui) -> Screen:
    view = commotion_view(ui.view)
    players = [each for each in view["players"] if each["count"]]
    tally = view["mode"] == "tally"
    title = (
        Message("{name} is Out", name=view["caller"])
        if view["caller"]
        else Message("Nobody is Out")
    )
    all_in = Term("needs checking", "Check") if view["doubts"] else Message("All in")
    missing = len(view["missing"])
    # Translators: how many players' counts are still to be entered.
    corner = Plural("{count} to go", "{count} to go", missing) if missing else all_in
    if tally and not view["taps"] and missing == len(players):
        prompt = Message("Tap the Arena cards, in any order") if ui.rig.has_reader else _NO_READER
        return Screen(title, (Text(prompt),), corner)
    roomy = len(players) <= _ROOM_BESIDE_BIG_TYPE
    counts = Pairs(tuple((each["name"], _count(each, roomy)) for each in players))
    if tally and view["taps"]:
        corner = Plural("{count} tapped", "{count} tapped", view["taps"])
    return Screen(title, (counts,), corner)


def _count(player: CommotionPlayerView, roomy: bool) -> str:
    """Arena cards/Feeders, with a question mark for what is missing, and the points."""
    given = "/".join(
        "?" if each is None else str(each) for each in (player["arena"], player["feeders"])
    )
    if (points := player["sheet_points"]) is None:
        return given
    return f"{given} {signed(points):>4}" if roomy else signed(points)
