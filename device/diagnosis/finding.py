"""The result of one check."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    """`detail` says what was found. A failure also has `advice`, which says what to do."""

    name: str
    ok: bool
    detail: str
    advice: str = ""


def passed(name: str, detail: str) -> Finding:
    return Finding(name, True, detail)


def failed(name: str, detail: str, advice: str) -> Finding:
    return Finding(name, False, detail, advice)
