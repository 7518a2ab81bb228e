"""Events and Chances as players bring them out."""

from collections.abc import Mapping, Sequence
from itertools import count

from device.common.messages import Message
from device.games.commands import check_options, line_of, split_options, usage_error
from device.games.perexod import permissions, week
from device.games.perexod.card_events import CardTapped, ChancePlayed, sender_of
from device.games.perexod.cards import LAST_DAY, Card, make_card, split_effects
from device.games.perexod.finding import card_number, in_pile, on_paper, pick_out
from device.games.perexod.interpreter import Run
from device.games.perexod.library import SHELF, unshelved
from device.games.perexod.move import Move
from device.games.perexod.naming import fitting, reference
from device.games.perexod.pieces import COLOURS, read_colour
from device.games.perexod.starter import STOCK
from device.games.perexod.verbs import AGAIN, VERBS, words_of
from device.games.perexod.writing import require_room
from device.games.players import PlayerId
from device.games.refusal import Refusal
from device.games.text import fold

_WRONG_KIND = {
    "chance": Message("That card is no Chance.", hint="Use `event` for it."),
    "event": Message("That card is no Event.", hint="Use `chance` for it."),
}


def _new_card(move: Move, kind: str, options: Mapping[str, str]) -> Card:
    free = next(n for n in count(1) if f"card-{n}" not in move.state.known)
    title = options.get("title") or f"Card {free}"
    day = options.get("day") or (str(min(move.state.day, LAST_DAY - 1)) if kind == "event" else "")
    effects = split_effects(options.get("effects", ""))
    return make_card(kind, title, options.get("text", ""), day, effects)


def _named_card(
    move: Move, kind: str, word: str, options: Mapping[str, str], as_new: Sequence[str]
) -> Card:
    if fold(word) == "new":
        return _new_card(move, kind, options)
    if fold(word) == "tapped":
        if move.state.tapped is None:
            raise Refusal(
                "nothing_tapped", Message("No card has been tapped. Tap it again, or name it.")
            )
        return move.state.tapped
    named, number = word, card_number(word)
    if number is not None and not fitting(word, on_paper(move, word)):
        named = f"card-{number}"
        if named not in move.state.known:
            return _new_card(move, kind, {"title": f"Card {number}", **options})
    if options:
        return _new_card(move, kind, {"title": word, **options})
    remedy = line_of(*as_new, f"title={word}")
    return pick_out(move, named, on_paper(move, named), "in game or library", remedy=remedy)


def _real_card(
    move: Move, kind: str, word: str, options: Mapping[str, str], as_new: Sequence[str]
) -> tuple[int, Card]:
    """The card on paper that `word` names, and its number.

    `as_new` is the command that enters it as a new card, which is offered if it is unknown.
    """
    state = move.state
    check_options(options, ("title", "text", "day", "effects"))
    card = _named_card(move, kind, word, options, as_new)
    if card.kind != kind:
        raise Refusal("wrong_kind", _WRONG_KIND[kind])
    move.obey(permissions.to_use(state, card))
    for number in state.drafted(move.context.actor.seat).values():
        if state.cards[number] == card:
            return number, card
    require_room(move)
    return state.next_number, card


def _ending(words: Sequence[str]) -> tuple[list[str], dict[str, str], bool]:
    """The plain words and the options after a card, and whether they say that it comes again."""
    plain, options = split_options(words)
    others = [word for word in plain if fold(word) != AGAIN]
    return others, options, len(others) < len(plain)


def event(move: Move) -> None:
    word, *rest = words_of(move.command, 1, 6)
    plain, options, again = _ending(rest)
    if plain:
        raise usage_error(VERBS["event"].usage)
    move.require_paper(Message("Here the device reveals each Event itself."))
    move.require_begun()
    move.require_no_ballot()
    move.obey(permissions.to_reveal(move.state))
    number, card = _real_card(move, "event", word, options, ("event", "new"))
    if card in move.state.happened and not again:
        move.query_repeat(
            Message("“{title}” has already happened today.", title=card.title),
            Message("If this is a second copy, say that it happens again."),
        )
    week.happen(move, number, card)


def needs_one_other(card: Card) -> bool:
    """Whether the card swaps between its player and its target."""
    return any(e.verb == "swap" and e.uses("player") and e.uses("target") for e in card.does)


