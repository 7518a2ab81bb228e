"""Runs a card's effects, and emits what they did."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from device.common.messages import Message, Plural
from device.games.commands import Command
from device.games.dice import roll
from device.games.perexod import outcomes
from device.games.perexod.card_events import CardDrawn
from device.games.perexod.cards import LAST_DAY, Card
from device.games.perexod.move import Move
from device.games.perexod.pieces import COLOURS, MAX_PIECES, NOTHING, Pieces
from device.games.perexod.prices import effective
from device.games.perexod.vocabulary import Effect
from device.games.players import PlayerId

DIE = range(1, 7)
_BY_PRICE = ("cheapest", "dearest")

Item = TypeVar("Item")
Change = tuple[PlayerId, Pieces]


def extremes(
    items: Iterable[Item], measure: Callable[[Item], int], *, most: bool
) -> tuple[Item, ...]:
    """All that tie for the most, or for the least."""
    measured = {item: measure(item) for item in items}
    best = (max if most else min)(measured.values())
    return tuple(item for item, size in measured.items() if size == best)


def roll_die(move: Move, command: Command, occasion: str, player: PlayerId | None) -> int:
    """Rolls are numbered within an occasion, so no other roll can be used to change this one."""
    stem = f"day {move.state.day}/{occasion}"
    key = f"{stem}/{move.state.rolls_for.get(stem, 0)}"
    rolled = roll(command, move.context, key=key, player=player, faces=DIE)
    move.emit(rolled)
    return rolled.face


def draw(move: Move, player: PlayerId, count: int) -> None:
    """An Event for today goes on top of today's cell, for the caller to reveal."""
    for number in move.state.stack[:count]:
        card, today = move.state.cards[number], move.state.day
        day = card.day or today
        if card.kind == "chance":
            move.emit(CardDrawn(player, number, "hand"))
        elif day == today and move.state.phase != "opening":
            move.emit(CardDrawn(player, number, "now", today))
        elif day >= today or today + 1 < LAST_DAY:
            move.emit(CardDrawn(player, number, "cell", day if day >= today else today + 1))
        else:
            move.emit(CardDrawn(player, number, "never"))


def _task(effect: Effect, count: int) -> Message:
    """What players are told to do with their real cards."""
    if effect.verb == "draw":
        return Plural("draw {count} card", "draw {count} cards", count)
    if effect["amount"] in {"all", "held"}:
        return Message("discard every card")
    if effect["amount"] == "half":
        return Message("discard half the hand")
    return Plural("discard {count} card", "discard {count} cards", count)


