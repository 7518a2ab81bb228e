"""Plays the bots' seats while Commotion is on the table."""

import logging
import threading
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random
from typing import Self

from device.addons.commotion.bot import Bot
from device.addons.commotion.views import (
    commotion_view,
    commotion_viewer_view,
)
from device.games.commotion import GAME
from device.games.players import Actor
from device.table.snapshot import Snapshot
from device.table.table import Table

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Plan:
    line: str
    due: float
    seen: int


class Bots:
    """`with Bots(table):` runs one thread, which sleeps until a bot has something to do.

    A bot sends the move that it chose before it hesitated, so it loses races as people do.
    `pace` scales the hesitation.
    """

    def __init__(self, table: Table, *, pace: float = 1.0) -> None:
        self._table = table
        self._pace = pace
        self._chance = Random()
        self._changed = threading.Event()
        self._closing = False
        self._situation: object = None
        self._bots: dict[Actor, Bot] = {}
        self._plans: dict[Actor, _Plan] = {}
        self._exits = ExitStack()
        self._thread = threading.Thread(target=self._serve, name="bots", daemon=True)

    def __enter__(self) -> Self:
        self._exits.enter_context(self._table.feed.listening(self._follow, unseen_moves=False))
        self._thread.start()
        return self

    def __exit__(self, *failure: object) -> None:
        self._exits.close()
        self._closing = True
        self._changed.set()
        self._thread.join()

    def _follow(self, snapshot: Snapshot) -> None:
        if self._bots or any(player.get("bot") for player in snapshot.public["players"]):
            self._changed.set()

    def _serve(self) -> None:
        while True:
            self._changed.clear()
            if self._closing:
                return
            try:
                pause = self._step()
            except Exception:
                _log.exception("The bots failed")
                pause = None
            self._changed.wait(pause)

    def _step(self) -> float | None:
        """Send the move that is due first. Returns the seconds until there may be another."""
        self._plan(self._table.snapshot)
        if not self._plans:
            return None
        actor, plan = min(self._plans.items(), key=lambda each: each[1].due)
        if (early := plan.due - self._table.now()) > 0:
            return early / 1000
        del self._plans[actor]
        self._table.do(plan.line, actor, seen=plan.seen)
        return 0

    def _plan(self, snapshot: Snapshot) -> None:
        if snapshot.public["game"] != GAME.name:
            self._situation, self._plans, self._bots = None, {}, {}
            return
        view, names = commotion_view(snapshot.public), snapshot.table_state.names
        speeds = {
            Actor("bot", seat=names.find(player["name"])): speed
            for player in view["players"]
            if (speed := player["bot"]) and not player["left"]
        }
        situation = (
            snapshot.public["game_id"],
            view["round"],
            view["phase"],
            view["go_at"],
            speeds,
        )
        if situation != self._situation:
            self._situation, self._plans = situation, {}
            self._bots = {actor: Bot(speed, self._chance) for actor, speed in speeds.items()}
        for actor, bot in self._bots.items():
            if actor in self._plans:
                continue
            if move := bot.choose(commotion_viewer_view(snapshot.view(actor))):
                start = max(self._table.now(), view["go_at"] or 0)
                self._plans[actor] = _Plan(move.line, start + move.delay * self._pace, snapshot.seq)
