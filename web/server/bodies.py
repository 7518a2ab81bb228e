"""Reading a request's JSON."""

from typing import TypeVar, cast

from flask import request
from pydantic import ValidationError

from device.common.messages import Message
from device.common.shapes import adapter_for
from device.games.refusal import Malformed, TooLarge
from device.games.text import quoted

MAX_JSON_BYTES = 64 * 1024
MAX_UPLOAD_BYTES = 8 * 1024 * 1024

Model = TypeVar("Model")


def read_json(model: type[Model]) -> Model:
    """The request's body, through `parse_json`."""
    return parse_json(model, json_body())


def json_body() -> bytes:
    """No more of it is read than shows that it is too large."""
    return request.stream.read(MAX_JSON_BYTES + 1)


def parse_json(model: type[Model], data: bytes) -> Model:
    """A `model`, or a Refusal that says which field is wrong."""
    if len(data) > MAX_JSON_BYTES:
        raise TooLarge(
            "too_large",
            Message(
                "This request may have {limit} bytes. Send less at once.", limit=MAX_JSON_BYTES
            ),
        )
    adapter = adapter_for(model)
    try:
        return cast(Model, adapter.validator.validate_json(data, strict=True))
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        if not first["loc"]:
            fields = ", ".join(f'"{name}"' for name in adapter.json_schema()["properties"])
            raise Malformed(
                "bad_json", Message("The body must be a JSON object of {fields}.", fields=fields)
            ) from None
        raise Malformed(
            "bad_field",
            Message(
                "{field}: {problem}.", field=quoted(str(first["loc"][0])), problem=first["msg"]
            ),
        ) from None
