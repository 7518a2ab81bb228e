"""A face is a home screen and what the buttons do on it. This one suits any game."""

from collections.abc import Iterable, Mapping
from functools import partial

from device.common.messages import Joined, Message
from device.games import ballots
from device.games.offers import Answer, Field, Offer
from device.games.record import merit
from device.games.views import PlayerView
from device.panel import forms
from device.panel.drawing.blocks import Pairs, Text
from device.panel.drawing.screen import Screen
from device.panel.joining import show_join_code
from device.panel.labels import CLOSE, SCORES
from device.panel.pages import Item, Key, Still
from device.panel.ui import Ui
from device.table.views import PublicView


class Face:
    """Override what you need. A face keeps no state: all that it shows is in `ui.view`."""

    def screen(self, ui: Ui) -> Screen:
        """The home screen. Its hints are added from `shortcuts`."""
        return Screen(round_title(ui.view), (Text(ui.view["headline"]), standings(ui.view)))

    def shortcuts(self, ui: Ui) -> dict[Key, Item]:
        """What Up, Down, OK and Action do at home. Back always opens the menu."""
        shortcuts: dict[Key, Item] = {"down": Item(SCORES, partial(show_scores, ui))}
        if undo := ui.offer("undo"):
            shortcuts["up"] = forms.short_item(ui, undo)
        elif ui.address() is not None:
            shortcuts["up"] = Item(Message("Join"), partial(show_join_code, ui))
        for offer in ui.offers():
            if offer.primary and forms.can_fill(offer):
                return {**shortcuts, "ok": forms.short_item(ui, offer)}
        return shortcuts

    def items(self, ui: Ui) -> list[Item]:
        """The game's rows of the menu."""
        return forms.items(ui, game_offers(ui))

    def blank(self, ui: Ui, offer: Offer, field: Field, answers: Mapping[str, Answer]) -> Field:
        """A blank as the buttons ask it, after these answers: with a better default, say."""
        return field

    def digit(self, ui: Ui, number: int) -> Item | None:
        """What a number pad's digit does at home."""
        return None

    def badge(self, ui: Ui, name: str) -> None:
        """Open the form that a badge stands for, once the table has found no move in it."""
        own = [offer for offer in game_offers(ui) if offer.player == name]
        if len(own) == 1 and own[0].fields and forms.can_fill(own[0]):
            forms.fill(ui, own[0])

    def follow(self, ui: Ui, before: PublicView) -> None:
        """Hear that this game has changed, by anyone's hand: play a sound, or open a page."""

    def tick(self, ui: Ui) -> str | None:
        """A name for this moment, such as a countdown's "3". The buzzer marks each new one."""
        return None


def game_offers(ui: Ui) -> list[Offer]:
    play = ui.snapshot.table_state.play
    offers = ui.offers(*play.game.verbs) if play else []
    if ui.snapshot.table_state.open_poll and not ui.view["ballot"]:  # the votes are the poll's
        return [offer for offer in offers if offer.verb not in ballots.VERBS]
    return offers


def round_title(view: PublicView) -> str:
    # Translators: "Round 3", or "Day 3".
    return Message("{round} {number}", round=view["round_name"], number=view["round"] or 0)


def ranked(view: PublicView) -> list[PlayerView]:
    """The leader first, and those who have left last."""
    return sorted(
        view["players"],
        key=lambda player: (player["left"], -merit(view["ranking"], player["score"])),
    )


def _listed(player: PlayerView) -> str:
    return Joined(["(", player["name"], ")"], "") if player["left"] else player["name"]


def standings(view: PublicView, players: Iterable[PlayerView] | None = None) -> Pairs:
    return Pairs(
        tuple(
            (_listed(each), str(each["score"]))
            for each in (ranked(view) if players is None else players)
        )
    )


def show_scores(ui: Ui) -> None:
    def describe() -> Screen:
        view = ui.view
        target = view.get("target")
        # Translators: the score that ends the game.
        corner = Message("to {target}", target=target) if target else round_title(view)
        return Screen(SCORES, (standings(view),), corner, {"ok": CLOSE})

    ui.open(Still(describe), ui.while_same_game())
