"""What each viewer can do now. With cards on paper, none of it needs typing."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from device.common.messages import Joined, Message, Term
from device.games.offers import Choice, Field, Offer, choices_of
from device.games.perexod import permissions
from device.games.perexod.card_menus import (
    by_reference,
    card_choices,
    card_field,
    card_label,
    namesakes,
    newest,
    unlisted,
)
from device.games.perexod.cards import MAX_TEXT, MAX_TITLE, Card
from device.games.perexod.motions import TieFound
from device.games.perexod.naming import reference
from device.games.perexod.permissions import allowed
from device.games.perexod.pieces import BASKETS, COLOUR_NAMES, Pieces
from device.games.perexod.playing import needs_one_other
from device.games.perexod.roster import SEATS
from device.games.perexod.starter import STOCK
from device.games.perexod.state import State, Turn
from device.games.perexod.translatable import Sentence, translatable
from device.games.perexod.verbs import AGAIN
from device.games.players import Actor, Names, PlayerId
from device.games.standings import roster_offers

_COLOURS = tuple(Choice(colour, name) for colour, name in COLOUR_NAMES.items())
_BASKETS = tuple(Choice(each.spelt, Joined(each.parts, ", ")) for each in BASKETS)
_ALL = Choice("all", Message("all"))
# Translators: These three label a number of pieces of one colour, in a deal.
_PAY = translatable("Pay {colour}")
_GIVE = translatable("Give {colour}")
_GET = translatable("Get {colour}")
_ANY = Choice("any", Message("Surprise me"))
_MOST_ADJUSTED = 99


def _second_copy_of(title: str) -> Message:
    return Message("Is this a second copy of “{card}”?", card=title)


def _counts(name: str, label: Sentence, most: Pieces, limit: int) -> list[str | Field]:
    """A number for each colour that can be paid."""
    words: list[str | Field] = []
    for colour, held in most.by_colour.items():
        if top := min(held, limit):
            blank = Field(
                f"{name}_{colour}",
                label(colour=COLOUR_NAMES[colour]),
                "number",
                maximum=top,
                default=0,
            )
            words += [blank, colour]
    return words


class Menu:
    def __init__(self, state: State, viewer: Actor, names: Names) -> None:
        self.state, self.viewer, self.names = state, viewer, names
        own_first = sorted(state.active, key=lambda p: (p != viewer.seat, p != state.on_turn))
        self.players = [player for player in own_first if viewer.may_act_for(player)]

    def offers(self) -> list[Offer]:
        state = self.state
        if state.phase == "over":
            return []
        if state.phase == "opening":
            offers = [*self._baskets(), *self._drafts()]
        elif state.ballot:
            offers = [*self._ballot(), *self._answers(), *self._chances()]
            offers += [*self._drafts(), *self._rulings()]
        else:
            offers = [*self._answers(), *self._step(), *self._chances(), *self._events()]
            offers += [*self._drafts(), *self._disputes(), *self._rulings()]
        offers += [*self._older(offers), *self._roster()]
        lead = next((offer for offer in offers if offer.primary), None)
        return [replace(o, primary=False) if o.primary and o is not lead else o for o in offers]

    def _offer(self, player: PlayerId, own: Message, other: Sentence, *words: str | Field) -> Offer:
        """Labelled `own` on the player's own phone, and else `other` with their name."""
        name = self.names[player]
        label = own if player == self.viewer.seat else other(name=name)
        return Offer(label, words, player=name)

    def _baskets(self) -> Iterator[Offer]:
        state = self.state
        basket = Field("basket", Message("Basket"), "choice", _BASKETS, default=_BASKETS[0].value)
        for player in (each for each in self.players if each not in state.holdings):
            words = ("take", self.names[player], basket)
            offer = self._offer(
                player, Message("Take a basket"), translatable("{name} takes a basket"), *words
            )
            ask = Message("Ready-made cards will stand in for those that are not written. Go on?")
            yield replace(offer, primary=True, confirm=ask if state.to_write(player) else None)

    def _ballot(self) -> Iterator[Offer]:
        ballot, motion = self.state.ballot, self.state.motion
        voting = bool(ballot and ballot.votes)
        if isinstance(motion, TieFound) and (self.viewer.keeper or not voting):
            tied = Field(
                "name", Message("Who starts?"), "choice", choices_of(self.names.of(motion.players))
            )
            yield Offer(
                Message("Agree who starts"),
                ("first", tied),
                # Round one device, agreeing is far quicker than passing it round for votes.
                primary=self.viewer.seat is None and not voting,
                confirm=Message("Set aside the votes that have been cast?") if voting else None,
            )
        if ballot:
            offers = ballot.offers(self.viewer, self.names)
            own = self.names.by_id.get(self.viewer.seat or 0)
            yield from sorted(offers, key=lambda offer: own is None or offer.player != own)

    def _answers(self) -> Iterator[Offer]:
        deal = self.state.offer
        if deal and deal.other in self.players:
            name = self.names[deal.other]
            if permissions.still_stands(self.state, deal):
                accept = self._offer(
                    deal.other, Message("Accept"), translatable("{name} accepts"), "accept", name
                )
                yield replace(accept, primary=self.viewer.seat != deal.player)
            yield self._offer(
                deal.other, Message("Decline"), translatable("{name} declines"), "decline", name
            )
        if deal and deal.player in self.players:
            words = ("decline", self.names[deal.player])
            yield self._offer(
                deal.player, Message("Withdraw the offer"), translatable("{name} withdraws"), *words
            )

    def _step(self) -> Iterator[Offer]:
        state, turn = self.state, self.state.turn
        if turn is None:
            yield Offer(Message("Begin Day {day}", day=state.day), ("begin",), primary=True)
        elif turn.player in self.players:
            yield replace(
                self._offer(
                    turn.player, Message("End my turn"), translatable("End {name}'s turn"), "end"
                ),
                primary=True,
            )
            yield from self._deals(turn)
            yield from self._proposal(turn.player)
            yield from self._addition(turn.player)

    def _deals(self, turn: Turn) -> Iterator[Offer]:
        state, player, name = self.state, turn.player, self.names[turn.player]
        give, receive = state.allowance(turn)
        paying = _counts("give", _PAY, state.held(player), give)
        if paying and receive and allowed(permissions.to_bank(state, player)):
            wanted = tuple(
                Choice(
                    colour, Message("{colour} at {price}", colour=COLOUR_NAMES[colour], price=price)
                )
                for colour, price in state.prices.by_colour.items()
            )
            words = (
                "bank",
                name,
                *paying,
                "for",
                Field("colour", Message("To buy"), "choice", wanted),
            )
            yield Offer(Message("Deal with the bank"), words, player=name, preview=True)
        giving = _counts("give", _GIVE, state.held(player), give) or ["nothing"]
        verb = "offer" if self.viewer.seat == player else "trade"
        for other in state.active:
            getting = _counts("get", _GET, state.held(other), receive) or ["nothing"]
            possible = other != player and [*giving, *getting] != ["nothing", "nothing"]
            if possible and allowed(permissions.to_trade(state, player, other)):
                words = (verb, name, *giving, "for", *getting, "with", self.names[other])
                yield Offer(
                    Message("Trade with {name}", name=self.names[other]),
                    words,
                    player=name,
                    preview=True,
                )

    def _usable(self, cards: Iterable[Card]) -> dict[str, Card]:
        return by_reference(card for card in cards if not self.state.is_void(card))

    def _proposal(self, player: PlayerId) -> Iterator[Offer]:
        state = self.state
        events = self._usable(
            card for card in newest(state.newest_happened()) if not state.is_law(card)
        )
        if events and allowed(permissions.to_propose(state, player)):
            words = ("propose", card_field(Message("Which Event?"), *card_choices(events)))
            yield Offer(Message("Propose a Law"), words, player=self.names[player])

    def _addition(self, player: PlayerId) -> Iterator[Offer]:
        state = self.state
        if state.on_screen and allowed(permissions.to_add(state, player)):
            name = self.names[player]
            drafts = state.faces(state.drafted(player)) if player == self.viewer.seat else {}
            surprise = Choice("any", Message("One from the library"))
            card = card_field(Message("Which card?"), *card_choices(drafts), surprise)
            yield Offer(Message("Add a card to the stack"), ("add", name, card), player=name)

    def _real_cards(self, kind: str) -> Field:
        """The likeliest first: the tapped card, an unknown one, the table's own, today's."""
        state = self.state
        drafts = state.faces(state.drafted(self.viewer.seat)).values()
        library = reversed([*state.library.values()])
        piles = (*drafts, *newest(state.newest_known()), *library, *STOCK.values())
        cards = sorted((c for c in piles if c.kind == kind), key=lambda c: c.day != state.day)
        choices = [Choice("tapped", Message("The card just tapped"))] if state.tapped else []
        choices += [
            Choice("new", Message("A new card")),
            *card_choices(self._usable(cards), coloured=True),
        ]
        if state.tapped and kind == "chance":
            choices += [
                Choice(f"tapped:{colour}", Message("Tapped card: {colour}", colour=name))
                for colour, name in COLOUR_NAMES.items()
            ]
        return card_field(Message("Which card?"), *choices)

    def _target(self, player: PlayerId, card: Card | None) -> str | Field:
        name = self.names[player]
        if card and card.effects and not card.uses("target"):
            return "all"
        others = [each for each in self.names.of(self.state.active) if each != name]
        alone = card and others and needs_one_other(card)
        choices = choices_of(others) if alone else (*choices_of([name, *others]), _ALL)
        return Field("target", Message("On whom?"), "choice", choices, default=choices[0].value)

    def _chances(self) -> Iterator[Offer]:
        state = self.state
        players = [each for each in self.players if allowed(permissions.to_play(state, each))]
        if not state.on_screen:
            cards = self._real_cards("chance")
            for player in players:
                words = ("chance", self.names[player], cards, "on", self._target(player, None))
                yield self._offer(
                    player, Message("Play a Chance"), translatable("{name} plays a Chance"), *words
                )
            yield from self._second_copy(players)
        elif (seat := self.viewer.seat) is not None and seat in players:
            hand = {k: c for k, c in state.faces(state.hand(seat)).items() if not state.is_void(c)}
            numbers = namesakes(hand.values())
            for key, card in hand.items():
                aimed = ("chance", self.names[seat], key, "on", self._target(seat, card))
                blank = Field("colour", Message("Colour"), "choice", _COLOURS)
                colour = [blank] * card.uses("chosen")
                label = Term("card", "Play {title}", title=card_label(card, numbers.get(card)))
                yield Offer(label, (*aimed, *colour), player=self.names[seat])

    def _second_copy(self, players: list[PlayerId]) -> Iterator[Offer]:
        """For a seat, to play a card refused as a repeat. A keeper can accept the refusal."""
        last = self.state.chance_entered_by_another(self.viewer)
        if last and last.player in players and not self.viewer.keeper:
            target = "all" if last.target is None else self.names[last.target]
            aim = (reference(last.card), "on", target, *filter(None, [last.colour]))
            words = ("chance", self.names[last.player], *aim, AGAIN)
            yield Offer(
                Message("Play {title} again", title=last.card.title),
                words,
                confirm=_second_copy_of(last.card.title),
            )

    def _events(self) -> Iterator[Offer]:
        state = self.state
        if state.on_screen or not allowed(permissions.to_reveal(state)):
            return
        yield Offer(Message("An Event happens"), ("event", self._real_cards("event")))
        if not self.viewer.keeper and (events := self._usable(newest(state.newest_happened()))):
            words = ("event", card_field(Message("Which Event?"), *card_choices(events)), AGAIN)
            yield Offer(
                Message("An Event happens again"),
                words,
                confirm=_second_copy_of(Message("this card")),
            )

    def _drafts(self) -> Iterator[Offer]:
        state, seat = self.state, self.viewer.seat
        if seat is None or seat not in state.seated or not allowed(permissions.to_write(state)):
            return
        name = self.names[seat]
        title = Field("title", Message("Title"), "text", minimum=1, maximum=MAX_TITLE)
        text = Field("text", Message("Text"), "text", maximum=MAX_TEXT, optional=True, keyed=True)
        effects = replace(text, name="effects", label=Message("Effects"))
        day = Field(
            "day",
            Message("Day"),
            "number",
            minimum=1,
            maximum=6,
            default=min(state.day, 6),
            keyed=True,
        )
        for label, words in (
            (Message("Write a Chance"), ("chance", title, text, effects)),
            (Message("Write an Event"), ("event", title, day, text, effects)),
        ):
            yield Offer(label, ("write", name, *words), player=name, preview=True)
        if state.on_screen:
            library = by_reference((*state.library.values(), *STOCK.values()))
            card = card_field(Message("Which card?"), _ANY, *card_choices(library))
            yield Offer(Message("Take a library card"), ("pick", name, card), player=name)
        if drafts := state.faces(state.drafted(seat)):
            card = card_field(Message("Which draft?"), *card_choices(drafts))
            if not state.on_screen:
                yield Offer(Message("Show the table a draft"), ("reveal", name, card), player=name)
            yield Offer(
                Message("Scrap a draft"),
                ("scrap", name, card),
                player=name,
                confirm=Message("Scrap “{card}”?", card=Message("this draft")),
            )

    def _disputes(self) -> Iterator[Offer]:
        text = Field(
            "text",
            Message("What should the table vote on?"),
            "text",
            maximum=MAX_TEXT,
            optional=True,
        )
        typed = [] if self.viewer.source == "panel" else [text]
        yield Offer(Message("Raise a dispute"), ("amend", *typed))
        if cards := self._usable(newest(self.state.newest_known())):
            yield Offer(
                Message("Void a card"),
                ("void", card_field(Message("Which card?"), *card_choices(cards))),
            )
        yield Offer(Message("Roll a die"), ("roll",))

    def _rulings(self) -> Iterator[Offer]:
        if not self.viewer.keeper:
            return
        who = Field(
            "name",
            Message("For whom?"),
            "choice",
            (*choices_of(self.names.of(self.state.active)), _ALL),
        )
        colour = Field("colour", Message("Colour"), "choice", _COLOURS)
        change = Field(
            "change",
            Message("Change by"),
            "number",
            minimum=-_MOST_ADJUSTED,
            maximum=_MOST_ADJUSTED,
            default=1,
        )
        yield Offer(Message("Ruling: pieces"), ("adjust", who, change, colour))
        step = Field(
            "step",
            Message("Price goes"),
            "choice",
            (Choice("+1", Message("Up 1")), Choice("-1", Message("Down 1"))),
        )
        spans = (Choice("today", Message("Today")), Choice("always", Message("For good")))
        span = Field("span", Message("How long?"), "choice", spans, default="today")
        yield Offer(Message("Ruling: a price"), ("price", colour, step, span))

    def _older(self, offers: list[Offer]) -> Iterator[Offer]:
        """Once the game or the library has more than a menu lists, the rest go by title."""
        state, verbs = self.state, {offer.verb for offer in offers}
        seen_more = any(unlisted(state.newest_known()))
        if not (seen_more or state.library_has_more):
            return
        card = Field("card", Message("Its title or number"), "text", minimum=1)
        if "chance" in verbs and not state.on_screen:
            players = choices_of(self.names.of(self.players))
            who = Field(
                "name", Message("Whose Chance?"), "choice", players, default=players[0].value
            )
            colour = Field(
                "colour", Message("Colour, if it asks"), "choice", _COLOURS, optional=True
            )
            aim = ("on", self._target(self.players[0], None), colour)
            yield Offer(Message("Play an older Chance"), ("chance", who, card, *aim))
        if "event" in verbs:
            yield Offer(Message("An older Event happens"), ("event", card))
        if "propose" in verbs and any(unlisted(state.newest_happened())):
            yield Offer(Message("Propose an older Event"), ("propose", card))
        if "amend" in verbs and seen_more:
            yield Offer(Message("Void an older card"), ("void", card))

    def _roster(self) -> list[Offer]:
        offers = roster_offers(self.state.seated, SEATS, self.viewer, self.names)
        return [each for each in offers if not (each.verb == "join" and self.state.is_last_day)]
