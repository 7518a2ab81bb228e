"""What the hardware says to the people at the table, marked so that it can be translated."""

from collections.abc import Mapping
from typing import Literal

Cause = Literal["absent", "pin taken", "not plugged in"]
Parameter = str | int | tuple[str, ...]  # a tuple is shown with commas


class Sentence(str):
    """English that remembers its template and parameters. The device makes a Message of it."""

    template: str
    parameters: Mapping[str, Parameter]
    cause: Cause | None  # of a fault, where the advice depends on it


def translatable(
    template: str, /, *, cause: Cause | None = None, **parameters: Parameter
) -> Sentence:
    """Write the template as a literal, so that `make messages` finds it."""
    shown = {
        name: ", ".join(value) if isinstance(value, tuple) else value
        for name, value in parameters.items()
    }
    sentence = Sentence(template.format_map(shown))
    sentence.template, sentence.parameters, sentence.cause = template, parameters, cause
    return sentence


def cause_of(fault: str) -> Cause | None:
    return fault.cause if isinstance(fault, Sentence) else None
