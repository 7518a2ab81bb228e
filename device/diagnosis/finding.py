"""The result of one check."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    """`detail` says what was found. A failure also has `advice`, which says what to do."""

    name: str
    ok: bool
    detail: str
    advice: str = ""
    panel_advice: str = ""  # for the OLED, in place of advice that says what to type


def passed(name: str, detail: str) -> Finding:
    return Finding(name, True, detail)


def failed(name: str, detail: str, advice: str, panel_advice: str = "") -> Finding:
    return Finding(name, False, detail, advice, panel_advice)