@dataclass
class Run:
    """One card taking effect. Each effect reads the state once, and then changes it in one step."""

    move: Move
    number: int
    card: Card
    player: PlayerId | None = None
    target: PlayerId | None = None  # None is all
    colour: str | None = None
    _steps: dict[str, int] = field(default_factory=lambda: defaultdict(int))

    def perform(self, effects: Iterable[Effect]) -> None:
        verbs = {
            "gain": self._bank,
            "lose": self._bank,
            "convert": self._bank,
            "transfer": self._transfer,
            "swap": self._swap,
            "rotate": self._rotate,
            "price": self._price,
            "forbid": self._forbid,
            "set": self._set,
            "draw": self._cards,
            "discard": self._cards,
            "skip": self._skip,
            "repeal": self._repeal,
        }
        for effect in effects:
            verbs[effect.verb.split()[0]](effect)

    def _people(self, word: str, of: PlayerId | None) -> tuple[PlayerId, ...]:
        """Neighbours and "others" are those `of` one player."""
        state = self.move.state
        ring = state.active
        if word in {"richest", "poorest"}:
            return extremes(ring, state.weight, most=word == "richest")
        end, _, colour = word.partition("-")
        if colour:
            return extremes(ring, lambda each: state.held(each).of(colour), most=end == "most")
        if word in {"left", "right"} and of is not None:
            return (ring[(ring.index(of) + (1 if word == "left" else -1)) % len(ring)],)
        if word == "others":
            return tuple(each for each in ring if each != of)
        one = {"player": self.player, "target": self.target}.get(word)
        return ring if one is None else (one,)

    def _who(self, effect: Effect) -> tuple[PlayerId, ...]:
        return self._people(effect["who"], self.player)

    def _colours(self, word: str) -> tuple[str, ...]:
        if word in _BY_PRICE:
            return extremes(COLOURS, self.move.state.prices.of, most=word == "dearest")
        if word == "chosen" and self.colour:
            return (self.colour,)
        return (word,) if word in COLOURS else COLOURS

    def _amount(self, effect: Effect) -> Callable[[int], int]:
        """How many, given how many are held. One die serves every player and colour."""
        word = effect["amount"]
        if word in {"all", "held", "half"}:
            return lambda held: held // 2 if word == "half" else held
        if word == "die":
            word = str(roll_die(self.move, Command("roll"), f"card {self.card.key}", self.player))
        return lambda held: int(word)

    def _fail(self, reason: Message, players: Sequence[PlayerId] = ()) -> None:
        failure = outcomes.EffectFailed(self.number, reason, tuple(players))
        self.move.emit(failure)
        says = failure.describe(self.move.names)
        self.move.warnings.append(Message("“{title}”: {says}", title=self.card.title, says=says))

    def _move_pieces(self, changes: Iterable[Change]) -> None:
        net = dict.fromkeys(self.move.state.active, NOTHING)
        for player, change in changes:
            net[player] = net[player].plus(change)
        if moved := tuple(each for each in net.items() if each[1] != NOTHING):
            self.move.emit(outcomes.PiecesMoved(self.number, moved))
        else:
            self._fail(Message("It changes nobody's pieces"))

    def _bank(self, effect: Effect) -> None:
        state, who = self.move.state, self._who(effect)
        barred = [player for player in who if state.is_banned(player, "bank")]
        if barred:
            self._fail(Message("The bank is closed"), barred if len(barred) < len(who) else ())
            if len(barred) == len(who):
                return
        amount, changes = self._amount(effect), []
        for player in (each for each in who if each not in barred):
            for colour in self._colours(effect["what"]):
                held = state.held(player).of(colour)
                if effect.verb == "gain":
                    count = min(amount(held), max(0, MAX_PIECES - held))
                else:
                    count = -min(amount(held), held)
                changes.append((player, Pieces.only(colour, count)))
                if effect.verb == "convert":
                    into = self._colours(effect["colour"])[0]
                    changes.append((player, Pieces.only(into, -count)))
        self._move_pieces(changes)

    def _transfer(self, effect: Effect) -> None:
        """Each taker is owed the amount. A giver who is short deals out what they have."""
        state, amount, changes = self.move.state, self._amount(effect), []
        for giver in self._who(effect):
            takers = [each for each in self._people(effect["whom"], giver) if each != giver]
            seat = state.active.index(giver)
            takers.sort(key=lambda each: (state.active.index(each) - seat) % len(state.active))
            for colour in self._colours(effect["what"]) if takers else ():
                held = state.held(giver).of(colour)
                paid = min(held, amount(held) * len(takers))
                share, spare = divmod(paid, len(takers))
                changes.append((giver, Pieces.only(colour, -paid)))
                for place, taker in enumerate(takers):
                    changes.append((taker, Pieces.only(colour, share + (place < spare))))
        self._move_pieces(changes)

    def _pass(self, goods: str, takers: Mapping[PlayerId, PlayerId]) -> None:
        if goods == "hands":
            self.move.emit(outcomes.HandsPassed(self.number, tuple(takers.items())))
        else:
            held = self.move.state.held
            self._move_pieces(
                (taker, held(giver).minus(held(taker))) for giver, taker in takers.items()
            )

    def _swap(self, effect: Effect) -> None:
        who = self._who(effect)
        pair = [*who, *self._people(effect["whom"], who[0])]
        if len(pair) == 2 and pair[0] != pair[1]:
            self._pass(effect["goods"], {pair[0]: pair[1], pair[1]: pair[0]})
        else:
            self._fail(Message("A swap needs exactly two players"))

    def _rotate(self, effect: Effect) -> None:
        ring = self.move.state.active
        self._pass(effect["goods"], {each: self._people(effect["way"], each)[0] for each in ring})

    def _price(self, effect: Effect) -> None:
        if not self._move_prices(self._colours(effect["what"]), int(effect["step"])):
            self._fail(Message("The price can go no further"))

    def _move_prices(self, colours: Iterable[str], step: int) -> bool:
        prices, permanent, changes = self.move.state.prices, self.card.kind == "chance", []
        for colour in colours:
            price = prices.of(colour) + step
            if price >= 1 and abs(self._steps[colour] + step) <= 1:
                self._steps[colour] += step
                changes.append(outcomes.PriceMoved(self.number, colour, step, permanent, price))
        self.move.emit(*changes)
        return bool(changes)

    def cut_prices_again(self) -> None:
        """A Law's cut waits while its price is 1, and is made on the first morning that it can."""
        cuts = [e["what"] for e in self.card.does if e.verb == "price" and e["step"] == "-1"]
        if not cuts:
            return
        standing = [c for c in effective(self.move.state.price_moves) if c.source == self.number]
        for change in standing:
            self._steps[change.colour] += change.step
        made = {change.colour for change in standing if change.step < 0}
        for what in cuts:
            # Once "the dearest" has been cut, the cut stays on that colour.
            if what not in _BY_PRICE or made <= set(cuts):
                self._move_prices([each for each in self._colours(what) if each not in made], -1)

    def _forbid(self, effect: Effect) -> None:
        who = self._who(effect)
        if who:
            players = None if who == self.move.state.active else who
            self.move.emit(outcomes.Banned(self.number, effect["ban"], players))

    def _set(self, effect: Effect) -> None:
        self.move.emit(outcomes.RuleSet(self.number, effect.verb.split()[1], effect["value"]))

    def _cards(self, effect: Effect) -> None:
        move, who = self.move, self._who(effect)
        if effect.verb == "draw" and move.state.is_last_day:
            self._fail(Message("There are no draws on Day 7"))
            return
        amount = self._amount(effect)
        if not move.state.on_screen:
            move.emit(outcomes.HandledOnPaper(self.number, who, _task(effect, amount(0))))
        elif effect.verb == "draw":
            if not move.state.stack:
                self._fail(Message("The stack is empty"))
            for player in who:
                draw(move, player, amount(0))
        else:
            for player in who:
                hand = move.state.hands.get(player, ())
                blind = move.context.chance("discard", self.number, move.state.day, player)
                picked = blind.sample(hand, min(len(hand), amount(len(hand))))
                move.emit(outcomes.Discarded(self.number, player, tuple(picked)))

    def _skip(self, effect: Effect) -> None:
        if who := self._who(effect):
            self.move.emit(outcomes.SkipOrdered(self.number, who))

    def _repeal(self, effect: Effect) -> None:
        state = self.move.state
        laws = [number for number in state.laws if number != self.number]
        if not laws:
            self._fail(Message("There is no Law to repeal"))
        for number in {"newest": laws[-1:], "oldest": laws[:1], "all": laws}[effect["law"]]:
            self.move.emit(outcomes.LawRepealed(self.number, number, state.cards[number].title))
