"""What taps, back, skip and done do to an enrolment, an audit or identifying tags."""

from dataclasses import replace

from device.common.messages import Joined, Message, Plural
from device.games.refusal import Refusal
from device.store.store import Store
from device.table.work import Work
from device.tags.decks import completeness, count_cards, is_for_tallies, name_cards, untagged_cards
from device.tags.enrolment import Enrolment, load, save
from device.tags.kinds import DECK
from device.tags.meanings import describe, identified, require_room
from device.tags.uids import require_fixed

_HOW_TO_STOP = "`enrol done` stops."


def current(work: Work) -> Enrolment:
    if (enrolment := load(work.store)) is None:
        raise Refusal(
            "not_enrolling",
            Message("Nothing is being enrolled.", hint="Start with: enrol deck NAME"),
        )
    return enrolment


def move_to(work: Work, enrolment: Enrolment) -> None:
    """Store the next state and ask for the next tag, or finish if none is wanted."""
    complete = enrolment.kind == "audit" and not enrolment.missing
    if complete or (enrolment.steps and len(enrolment.taps) == len(enrolment.steps)):
        finish(work, enrolment)
        return
    save(work.store, replace(enrolment, problem=""))
    work.changed()
    work.said += filter(None, [enrolment.note, _asking(enrolment)])


def note_problem(work: Work, sentence: str) -> None:
    """The reader has no reply to put a refusal in, so every screen that is enrolling shows it."""
    if (enrolment := load(work.store)) is not None and enrolment.problem != sentence:
        save(work.store, replace(enrolment, problem=sentence))
        work.changed()


def finish(work: Work, enrolment: Enrolment) -> None:
    save(work.store, None)
    freed = _free_unseen(work.store, enrolment)
    work.announce_chore("tags", Joined([freed, _outcome(work.store, enrolment)]))


def _free_unseen(store: Store, audit: Enrolment) -> str | None:
    """Once an audit has seen a whole deck, any other tag of it is that of a replaced card."""
    if audit.kind != "audit" or audit.deck is None or audit.missing:
        return None
    unseen = [tag for tag in store.tags.of_deck(audit.deck) if tag.uid not in audit.taps]
    for tag in unseen:
        store.tags.remove(tag.uid)
    if not unseen:
        return None
    return Plural(
        "Freed {count} tag that the audit did not see.",
        "Freed {count} tags that the audit did not see.",
        len(unseen),
    )


def audit(store: Store, deck: str, taps: tuple[str | None, ...] = (), note: str = "") -> Enrolment:
    tags = store.tags.of_deck(deck)
    seen = [tag for tag in tags if tag.uid in taps]
    missing = [""] * (len(DECK.cards) - len(seen)) if is_for_tallies(tags) else untagged_cards(seen)
    title = Message("Audit {deck}", deck=deck)
    return Enrolment("audit", title, deck, taps=taps, note=note, missing=tuple(missing))


def take_tap(work: Work, enrolment: Enrolment, uid: str) -> None:
    tags = work.store.tags
    known = tags.get(uid)
    if enrolment.kind == "identify":
        note = identified(known) if known else Message("{uid} is not enrolled.", uid=uid)
        move_to(work, replace(enrolment, taps=(uid,), note=note))
    elif enrolment.kind == "audit":
        if known is None or known.deck is None or known.deck != enrolment.deck:
            what = describe(known) if known else Message("a tag that is not enrolled")
            raise Refusal("stray_card", Message("That is {tag}. Put it aside.", tag=what))
        taps = tuple(dict.fromkeys([*enrolment.taps, uid]))
        note = (
            Message("Found {card}.", card=DECK.label(known.card))
            if known.card
            else Message("Found a card.")
        )
        move_to(work, audit(work.store, known.deck, taps, note))
    else:
        require_fixed(uid)
        step = enrolment.step
        if known is not None and uid != step.replaces:
            raise Refusal(
                "duplicate_tag",
                Message("That tag is already {tag}. Use another.", tag=describe(known)),
            )
        if step.replaces is not None and tags.get(step.replaces) == replace(
            step.meaning, uid=step.replaces
        ):
            tags.remove(step.replaces)
        tags.put(replace(step.meaning, uid=uid))
        require_room(work.store)
        if step.meaning.kind == "badge":
            work.reload()
        what = step.prompt if enrolment.kind == "library" else describe(step.meaning)
        note = Message("Enrolled {tag}.", tag=what)
        move_to(work, replace(enrolment, taps=(*enrolment.taps, uid), note=note))


def skip(work: Work, enrolment: Enrolment) -> None:
    if not enrolment.steps or enrolment.kind == "tally":
        raise Refusal(
            "nothing_to_skip", Message("Any order will do here.", hint="`enrol done` finishes.")
        )
    note = Message("Skipped {tag}.", tag=enrolment.step.prompt)
    move_to(work, replace(enrolment, taps=(*enrolment.taps, None), note=note))


def back(work: Work, enrolment: Enrolment) -> None:
    if not enrolment.steps or not enrolment.taps:
        raise Refusal(
            "nothing_to_take_back", Message("There is no step to go back to.", hint=_HOW_TO_STOP)
        )
    earlier = replace(enrolment, taps=enrolment.taps[:-1], note=Message("Went back one."))
    if (uid := enrolment.taps[-1]) is not None:
        work.store.tags.remove(uid)
        if (lost := earlier.step.replaces) is not None:
            work.store.tags.put(replace(earlier.step.meaning, uid=lost))
        if earlier.step.meaning.kind == "badge":
            work.reload()
    move_to(work, earlier)


def _asking(enrolment: Enrolment) -> str:
    view = enrolment.view()
    done, total = view["done"], view["total"] or 0
    if enrolment.kind == "identify":
        return Message("Tap any tag to see what it is.", hint=_HOW_TO_STOP)
    if enrolment.kind == "audit":
        return Message(
            "Tap each card of deck {deck} ({done} of {total} found).",
            deck=enrolment.deck or "",
            done=done,
            total=total,
        )
    return Message(
        "Tap the tag for: {tag} ({number} of {total}).",
        tag=view["prompt"],
        number=done + 1,
        total=total,
    )


def _outcome(store: Store, enrolment: Enrolment) -> str:
    deck, missing = enrolment.deck, list(enrolment.missing)
    if enrolment.kind == "identify":
        return Message("Finished identifying tags.")
    if enrolment.kind == "audit" and deck is not None:
        if not missing:
            return completeness(deck, store.tags.of_deck(deck))
        named = (
            name_cards(missing, most=len(DECK.cards)) if all(missing) else count_cards(len(missing))
        )
        return Message("Deck {deck} is missing {cards}.", deck=deck, cards=named)
    count = sum(uid is not None for uid in enrolment.taps)
    summary = Plural("Enrolled {count} tag.", "Enrolled {count} tags.", count)
    if deck is None or not (tags := store.tags.of_deck(deck)):
        return summary
    return Joined([summary, completeness(deck, tags)])
