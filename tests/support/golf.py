"""Three holes of golf. The fewest strokes win."""

from dataclasses import dataclass, replace

from device.common.messages import Message, Plural
from device.games.commands import check_options, number
from device.games.offers import Field, Offer
from device.games.protocol import Decision, Event, Game, Verb
from device.games.record import Cell, Rate, Record, Row
from device.games.refusal import Refusal

HOLES = 3


@dataclass(frozen=True)
class Began(Event):
    kind = "began"

    players: tuple[int, ...]


@dataclass(frozen=True)
class Holed(Event):
    kind = "holed"

    player: int
    strokes: int

    def describe(self, names):
        name, count = names[self.player], self.strokes
        return Plural(
            "{name} took {count} stroke.", "{name} took {count} strokes.", count, name=name
        )


@dataclass(frozen=True)
class State:
    players: tuple[int, ...] = ()
    strokes: tuple[int, ...] = ()  # in the order of play: clockwise, hole after hole

    @property
    def turn(self):
        is_over = len(self.strokes) == HOLES * len(self.players)
        return None if is_over else self.players[len(self.strokes) % len(self.players)]


class Golf(Game[State]):
    name = "golf"
    title = Message("Golf")
    seats = range(2, 7)
    verbs = {"strokes": Verb("strokes NAME N", "Enter a hole.", target="round", players=(0,))}
    events = (Began, Holed)
    blank = State()
    ranking = "lowest"
    facts = ("ace",)
    rates = (Rate("aces", Message("Holes in one"), "ace"),)

    def start(self, players, options, context):
        check_options(options, [])
        return Decision((Began(tuple(players)),))

    def decide(self, state, command, context):
        name, word = command.expect(self.verbs["strokes"].usage, 2)
        player = context.names.find(name)
        context.require_acting_for(player)
        if player != state.turn:
            raise Refusal("not_your_turn", Message("It is not {name}'s turn.", name=name))
        return Decision((Holed(player, number(word, Message("Strokes"), 1, 20)),))

    def apply(self, state, event):
        if isinstance(event, Began):
            return State(event.players)
        return replace(state, strokes=(*state.strokes, event.strokes))

    def offers(self, state, viewer, names):
        if state.turn is None or not viewer.may_act_for(state.turn):
            return []
        name = names[state.turn]
        blank = Field("strokes", Message("Strokes"), "number", minimum=1, maximum=20, default=3)
        label = Message("{name}'s strokes", name=name)
        return [Offer(label, ("strokes", name, blank), player=name, primary=True)]

    def record(self, state, names):
        seats, totals, rows = len(state.players), dict.fromkeys(state.players, 0), []
        for first in range(0, len(state.strokes), seats):
            cells = []
            for player, strokes in zip(state.players, state.strokes[first:], strict=False):
                totals[player] += strokes
                facts = {"ace": int(strokes == 1)}
                cells.append(Cell(player, strokes, totals[player], facts=facts))
            rows.append(Row(len(rows) + 1, tuple(cells), scored=len(cells) == seats))
        over, best = state.turn is None, min(totals.values())
        winners = tuple(player for player in totals if over and totals[player] == best)
        return Record(state.players, tuple(totals.values()), tuple(rows), over, winners)
