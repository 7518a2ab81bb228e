"""Writing a long file a piece at a time."""

import json
from collections.abc import Iterable, Iterator


def json_items(values: Iterable[object]) -> Iterator[str]:
    """The inside of a JSON list, a value to a line."""
    for number, value in enumerate(values):
        yield f"{',' if number else ''}\n{json.dumps(value)}"
    yield "\n"
