"""A table of phones that send commands at random, and a ledger of the secrets that each has seen.

The ledger is kept from what the phones are shown, and knows nothing of how the table guards them.
"""

from collections import Counter, defaultdict
from itertools import count

from device.games.commands import line_of
from device.games.players import PANEL, SPECTATOR
from device.games.refusal import Refusal
from device.table.signing_in import invite

SETUPS = {
    "commotion": "mode=screen countdown=0 bonus=off",
    "notion, racks": "mode=screen rack=2 target=6",
    "notion, votes": "mode=tally target=6",
    "perexod": "cards=screen",
    "perexod, on paper": "cards=paper",
}
_ROSTER = ("leave", "join", "release")
_TABLE = ("undo", "undo", "undo", "redo", "redo", "park", "resume", "renew")
_NOT_MOVES = {
    *_ROSTER,
    *_TABLE,
    "new",
    "rename",
    "abandon",
    "enrol",
    "identify",
    "demo",
    "practice",
}
_LIKELIER = {"vote", "dispute", "challenge", "flip", "go", "stall", "amend", "take"}


class Leak(AssertionError):
    pass


class Snoops:
    def __init__(self, table, setup, chance):
        self._table, self._chance, self._fresh = table, chance, count()
        self._new = f"new {setup.split(',')[0]} {{}} {SETUPS[setup]}"
        self.tokens, self._invitations = [], []
        self._seen_by = defaultdict(
            set
        )  # a game, a seat and a secret: the tokens that were shown it
        self.accepted, self.history = Counter(), []
        self._send(self._new.format("Ann Bo Cy"), None, PANEL)

    def step(self):
        acts = [self._move, self._steer, self._take_seat, self._regroup, self._invite, self._allow]
        self._chance.choices([*acts, self._there_and_back], [55, 16, 14, 4, 4, 1, 6])[0]()
        self._read_the_phones()

    def _send(self, line, token, actor=None):
        reply = self._table.do(
            line, actor or self._table.actor_for(token) or SPECTATOR, token=token
        )
        assert reply.ok or reply.refusal.code != "internal", line
        if reply.ok:
            self.accepted[line.split()[0]] += 1
            self.history.append(f"{(token or 'panel')[:5]}: {line}")
        return reply.ok

    def _phone(self, *, keeper=False):
        """One that is signed in, or now and then a new one."""
        live = [each for each in self.tokens if self._table.actor_for(each)]
        live = [each for each in live if self._table.actor_for(each).keeper or not keeper]
        if live and self._chance.random() < (0.95 if keeper else 0.6):
            return self._chance.choice(live)
        seating = self._table.snapshot.table_state.seating
        self.tokens.append(self._table.join(seating.keeper_code if keeper else seating.code))
        return self.tokens[-1]

    def _name(self):
        return self._chance.choice(
            [*self._table.snapshot.table_state.names.by_id.values()] or ["Ann"]
        )

    def _move(self):
        snapshot, chance = self._table.snapshot, self._chance
        seated = [each for each in self.tokens if self._view(each)["you"]]
        token = (
            chance.choice(seated) if seated and chance.random() < 0.7 else self._phone(keeper=True)
        )
        offers = [
            o for o in snapshot.offers(self._table.actor_for(token)) if o.verb not in _NOT_MOVES
        ]
        if (you := self._view(token)["you"]) and "drafts" in you and chance.random() < 0.3:
            self._send(line_of("write", you["name"], "chance", f"T{next(self._fresh)}"), token)
        elif offers:
            weights = [1 + 4 * offer.primary + 4 * (offer.verb in _LIKELIER) for offer in offers]
            offer = chance.choices(offers, weights)[0]
            line = offer.line({field.name: self._answer(field) for field in offer.fields})
            if self._send(line, token) and offer.verb == "vote":
                self._read_the_phones(voter=token)

    def _answer(self, field):
        if field.choices:
            return self._chance.choice(field.choices).value
        return (
            self._chance.randint(field.minimum, field.minimum + 4)
            if field.kind == "number"
            else "x"
        )

    def _steer(self):
        verb = self._chance.choice([*_ROSTER, "release", "release", *_TABLE])
        words = [self._name()] if verb in _ROSTER else []
        if self._table.snapshot.table_state.play is None or verb == "resume":
            verb, words = "resume", [self._chance.choice([1, 1, 1, 2])]
        if verb != "renew" or self._chance.random() < 0.3:
            self._send(line_of(verb, *words), self._phone(keeper=True))

    def _there_and_back(self):
        """Chance alone seldom finds these: put the secrets out of sight, change phones, return."""
        name, depth = self._name(), self._chance.randint(1, 3)
        there, back = self._chance.choice(
            [
                (["undo"] * depth, ["redo"] * depth),
                ([f"leave {name}"], [self._chance.choice(["undo", f"join {name}"])]),
                (["rematch"], [f"resume {self._table.snapshot.public['game_id']}"]),
            ]
        )
        change = self._chance.choice([f"release {name}"] * 3 + ["renew"])
        for line in (*there, change, None, *back, None):
            if line is None:
                self._take_seat(name)
            else:
                self._send(line, self._phone(keeper=True))
            self._read_the_phones()

    def _take_seat(self, name=None):
        token, code = self._phone(), self._table.snapshot.table_state.seating.code
        try:
            self._table.join(code, name := name or self._name(), token=token)
        except Refusal:
            return
        self.accepted["seat"] += 1
        self.history.append(f"{token[:5]} sits as {name}")

    def _regroup(self):
        """Renames, and the way to a merge: a second game with a stranger in it."""
        keeper, other = self._phone(keeper=True), f"P{next(self._fresh)}"
        match self._chance.randrange(3):
            case 0:
                self._send(line_of("rename", self._name(), other), keeper)
            case 1:
                self._send(self._new.format(f"{other} {self._name()}"), keeper)
            case 2:
                known = self._table.snapshot.table_state.lobby.known
                self._send(line_of("merge", *self._chance.sample(known, 2)), keeper)

    def _invite(self):
        """A teammate may know what the phones in the seat know as they join it, and no more."""
        token = self._phone()
        try:
            if self._view(token)["you"]:
                code = self._table.call(invite, self._table.actor_for(token))
                self._invitations.append((code, self._holders(token)))
            elif self._invitations:
                code, hosts = self._invitations.pop(0)
                self._table.join(code, token=token)
                self.accepted["invite"] += 1
                for tokens in self._seen_by.values():
                    if tokens & hosts & self._holders(token):
                        tokens.add(token)
        except Refusal:
            pass

    def _holders(self, token):
        seat, actor_for = self._table.actor_for(token).seat, self._table.actor_for
        return {each for each in self.tokens if actor_for(each) and actor_for(each).seat == seat}

    def _allow(self):
        name = self._name()
        if self._send(line_of("release", name), None, PANEL):
            with self._table.reading() as store:
                seats = store.players.ids_of(name)
            for key in [key for key in self._seen_by if key[1] in seats]:
                del self._seen_by[key]

    def _view(self, token):
        return self._table.snapshot.view(self._table.actor_for(token) or SPECTATOR)

    def _read_the_phones(self, voter=None):
        shown = defaultdict(set)
        for token in self.tokens:
            view = self._view(token)
            for secret in _secrets_in(view):
                shown[view["game_id"], self._table.actor_for(token).seat, secret].add(token)
        for key, tokens in shown.items():
            just_cast = voter in tokens and key[2][0] == "vote"
            earlier = self._seen_by[key]
            if earlier and not just_cast and not tokens <= earlier:
                raise Leak(f"{key} reached another phone:\n" + "\n".join(self.history[-25:]))
            earlier |= tokens
            self.accepted["secrets seen"] += 1


def _secrets_in(view):
    you = view["you"] or {}
    yield from (("clue", clue) for clue in you.get("rack", ()))
    yield from (
        ("card", card["title"]) for pile in ("hand", "drafts") for card in you.get(pile, ())
    )
    if you.get("playmaker"):
        yield "playmaker", view["round"], you["playmaker"]
    if you.get("vote"):
        yield "vote", view["round"], view["ballot"]["number"], you["vote"]
