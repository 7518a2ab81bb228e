"""Who holds which deck: said in full before each round, and claimed with a tap each."""

from device.addons.commotion.views import commotion_view
from device.common.messages import Joined, Message
from device.games.commands import line_of
from device.games.commotion.view_types import CommotionPlayerView, CommotionView
from device.games.refusal import Refusal
from device.games.tagging import NO_DECK
from device.panel.drawing.blocks import Big, Block, Text, in_large_type
from device.panel.drawing.fonts import SMALL
from device.panel.drawing.screen import BODY, LARGE_BODY, Screen
from device.panel.faces.face import round_title
from device.panel.labels import BACK
from device.panel.pages import Key
from device.panel.tag_pages import WAITS_MS, TagPage, tag_of
from device.panel.ui import Ui
from device.tags.readers import SeatedReader, seated_readers
from hw.events import Tapped

_NO_TAGS = Message("No tags")


def _in_round(view: CommotionView) -> list[CommotionPlayerView]:
    return [each for each in view["players"] if not (each["left"] or each["waiting"])]


def has_tagged_decks(view: CommotionView) -> bool:
    return view["mode"] in {"live", "tally"} and any(each["deck"] for each in _in_round(view))


def decks_matter(ui: Ui) -> bool:
    """Not when every reader is a seat's and every deck has tags: cards then score where tapped."""
    view = commotion_view(ui.view)
    if not has_tagged_decks(view):
        return False
    seats = [each.seat for each in seated_readers(ui.rig, ui.view).values() if not each.fault]
    return not (seats and all(seats) and all(each["tagged"] for each in _in_round(view)))


def _holding(name: str, deck: str | None) -> str:
    return Message("{name}: {deck}", name=name, deck=deck or _NO_TAGS)


def _paged(lines: list[Text]) -> list[list[Block]]:
    pages: list[list[Block]] = [[]]
    for line in lines:
        heights = (each.height(BODY.width, BODY.height) for each in (*pages[-1], line))
        if pages[-1] and sum(heights) > BODY.height:
            pages.append([])
        pages[-1].append(line)
    return pages


def holder_screens(ui: Ui) -> list[Screen]:
    """As many as it takes to cut no name short."""
    view = commotion_view(ui.view)
    lines = [
        Text(ui.wording(_holding(each["name"], each["deck"])), align="left")
        for each in _in_round(view)
    ]
    pages = in_large_type(lines, LARGE_BODY.width, LARGE_BODY.height) if ui.large else _paged(lines)
    heading = Message("Pass left") if view["passing"] else Message("Decks")
    return [
        Screen(
            round_title(ui.view),
            tuple(page),
            Joined([heading, f"{number}/{len(pages)}" if len(pages) > 1 else ""]),
        )
        for number, page in enumerate(pages, 1)
    ]


def claim_decks(ui: Ui) -> None:
    view, same_game = commotion_view(ui.view), ui.while_same_game()
    moment = view["round"], view["phase"]
    ui.open(
        _Claiming(ui),
        lambda: same_game() and (ui.view["round"], ui.view["phase"]) == moment,
        for_ms=WAITS_MS * 2,
    )


class _Claiming(TagPage):
    """Each player in turn. A seat's own reader answers for that seat, out of turn too."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._answered: dict[str, str | None] = {}  # with the deck that they tapped

    def _waiting(self) -> list[CommotionPlayerView]:
        players = _in_round(commotion_view(self._ui.view))
        return [each for each in players if each["name"] not in self._answered]

    def screen(self) -> Screen:
        waiting, done = self._waiting(), len(self._answered)
        name = waiting[0]["name"] if waiting else ""
        return Screen(
            Message("Claim decks"),
            (Big(name), Text(Message("Tap any card of your deck"), SMALL)),
            f"{done + 1}/{done + len(waiting)}",
            {"back": BACK, "down": _NO_TAGS, "ok": Message("Skip")},
        )

    def press(self, key: Key, repeat: int = 0) -> None:
        if key not in {"ok", "down"} or repeat:
            super().press(key)
        elif not (waiting := self._waiting()):
            self.closed = True
        elif key == "ok":
            self._answer(waiting[0]["name"], None)
        else:
            self._claim(waiting[0], None)

    def tapped(self, event: Tapped, reader: SeatedReader) -> bool:
        ui, tag = self._ui, tag_of(self._ui.table, event)
        if tag is None or tag.deck is None or not (waiting := self._waiting()):
            return False
        own = [each for each in _in_round(commotion_view(ui.view)) if each["name"] == reader.player]
        player = (own or waiting)[0]
        for name, deck in self._answered.items():
            # A card that is tapped twice must not claim its deck for the next player too.
            if deck == tag.deck and name != player["name"]:
                taken = Message("{name} has just claimed deck {deck}.", name=name, deck=deck)
                raise Refusal("deck_claimed", taken)
        self._claim(player, tag.deck)
        return True

    def _claim(self, player: CommotionPlayerView, deck: str | None) -> None:
        ui, name = self._ui, player["name"]
        warnings: tuple[str, ...] = ()
        if deck != player["deck"]:
            reply = ui.do(line_of("deck", name, deck or NO_DECK))
            if reply.refusal is not None:
                ui.refused(reply.refusal)
                return
            warnings = tuple(reply.warnings)
        ui.play("tap")
        ui.toast(Joined(warnings) or _holding(name, deck))
        self._answer(name, deck)

    def _answer(self, name: str, deck: str | None) -> None:
        self._answered[name] = deck
        self.closed = not self._waiting()
