"""The table marks commands for the terminal as `go`. Buttons and phones have no command line.

web/static/wording.js does the same to replies, and one list of examples tests both.
"""

import re

# A closing remark that only says what to type: "; `resume 2` brings it back."
_ADVICE = re.compile(r"[;.] `(?!tallymate )(?:help|[a-z]+ [^`]+)` [^.`]+\.$")
_OPENING = re.compile(r"(^|\. )`(?!tallymate )([a-z])([^`]*)`")
_COMMAND = re.compile(r"(^|[ (])`([a-z][^`]*)`")


def plain(sentence: str) -> str:
    sentence = _ADVICE.sub(".", sentence)
    sentence = _OPENING.sub(lambda found: found[1] + found[2].upper() + found[3], sentence)
    return _COMMAND.sub(r"\1\2", sentence)
