"""A run of taps that goes to the tags rather than the game. It is stored after every step."""

from dataclasses import asdict, dataclass
from typing import Literal

from device.common.messages import Message, from_stored, to_stored
from device.store.store import Store
from device.store.tags import Tag
from device.table.views import EnrolmentView

Kind = Literal["deck", "tally", "card", "badge", "command", "library", "audit", "identify"]

_KEY = "enrolment"
_TEXTS = ("title", "note", "problem")


@dataclass(frozen=True)
class Step:
    """One tag to ask for."""

    prompt: str
    meaning: Tag  # with no UID yet
    replaces: str | None = None  # the UID of the lost tag that it takes over from


@dataclass(frozen=True)
class Enrolment:
    kind: Kind
    title: str
    deck: str | None = None
    steps: tuple[Step, ...] = ()  # none in an audit, or while identifying
    taps: tuple[str | None, ...] = ()  # the UIDs so far; None for a step that was skipped
    before: int = 0  # cards of the deck that were enrolled already
    note: str = ""  # what the last tap or command did
    problem: str = ""  # why the reader's last tap was not taken
    missing: tuple[str, ...] = ()  # an audit's cards not seen yet; "" for a tally-only one

    @property
    def step(self) -> Step:
        return self.steps[len(self.taps)]

    def view(self) -> EnrolmentView:
        done, total = self.before + len(self.taps), None
        prompt: str = Message("Any tag")
        if self.kind == "audit":
            total, prompt = done + len(self.missing), Message("Any card")
        elif self.steps:
            total, prompt = self.before + len(self.steps), self.step.prompt
        return {
            "kind": self.kind,
            "title": self.title,
            "deck": self.deck,
            "prompt": prompt,
            "card": self.step.meaning.card if self.steps else None,
            "done": done,
            "total": total,
            "tapped": len(self.taps),
            "note": self.note,
            "problem": self.problem,
            "missing": [card for card in self.missing if card],
        }


def load(store: Store) -> Enrolment | None:
    if (stored := store.meta.get(_KEY)) is None:
        return None
    steps = tuple(
        Step(from_stored(step["prompt"]), Tag(**step["meaning"]), step.get("replaces"))
        for step in stored["steps"]
    )
    lists = {name: tuple(stored[name]) for name in ("taps", "missing")}
    texts = {name: from_stored(stored.get(name, "")) for name in _TEXTS}
    return Enrolment(**{**stored, **lists, **texts, "steps": steps})


def save(store: Store, enrolment: Enrolment | None) -> None:
    stored = None
    if enrolment is not None:
        stored = asdict(enrolment)
        stored |= {name: to_stored(stored[name]) for name in _TEXTS}
        for step in stored["steps"]:
            step["prompt"] = to_stored(step["prompt"])
    store.meta.put(_KEY, stored)
