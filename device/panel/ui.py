"""What pages and faces work with: the table as it was last seen, the open pages, the buzzer."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import TYPE_CHECKING

from device.common.messages import Joined, Message
from device.common.wording import Wording
from device.games.offers import Offer
from device.games.players import PANEL, Actor
from device.games.refusal import Refusal
from device.panel.drawing.canvas import BEAT_MS
from device.panel.drawing.roster import Roster, roster_of
from device.panel.drawing.screen import TOAST_LINES_OVER_A_SCREEN, beats_to_read, toast_lines
from device.panel.labels import CLOSE
from device.panel.pages import Item, Notice, Page
from device.table.snapshot import Reply
from device.table.table import Table
from device.table.views import PublicView
from hw.rig import Rig

if TYPE_CHECKING:
    from device.panel.faces.face import Face

REFUSAL_MS = 4000
_TOAST_MS = 3000
_NOT_DONE = Message("Not done")


class Ui:
    """It lives on the panel's thread. `clock` times what only the panel shows, in milliseconds."""

    def __init__(
        self,
        table: Table,
        rig: Rig,
        address: Callable[[], str | None],
        clock: Callable[[], int],
        faces: Mapping[str, "Face"],
        wording: Wording | None = None,
    ) -> None:
        self.table = table
        self.rig = rig
        self.address = address
        self.clock = clock
        self.faces = faces  # by game
        self._wording = wording
        self.snapshot = table.snapshot
        self.tool: Page | None = None  # between the home screen and the pages: see `tools.front`
        self.has_number_pad = False  # one has been typed on
        self.toasted_at = 0
        self.sent_at = 0  # the seq of the last change that was made from here
        self._pages: list[tuple[Page, Callable[[], bool], int | None]] = []
        self._toast = "", 0
        self._beeped_at: tuple[int, int] | None = None

    @property
    def view(self) -> PublicView:
        return self.snapshot.public

    @property
    def wording(self) -> Wording:
        return self._wording or self.snapshot.wording

    @property
    def large(self) -> bool:
        return self.view["device"]["large"] == "on"

    @property
    def roster(self) -> Roster:
        seated = tuple(each["name"] for each in self.view["players"])
        return roster_of(seated, self.snapshot.table_state.lobby.known)

    @property
    def blind(self) -> bool:
        """With no OLED no page opens, so nobody is led through a menu that they cannot see."""
        return not self.rig.has_worked("display")

    def offers(self, *verbs: str) -> list[Offer]:
        """What the panel may do now: all of it, or with these verbs."""
        return [each for each in self.snapshot.offers(PANEL) if not verbs or each.verb in verbs]

    def offer(self, *verbs: str) -> Offer | None:
        return next(iter(self.offers(*verbs)), None)

    def do(self, line: str, actor: Actor = PANEL, *, seen: int | None = None) -> Reply:
        """Give a command, and leave it to the caller to say how it went."""
        reply = self.table.do(line, actor, seen=seen)
        self.snapshot = reply.snapshot
        if reply.ok:
            self.sent_at = reply.snapshot.seq
        return reply

    def send(
        self,
        line: str,
        *,
        seen: int | None = None,
        sound: str | None = "ok",
        agreed: Collection[str] = (),
        then: Callable[[], object] | None = None,
        again: Callable[[], object] | None = None,
    ) -> Reply:
        """Give a command. Accepted, it closes every page; a refusal or a warning is shown.

        `agreed` is the warnings that were read before saying yes, which are not shown again.
        `then` follows success, once any warning has been accepted. `again` asks for the command's
        answers once more, after a warning has led to its being undone.
        """
        before = self._moment()
        reply = self.do(line, seen=self.snapshot.seq if seen is None else seen)
        if reply.refusal is not None:
            self.refused(reply.refusal)
            return reply
        self.home()
        if sound:
            self.play(sound)
        if warnings := [each for each in reply.warnings if each not in agreed]:
            self._query(Joined(warnings), before, then, again)
        elif then:
            then()
        return reply

    def _query(
        self,
        warning: str,
        before: tuple[int, int],
        then: Callable[[], object] | None,
        again: Callable[[], object] | None,
    ) -> None:
        """OK keeps the move. Back takes it back, for as long as it is the last one."""
        after, seq = self._moment(), self.snapshot.seq
        was_a_move = after != before and after[0] == before[0] and self.offer("undo") is not None
        label = Message("Change") if again else Message("Undo")
        undo = Item(label, partial(self.send, "undo", seen=seq, sound=None, then=again))

        def otherwise() -> Item:
            is_last = was_a_move and self._moment() == after
            return undo if is_last else Item(CLOSE, lambda: None)

        def go_on() -> None:
            if then and self._moment()[0] == after[0]:
                then()

        keep = Item(Message("Keep"), go_on)
        title = Message("Saved, but check")
        self.open(Notice(title, warning, keep, passing=True, otherwise=otherwise))

    def refused(
        self, refusal: Refusal, title: str = _NOT_DONE, *, for_ms: int | None = None
    ) -> None:
        """A low beep and the reason. Where a keeper may insist, OK does."""
        insist = None
        if refusal.remedy is not None:
            # Not `insist` itself, which by then may mean a move refused on some phone.
            insist = Item(
                Message("Accept") if self.large else Message("Accept it anyway"),
                partial(self.send, refusal.remedy, seen=self.snapshot.seq),
            )
        self.play("error")
        self.open(Notice(title, refusal.message, insist, passing=True), for_ms=for_ms)

    def ask_by_beep(self) -> bool:
        """With no OLED a low beep is the question. True if it was asked since the last move."""
        asked, self._beeped_at = self._beeped_at == self._moment(), self._moment()
        if not asked:
            self.play("error")
        return asked

    def play(self, sound: str) -> None:
        if self.view["device"]["sound"] == "on":
            self.rig.buzzer.play(sound)

    def complain(self, sentence: str) -> None:
        self.play("error")
        self.toast(sentence)

    def toast(self, text: str) -> None:
        """Cover the header with a sentence for a moment. Two short lines fit."""
        reading = BEAT_MS * beats_to_read(self._large_lines(text))
        self.toasted_at = self.clock()
        self._toast = text, self.toasted_at + max(_TOAST_MS, reading)

    def _large_lines(self, toast: str) -> list[str]:
        return toast_lines(self.roster.wording(self.wording)(toast)) if toast and self.large else []

    @property
    def is_behind_a_toast(self) -> bool:
        return len(self._large_lines(self.toasted)) > TOAST_LINES_OVER_A_SCREEN and not self.blind

    @property
    def toasted(self) -> str:
        text, until = self._toast
        return text if self.clock() < until else ""

    def open(
        self, page: Page, applies: Callable[[], bool] = lambda: True, *, for_ms: int | None = None
    ) -> None:
        """Once `applies` is false, the page is dropped with all that were opened from it."""
        page.closed, page.complain = False, self.complain
        if not self.blind:
            self._pages.append((page, applies, None if for_ms is None else self.clock() + for_ms))

    def home(self) -> None:
        self._pages.clear()

    def dismiss(self) -> None:
        """Take away the pages that only tell something."""
        self._pages = [each for each in self._pages if not each[0].passing]

    @property
    def page(self) -> Page | None:
        """The page on top, or None at home."""
        now = self.clock()
        kept: list[tuple[Page, Callable[[], bool], int | None]] = []
        overtaken = False
        for page, applies, until in self._pages:
            if page.closed or (until is not None and now >= until):
                continue
            if not applies():
                overtaken |= not page.passing
            elif page.passing or not overtaken:
                kept.append((page, applies, until))
        self._pages = kept
        if not kept:
            return None
        top = kept[-1][0]
        top.wording = self.roster.wording(self.wording)
        top.large, top.numbered = self.large, self.has_number_pad
        return top

    @property
    def next_expiry(self) -> int | None:
        """When a toast or a page next goes by itself."""
        times = [self._toast[1], *(until or 0 for _, _, until in self._pages)]
        return min((each for each in times if each > self.clock()), default=None)

    def while_unchanged(self) -> Callable[[], bool]:
        """For `open`: until the game next moves."""
        moment = self._moment()
        return lambda: self._moment() == moment

    def while_same_game(self) -> Callable[[], bool]:
        opened = self.snapshot.table_state.opened
        return lambda: self.snapshot.table_state.opened == opened

    def _moment(self) -> tuple[int, int]:
        table_state = self.snapshot.table_state
        return table_state.opened, table_state.play.last_seq if table_state.play else 0
