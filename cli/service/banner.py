"""What `tallymate run` says once it is ready."""

import os
import shlex
from urllib.parse import urlsplit

from cli.access.running import Running
from cli.terminal.output import say, warn
from device.common.messages import with_hint
from web.live.places import is_loopback
from web.server.context import WebContext


def greet(running: Running, context: WebContext, *, is_demo: bool) -> None:
    data = context.table.folder.path
    lines = {}
    if running.web and context.simulated:
        lines["Simulator"] = f"{running.url}/j/{running.keeper_code}?next=/sim"
    if running.web:
        lines["Scoreboard"] = "  or  ".join(running.addresses or [running.url])
    # Under the service this goes to the system journal, which is no place for the codes.
    if running.web and "JOURNAL_STREAM" not in os.environ:
        lines["Codes"] = f"{running.code} for a seat, {running.keeper_code} for a keeper"
    lines["Terminal"] = f"tallymate play --data {shlex.quote(str(data))}"
    say(f"Tallymate is running{' on its demo store' * is_demo}. Ctrl-C stops it.")
    say("\n".join(f"  {label + ':':<12}{text}" for label, text in lines.items()))
    if "Simulator" in lines:
        say('Open the simulator\'s link. "Watch bots play" there starts a demo game at once.')
        if is_loopback(urlsplit(next(iter(running.addresses), "")).hostname or ""):
            say("To let real phones in: make run LAN=1, or --host 0.0.0.0")
    faults = {**(context.rig.faults if context.rig else {}), **context.table.snapshot.faults}
    for part, fault in faults.items():
        warn(f"{part.capitalize()}: {with_hint(fault)}")
    if context.rig and context.rig.faults:
        warn("The rest carries on. `tallymate doctor` checks each part.")
