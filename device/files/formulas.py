"""Keeping text from running as a spreadsheet formula, in a way that reading takes back."""

import re

# A spreadsheet that splits at semicolons starts a cell after one. Text that already has
# apostrophes there gains one more, so that it too reads back unchanged.
_START = r"(?:^|(?<=[;\t]))"
_RISKY = r"""(?=(?:['"]|[^\S\t])*[=+\-@＝＋－＠\t\r])"""
_TO_DEFUSE = re.compile(_START + _RISKY)
_DEFUSED = re.compile(f"{_START}'{_RISKY}")


def defuse(text: str) -> str:
    return _TO_DEFUSE.sub("'", text)


def restore(cell: str) -> str:
    return _DEFUSED.sub("", cell) if "'" in cell else cell
