"""Keeping text from running as a spreadsheet formula, in a way that reading takes back."""

import re

# Text that already starts with apostrophes gains one more, so that it too reads back unchanged.
_RISKY = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


def defuse(text: str) -> str:
    return f"'{text}" if _RISKY.match(text) else text


def restore(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _RISKY.match(cell) else cell
