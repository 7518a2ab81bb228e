"""What taps, back, skip and done do to an enrolment, an audit or a spell of identifying."""

from dataclasses import replace

from device.games.refusal import Refusal
from device.games.text import plural
from device.store.store import Store
from device.table.work import Work
from device.tags.enrolment import Enrolment, load, save
from device.tags.kinds import DECK
from device.tags.meanings import (
    condition,
    describe,
    is_for_tallies,
    lacking,
    name_cards,
    require_room,
)
from device.tags.uids import require_fixed


def current(work: Work) -> Enrolment:
    if (enrolment := load(work.store)) is None:
        raise Refusal("not_enrolling", "Nothing is being enrolled. Start with: enrol deck NAME")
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
    work.announce("tags", " ".join([*freed, _outcome(work.store, enrolment)]))


def _free_unseen(store: Store, audit: Enrolment) -> list[str]:
    """Once an audit has seen a whole deck, any other tag of it is that of a replaced card."""
    if audit.kind != "audit" or audit.deck is None or audit.missing:
        return []
    unseen = [tag for tag in store.tags.of_deck(audit.deck) if tag.uid not in audit.taps]
    for tag in unseen:
        store.tags.remove(tag.uid)
    return [f"Freed {plural(len(unseen), 'tag')} that the audit did not see."] if unseen else []


def audit(store: Store, deck: str, taps: tuple[str | None, ...] = (), note: str = "") -> Enrolment:
    tags = store.tags.of_deck(deck)
    seen = [tag for tag in tags if tag.uid in taps]
    missing = [""] * (len(DECK.cards) - len(seen)) if is_for_tallies(tags) else lacking(seen)
    return Enrolment("audit", f"Audit {deck}", deck, taps=taps, note=note, missing=tuple(missing))


def take(work: Work, enrolment: Enrolment, uid: str) -> None:
    tags = work.store.tags
    known = tags.get(uid)
    if enrolment.kind == "identify":
        note = f"That is {describe(known)}." if known else f"{uid} is not enrolled."
        move_to(work, replace(enrolment, taps=(uid,), note=note))
    elif enrolment.kind == "audit":
        if known is None or known.deck is None or known.deck != enrolment.deck:
            what = describe(known) if known else "a tag that is not enrolled"
            raise Refusal("stray_card", f"That is {what}. Put it aside.")
        taps = tuple(dict.fromkeys([*enrolment.taps, uid]))
        move_to(work, audit(work.store, known.deck, taps, f"Found {known.card or 'a card'}."))
    else:
        require_fixed(uid)
        step = enrolment.step
        if known is not None and uid != step.replaces:
            raise Refusal("duplicate_tag", f"That tag is already {describe(known)}. Use another.")
        if step.replaces is not None and tags.get(step.replaces) == replace(
            step.meaning, uid=step.replaces
        ):
            tags.remove(step.replaces)
        tags.put(replace(step.meaning, uid=uid))
        require_room(work.store)
        if step.meaning.kind == "badge":
            work.reload()
        note = f"Enrolled {step.prompt if enrolment.kind == 'library' else describe(step.meaning)}."
        move_to(work, replace(enrolment, taps=(*enrolment.taps, uid), note=note))


def skip(work: Work, enrolment: Enrolment) -> None:
    if not enrolment.steps or enrolment.kind == "tally":
        raise Refusal("nothing_to_skip", "Any order will do here. `enrol done` finishes.")
    note = f"Skipped {enrolment.step.prompt}."
    move_to(work, replace(enrolment, taps=(*enrolment.taps, None), note=note))


def back(work: Work, enrolment: Enrolment) -> None:
    if not enrolment.steps or not enrolment.taps:
        raise Refusal("nothing_to_take_back", "There is no step to go back to. `enrol done` stops.")
    earlier = replace(enrolment, taps=enrolment.taps[:-1], note="Went back one.")
    if (uid := enrolment.taps[-1]) is not None:
        work.store.tags.remove(uid)
        if (lost := earlier.step.replaces) is not None:
            work.store.tags.put(replace(earlier.step.meaning, uid=lost))
    move_to(work, earlier)


def _asking(enrolment: Enrolment) -> str:
    view = enrolment.view()
    if enrolment.kind == "identify":
        return "Tap any tag to see what it is. `enrol done` stops."
    if enrolment.kind == "audit":
        return f"Tap each card of deck {enrolment.deck} ({view['done']} of {view['total']} found)."
    return f"Tap the tag for: {view['prompt']} ({view['done'] + 1} of {view['total']})."


def _outcome(store: Store, enrolment: Enrolment) -> str:
    deck, missing = enrolment.deck, list(enrolment.missing)
    if enrolment.kind == "identify":
        return "Finished identifying tags."
    if enrolment.kind == "audit" and deck is not None:
        if not missing:
            return condition(deck, store.tags.of_deck(deck))
        named = (
            name_cards(missing, most=len(DECK.cards))
            if all(missing)
            else plural(len(missing), "card")
        )
        return f"Deck {deck} is missing {named}."
    summary = f"Enrolled {plural(sum(uid is not None for uid in enrolment.taps), 'tag')}."
    if deck is None or not (tags := store.tags.of_deck(deck)):
        return summary
    return f"{summary} {condition(deck, tags)}"
