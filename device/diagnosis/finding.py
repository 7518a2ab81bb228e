"""The result of one check."""

from dataclasses import dataclass

from device.common.messages import hint_of, with_hint


@dataclass(frozen=True)
class Finding:
    """`detail` says what was found. A failure also has `advice`, which says what to do."""

    name: str
    ok: bool
    detail: str
    advice: str = ""
    panel_advice: str = ""  # for the OLED and phones, if `advice` also says what to type


def passed(name: str, detail: str) -> Finding:
    return Finding(name, True, detail)


def failed(name: str, detail: str, advice: str) -> Finding:
    """What to type belongs in the advice's hint, which only the doctor prints."""
    if hint_of(advice):
        return Finding(name, False, detail, with_hint(advice), advice)
    return Finding(name, False, detail, advice)
