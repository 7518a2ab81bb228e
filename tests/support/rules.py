"""Plays a game's rules with no table or store, for worked examples and property tests."""

from dataclasses import replace
from functools import reduce

import pytest

from device.games.commands import parse, split_options
from device.games.context import Context, keeper_only
from device.games.dice import Rolled
from device.games.players import SPECTATOR, TERMINAL, Actor, Names
from device.games.refusal import Refusal
from device.store.codec import decode_events, encode_events


class Rules:
    """`Rules(GAME, "A B C mode=live").do("go", "out A")`. `by` names a seat; else a keeper acts."""

    def __init__(self, game, setup, *, seed=0, shelf=None):
        players, options = split_options(parse(f"new {setup}").words)
        self.game = game
        self.names = Names(dict(enumerate(players, 1)))
        self.seed = str(seed).encode()
        self.shelf = shelf or {}
        self.now = 0
        self.events = []
        self.rolled = frozenset()
        self.state = game.blank
        self._follow(game.start(list(self.names.by_id), options, self.context(TERMINAL)))

    def context(self, actor):
        def shelf(kind):
            return self.shelf.get(kind, {})

        return Context(actor, self.names, self.now, self.seed, self.rolled, shelf)

    def actor(self, by):
        if by is None or isinstance(by, Actor):
            return by or TERMINAL
        return Actor("phone", seat=self.names.find(by))

    def do(self, *lines, by=None):
        """Returns the last line's Decision."""
        for line in lines:
            command, actor = parse(line), self.actor(by)
            if self.game.verbs[command.verb].keeper and not actor.keeper:
                raise keeper_only(command.verb)
            if command.verb == "join" and command.words[0] not in self.names.by_id.values():
                known = self.names.by_id
                self.names = replace(self.names, by_id={**known, len(known) + 1: command.words[0]})
            decision = self.game.decide(self.state, command, self.context(actor))
            self._follow(decision)
        return decision

    def refused(self, line, *, by=None):
        with pytest.raises(Refusal) as caught:
            self.do(line, by=by)
        return caught.value

    def _follow(self, decision):
        self.events += decision.events
        self.rolled |= {e.key for e in decision.events if isinstance(e, Rolled) and e.virtual}
        self.state = reduce(self.game.apply, decision.events, self.state)

    def replayed(self):
        """The state that the stored form of the events folds to."""
        events = decode_events(self.game, encode_events(self.events))
        return reduce(self.game.apply, events, self.game.blank)

    @property
    def view(self):
        return self.game.view(self.state, self.names)

    @property
    def scores(self):
        return [player["score"] for player in self.view["players"]]

    @property
    def record(self):
        return self.game.record(self.state, self.names)

    @property
    def log(self):
        return [said for event in self.events if (said := event.describe(self.names))]

    def you(self, name):
        return self.game.private(self.state, self.names.find(name), self.names)

    def offers(self, by=None):
        actor = self.actor(by)
        return [] if actor == SPECTATOR else self.game.offers(self.state, actor, self.names)
