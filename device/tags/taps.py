"""What a tag on the reader does."""

from device.common.messages import Joined, Message
from device.games.commands import parse
from device.games.protocol import AnyGame
from device.games.refusal import Refusal
from device.store.tags import Tag
from device.table.work import Work
from device.tags import badges, enrolling
from device.tags.enrolment import load
from device.tags.kinds import DECK, DECK_GAME, LIBRARY, LIBRARY_GAME
from device.tags.meanings import identified
from device.tags.seats import nobody_in, player_in
from device.tags.uids import require_fixed


def tap(work: Work, uid: str, seat: int | None = None) -> None:
    """With `seat`, on the reader that is that seat's."""
    tag, enrolment = work.store.tags.get(uid), load(work.store)
    if enrolment is not None and not (enrolment.steps and _steers_enrolment(tag)):
        enrolling.take_tap(work, enrolment, uid)
    elif tag is None:
        require_fixed(uid)
        raise Refusal(
            "unknown_tag",
            Message("Tag {uid} is not enrolled. Enrol it, or import a tag file.", uid=uid),
        )
    elif tag.deck is not None:
        _card(work, tag, tag.deck, seat)
    elif tag.player is not None:
        badges.tap_badge(work, tag.player)
    elif tag.command is not None:
        if seat is None or not badges.tap_own_command(work, tag.command, seat):
            badges.tap_command(work, tag.command)
    elif tag.library_card is not None:
        _library_card(work, tag, tag.library_card)


def _steers_enrolment(tag: Tag | None) -> bool:
    return tag is not None and tag.command is not None and parse(tag.command).verb == "enrol"


def _card(work: Work, tag: Tag, deck: str, seat: int | None) -> None:
    what = identified(tag)
    if not _is_playing(work, DECK_GAME):
        work.said.append(what)
        return
    line = DECK.line(deck, tag.card, tag.uid)
    if seat is not None and DECK.played_by:
        if (name := player_in(work, seat)) is None:
            raise nobody_in(seat)
        line = f"{line} {DECK.played_by(name)}"
    try:
        work.run(line)
    except Refusal as refusal:
        is_claim = seat is None and refusal.code in DECK.untimely | DECK.unheld
        if is_claim and DECK.claim and (name := badges.take_badge(work)):
            work.run(DECK.claim(name, deck))
            return
        if refusal.code in DECK.untimely:
            raise Refusal(refusal.code, Joined([what, refusal.message])) from None
        if refusal.code not in DECK.unused:
            raise
        work.said.append(what)


def _library_card(work: Work, tag: Tag, key: str) -> None:
    if _is_playing(work, LIBRARY_GAME):
        work.run(LIBRARY.line(key))
    else:
        work.said.append(identified(tag))


def _is_playing(work: Work, game: AnyGame) -> bool:
    return work.table_state.play is not None and work.table_state.play.game is game
