"""What a tag on the reader does."""

from device.games.commands import line_of, parse
from device.games.refusal import Refusal
from device.store.tags import Tag
from device.table.work import Work
from device.tags import badges, enrolling
from device.tags.enrolment import load
from device.tags.meanings import describe
from device.tags.uids import require_fixed

# Refused for the moment rather than the card, so whoever tapped may be asking whose it is.
_UNTIMELY = {"not_started", "not_ended", "roll_first", "game_over"}


def tap(work: Work, uid: str) -> None:
    tag, enrolment = work.store.tags.get(uid), load(work.store)
    if enrolment is not None and not (enrolment.steps and _steers_enrolment(tag)):
        enrolling.take(work, enrolment, uid)
    elif tag is None:
        require_fixed(uid)
        raise Refusal("unknown_tag", f"Tag {uid} is not enrolled. Enrol it, or import a tag file.")
    elif tag.deck is not None:
        _card(work, tag, tag.deck)
    elif tag.player is not None:
        badges.tap_badge(work, tag.player)
    elif tag.command is not None:
        badges.tap_command(work, tag.command)
    elif tag.library_card is not None:
        _library_card(work, tag, tag.library_card)


def _steers_enrolment(tag: Tag | None) -> bool:
    return tag is not None and tag.command is not None and parse(tag.command).verb == "enrol"


def _card(work: Work, tag: Tag, deck: str) -> None:
    what = f"That is {describe(tag)}."
    if not _is_playing(work, "commotion"):
        work.said.append(what)
        return
    try:
        work.run(line_of("place", deck, *filter(None, [tag.card]), f"id={tag.uid}"))
    except Refusal as refusal:
        if refusal.code in _UNTIMELY:
            raise Refusal(refusal.code, f"{what} {refusal.message}") from None
        if refusal.code != "wrong_mode":
            raise
        work.said.append(what)


def _library_card(work: Work, tag: Tag, key: str) -> None:
    if _is_playing(work, "perexod"):
        work.run(line_of("card", key))
    else:
        work.said.append(f"That is {describe(tag)}.")


def _is_playing(work: Work, game: str) -> bool:
    return work.sitting.play is not None and work.sitting.play.game.name == game
