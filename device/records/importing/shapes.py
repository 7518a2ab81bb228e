"""Checking a part of a JSON file."""

from typing import TypeVar

from pydantic import BaseModel, ValidationError

from device.common.messages import Message
from device.games.refusal import Malformed
from device.games.text import quoted

Shape = TypeVar("Shape", bound=BaseModel)


def shaped(shape: type[Shape], data: object, where: str) -> Shape:
    """`where` is the part's place in the file: "games.3"."""
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        raise Malformed(
            "bad_json",
            Message(
                "The file is damaged at {place}: {problem}. Export it again.",
                place=quoted(".".join([where, *map(str, first["loc"])])),
                problem=first["msg"],
            ),
        ) from None
