"""What `tallymate doctor` asks a running table, which holds the pins."""

from dataclasses import asdict

from flask import Blueprint, Response
from pydantic import BaseModel

from device.common.messages import Message
from device.diagnosis.examination import Examination
from device.diagnosis.store import check_store
from device.games.refusal import Refusal
from web.routes.reports import reports
from web.server.access import require_keeper
from web.server.bodies import read_json
from web.server.context import context
from web.server.errors import json_response

blueprint = Blueprint("doctor", __name__, url_prefix="/api/doctor")


class ListenBody(BaseModel):
    beep: bool = False


@blueprint.get("")
def findings() -> Response:
    return json_response({"findings": [asdict(each) for each in _examination().findings()]})


@blueprint.post("/store")
def mend_store() -> Response:
    require_keeper()
    with reports().admitted(), reports().turn:
        return json_response({"findings": [asdict(check_store(context().table))]})


@blueprint.post("/listen")
def listen() -> Response:
    examination = _examination()
    return json_response({"inputs": asdict(examination.listen(beep=read_json(ListenBody).beep))})


def _examination() -> Examination:
    require_keeper()
    rig = context().rig
    if rig is None:
        raise Refusal(
            "no_hardware", Message("This table holds no hardware. Stop it, and ask again.")
        )
    return Examination(rig, context().table.folder.path)