def _check_aim(card: Card, player: PlayerId, target: PlayerId | None, colour: str | None) -> None:
    if needs_one_other(card) and target in {None, player}:
        raise Refusal(
            "bad_target", Message("A swap needs one other player.", hint="Name one after `on`.")
        )
    if card.uses("chosen") and colour is None:
        raise Refusal(
            "no_colour",
            Message("This card needs a colour.", hint="Add red, yellow or blue at the end."),
        )


def _split_colour(move: Move, word: str, options: Mapping[str, str]) -> tuple[str, str | None]:
    """A menu has one blank for the card, so it adds the colour to the card: mail-order:blue.

    A title may end in the same way, and then it is a title.
    """
    stem, _, colour = word.rpartition(":")
    if not stem or colour not in COLOURS:
        return word, None

    def named(by: str) -> list[Card]:
        state = move.state
        hand = state.faces(state.hand(move.context.actor.seat))
        among = hand if state.on_screen else on_paper(move, by)
        return [among[key] for key in fitting(by, among)]

    if fold(stem) in {"new", "tapped"} and not move.state.on_screen:
        has_colour = True
    elif options:
        has_colour = _new_card(move, "chance", options).uses("chosen")
    else:
        cards = named(stem)
        from_a_menu = any(stem == reference(card) and card.uses("chosen") for card in cards)
        has_colour = from_a_menu or (bool(cards or card_number(stem)) and not named(word))
    return (stem, colour) if has_colour else (word, None)


def chance(move: Move) -> None:
    name, word, joint, aim, *rest = words_of(move.command, 4, 10)
    plain, options, again = _ending(rest)
    if fold(joint) != "on" or len(plain) > 1 or (options and move.state.on_screen):
        raise usage_error(VERBS["chance"].usage)
    colour = read_colour(plain[0]) if plain else None
    player = move.acting(name)
    if move.state.on_screen:
        move.context.require_seat(player)
    target = None if fold(aim) == "all" else move.player(aim)
    move.require_begun()
    move.obey(permissions.to_play(move.state, player))
    if colour is None:
        word, colour = _split_colour(move, word, options)
    if move.state.on_screen:
        number = in_pile(move, word, move.state.hand(player), "in your hand")
        card = move.state.cards[number]
        move.obey(permissions.to_use(move.state, card))
    else:
        number, card = _real_card(move, "chance", word, options, ("chance", name, "new", "on", aim))
    _check_aim(card, player, target, colour)
    colour = colour if card.uses("chosen") else None
    last = None if again else move.state.chance_entered_by_another(move.context.actor)
    if last and (last.card, last.player, last.target, last.colour) == (
        card,
        player,
        target,
        colour,
    ):
        move.query_repeat(
            Message(
                "Someone else has just entered “{title}” for {name}.",
                title=card.title,
                name=move.names[player],
            ),
            Message("If this is a second copy, say that it is played again."),
        )
    sender = "" if move.state.on_screen else sender_of(move.context.actor)
    move.emit(ChancePlayed(number, card, player, target, colour, sender))
    week.take_effect(Run(move, number, card, player, target, colour))
    week.reveal_due(move)


def _tagged(move: Move, key: str) -> Card:
    if key in STOCK:
        return STOCK[key]
    if (kept := move.context.shelf(SHELF).get(key)) is None:
        raise Refusal(
            "unknown_card", Message("That card is not in the library. Enrol its tag again.")
        )
    return unshelved(kept)


def tap(move: Move) -> None:
    """A card that is not due gets the same answer whatever it is, so a slip shows nothing."""
    (word,) = words_of(move.command, 1)
    move.require_paper(Message("Here the cards are on the phones, so tags do nothing."))
    state = move.state
    card = _tagged(move, fold(word))
    day = card.day or state.day
    due = {"morning": day <= state.day, "turns": day == state.day}.get(state.phase)
    barred = state.ballot or state.is_last_day or state.is_void(card)
    # A second tap is far likelier than a second copy, and the menu can still play one.
    repeated = card in state.happened
    if card.kind == "event" and due and not barred and not repeated:
        require_room(move)
        week.happen(move, state.next_number, card)
    else:
        move.emit(CardTapped(card))
