"""Adding games to the history: all or nothing, never twice, and between commands."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

from device.common.messages import Plural
from device.games.players import Actor
from device.games.protocol import AnyGame
from device.games.refusal import Refusal
from device.games.text import is_printable
from device.records.history import finished, local_time
from device.records.paper import Paper, signature
from device.store.imports import Import
from device.store.records import Summary
from device.store.store import Store
from device.table.imports_desk import sweep_hidden
from device.table.table import Table
from device.table.work import Work

_SCORES_A_TURN = 400  # of the writer's, which commands share

Batch = list[tuple[int, str, Paper]]  # each with its place in the import, and its fingerprint


def unknown(store: Store, papers: Sequence[Paper]) -> dict[str, Paper]:
    """By fingerprint. A game is known by its uuid, else by its scores and any date that it has."""
    uuids = store.games.uuids()
    known: Counter[str] = Counter()
    for sheet in finished(store) if not all(paper.uuid for paper in papers) else ():
        record, rows = sheet.record, sheet.record.rows
        if rows:
            scores = signature({sheet.names[c.player]: c.points for c in row.cells} for row in rows)
        else:
            won = {sheet.names[each]: each in record.winners for each in record.players}
            scores = _outcome(sheet.rules, won)
        known.update([f"{scores}/", f"{scores}/{_day(sheet.stored.started_at)}"])
    fresh = {}
    copies: Counter[str] = Counter()
    for paper in papers:
        if paper.uuid is not None:
            if paper.uuid not in uuids:
                fresh[paper.uuid] = paper
            continue
        if paper.points or not paper.rules:
            scores = signature(paper.rounds)
        else:
            winners = paper.winners(paper.rules)
            scores = _outcome(paper.rules, {name: name in winners for name in paper.players})
        mark = f"{scores}/{_day(paper.at)}"
        copies[mark] += 1
        if copies[mark] > known[mark]:
            fresh[f"{mark}/{copies[mark]}"] = paper
    # A rename since the last import changes the scores' signature, but not what was stored.
    imported = store.games.fingerprints()
    return {mark: paper for mark, paper in fresh.items() if mark not in imported}


def _outcome(rules: AnyGame, has_won: Mapping[str, bool]) -> str:
    """All that tells games with no scores apart."""
    return signature([has_won, {rules.title: 0}])


def _day(at: float | None) -> str:
    return "" if at is None else local_time(at, "%Y-%m-%d")


def store_games(
    table: Table, fresh: Mapping[str, Paper], at: float, name: str, actor: Actor
) -> range:
    """Their numbers. They are hidden until the last is stored. `at` dates those with no date."""
    name = "".join(filter(is_printable, name[:60]))
    sweep_hidden(table.call)
    begun = table.call(lambda work: work.store.imports.begin(len(fresh), name, time.time()), actor)
    try:
        for batch in _batches(fresh):
            table.call(partial(_add, begun, batch, at), actor)
        table.take_in(partial(_show, begun), actor)
    except BaseException:
        with suppress(Refusal):  # the next start or import sweeps them
            sweep_hidden(table.call)
        raise
    return range(begun.first, begun.last + 1)


def _batches(fresh: Mapping[str, Paper]) -> Iterator[Batch]:
    batch: Batch = []
    size = 0
    for place, (fingerprint, paper) in enumerate(fresh.items()):
        batch.append((place, fingerprint, paper))
        size += len(paper.players) * (1 + len(paper.points) // 4)
        if size >= _SCORES_A_TURN or place == len(fresh) - 1:
            yield batch
            batch, size = [], 0


def _add(begun: Import, batch: Batch, default_at: float, work: Work) -> None:
    store = work.store
    names = dict.fromkeys(name for _, _, paper in batch for name in paper.players)
    ids = {name: store.players.enlist(name) for name in names}
    for place, fingerprint, paper in batch:
        assert paper.rules
        at, number = paper.at or default_at, begun.first + place
        store.games.add(
            paper.rules, at=at, seed=b"", fingerprint=fingerprint, uuid=paper.uuid, number=number
        )
        record = paper.record(ids, paper.rules)
        store.games.seat(number, record.players)
        summary = Summary.of(record, paper.extras.options, paper.extras.ended_at or at)
        store.games.summarise(number, summary, record)


def _show(begun: Import, work: Work) -> None:
    work.store.imports.show(begun)
    work.reload()
    work.announce(
        "import",
        Plural(
            "The history gained {count} game from a file.",
            "The history gained {count} games from a file.",
            begun.last - begun.first + 1,
        ),
    )
