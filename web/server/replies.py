"""Replies and refusals as JSON, worded for whoever sent the request."""

from device.common.messages import Message
from device.games.refusal import Refusal
from device.table.snapshot import Reply, refusal_json
from web.server.context import context
from web.server.tokens import is_from_terminal


def reply_body(reply: Reply) -> dict[str, object]:
    """`ok`, `warnings` and `said`, and for the terminal any `hints`."""
    terminal = is_from_terminal()
    lists = reply.sentences(hints=terminal).items()
    return {"ok": True} | {key: [_worded(each, terminal) for each in told] for key, told in lists}


def refusal_body(refusal: Refusal) -> dict[str, object]:
    terminal = is_from_terminal()
    body = refusal_json(refusal, hints=terminal)
    body["error"]["message"] = _worded(refusal.message, terminal)
    return body


def _worded(text: str, terminal: bool) -> str:
    wording = context().wording
    if terminal or not isinstance(text, Message):
        return wording(text)
    return wording.isolated(text, str.format_map)
