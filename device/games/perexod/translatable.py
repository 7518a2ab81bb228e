"""Sentences that wait in a table for their parameters."""

from collections.abc import Callable
from functools import partial

from device.common.messages import Message

Sentence = Callable[..., Message]


def translatable(template: str) -> Sentence:
    """Call the result with the parameters. `make messages` finds the template by this name."""
    return partial(Message, template)
