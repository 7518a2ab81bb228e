"""Downloads, and the form that imports games."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from flask import Blueprint, Response, abort, render_template

from device.common.dates import date_and_time
from device.common.messages import Joined, Message, Plural
from device.games.offers import Offer
from device.records.exports import FORMATS
from device.store.imports import Import
from device.store.portable import portable_backup
from web.routes.reading import read_store
from web.routes.reports import reports
from web.server.access import require_keeper
from web.server.exchange import phone_has_gone

blueprint = Blueprint("data", __name__, url_prefix="/data")

_CHUNK_BYTES = 32 * 1024


class _TakingBack(NamedTuple):
    what: str
    when: str
    offer: Offer


@blueprint.get("")
def data() -> str:
    with read_store() as store:
        imports = store.imports.latest()
        upload = store.last_upload.get()
        counts = store.games.count_by_status()
        store.games.note_unreadable()
        skipped = store.games.numbers(
            "status = 'over' AND id IN (SELECT value FROM json_each(?))",
            str(list(store.damage.games)),
        )
    finished = counts.get("over", 0)
    return render_template(
        "records/data.html",
        finished=finished - len(skipped),
        unfinished=sum(counts.values()) - finished,
        imports=[
            *([_taking_back_upload(*upload)] if upload else []),
            *(_taking_back(*each) for each in imports),
        ],
    )


def _taking_back_upload(at: float, count: int) -> _TakingBack:
    told = Plural("{count} tag, card, list or pad", "{count} tags, cards, lists or pads", count)
    offer = Offer(
        Message("Take this import back"),
        ("unimport", "file", "confirm"),
        confirm=Message("Put them back as they were before this import?"),
    )
    return _TakingBack(told, date_and_time(at), offer)


def _taking_back(which: Import, count: int) -> _TakingBack:
    told = Joined([which.name, Plural("{count} game", "{count} games", count)], " · ")
    question = Plural(
        "Delete the {count} game of this import?", "Delete the {count} games of this import?", count
    )
    offer = Offer(
        Message("Take this import back"),
        ("unimport", str(which.first), "confirm"),
        confirm=Joined([which.name, question], ": "),
    )
    return _TakingBack(told, date_and_time(which.at), offer)


@blueprint.get("/export/<name>")
def export(name: str) -> Response:
    chosen = FORMATS.get(name) or abort(404)
    with ExitStack() as held:
        held.enter_context(reports().admitted())
        chunks = reports().in_turns(chosen.write(held.enter_context(read_store())))
        return _download(chunks, held, chosen.file_name, chosen.media_type)


@blueprint.get("/backup")
def backup() -> Response:
    require_keeper()
    name = time.strftime("tallymate-%Y-%m-%d.sqlite3")
    with ExitStack() as held:
        held.enter_context(reports().admitted())
        with reports().turn, read_store() as store:
            file = held.enter_context(portable_backup(store, phone_has_gone()))
        chunks = iter(partial(file.read, _CHUNK_BYTES), b"")
        response = _download(chunks, held, name, "application/vnd.sqlite3")
        response.content_length = os.fstat(file.fileno()).st_size
        return response


def _download(chunks: Iterable[bytes], held: ExitStack, name: str, media_type: str) -> Response:
    """What is `held` is let go when the last chunk is sent, or the phone has gone."""
    kept, has_gone = held.pop_all(), phone_has_gone()

    def sent() -> Iterator[bytes]:
        with kept:
            yield from takewhile(lambda _: not has_gone(), chunks)

    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    response = Response(sent(), mimetype=media_type, headers=headers)
    response.call_on_close(kept.close)  # also if no chunk was asked for
    return response
