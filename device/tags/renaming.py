"""A player's new name, on command cards and in whatever is waiting for a tag."""

from dataclasses import replace

from device.store.store import Store
from device.store.tags import Tag
from device.table.renaming import Renaming
from device.tags import badges, enrolment


def follow_rename(store: Store, renaming: Renaming) -> None:
    """An enrolled badge needs nothing, since it holds its player's id."""
    for tag in store.tags.all():
        if tag.command is not None and (card := _renamed(tag, renaming)) != tag:
            store.tags.put(card)
    if (under_way := enrolment.load(store)) is not None:
        steps = tuple(_renamed_step(step, renaming) for step in under_way.steps)
        enrolment.save(store, replace(under_way, steps=steps))
    badges.rename_waiting(store, renaming)


def _renamed(tag: Tag, renaming: Renaming) -> Tag:
    return replace(
        tag,
        player=tag.player and renaming.name(tag.player),
        command=tag.command and renaming.line(tag.command),
    )


def _renamed_step(step: enrolment.Step, renaming: Renaming) -> enrolment.Step:
    meaning = _renamed(step.meaning, renaming)
    return replace(step, prompt=meaning.player or meaning.command or step.prompt, meaning=meaning)
