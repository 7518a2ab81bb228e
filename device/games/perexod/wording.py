"""An effect in plain words.

Every form has whole sentences of its own, and their parameters are noun phrases or numbers.
"""

from functools import lru_cache

from device.common.messages import Message, Plural, Term
from device.games.perexod.pieces import COLOUR_NAMES
from device.games.perexod.translatable import translatable
from device.games.perexod.vocabulary import WHAT, WHO, WHOM, Effect, read_effect

# Each form as a card says it, and then as a Law says it.
_SENTENCES = {
    "gain": (
        # Translators: In effects, {who} and {whom} are singular: "the richest", "everyone".
        translatable("{who} gains {pieces} from the bank."),
        translatable("Each morning, {who} gains {pieces} from the bank."),
    ),
    "lose": (
        translatable("{who} loses {pieces} to the bank."),
        translatable("Each morning, {who} loses {pieces} to the bank."),
    ),
    "transfer to one": (
        translatable("{who} gives {pieces} to {whom}."),
        translatable("Each morning, {who} gives {pieces} to {whom}."),
    ),
    "transfer to each tied": (
        translatable("{who} gives {pieces} to {whom} (to each, in a tie)."),
        translatable("Each morning, {who} gives {pieces} to {whom} (to each, in a tie)."),
    ),
    "transfer among tied": (
        translatable("{who} gives {pieces} to {whom} (shared, in a tie)."),
        translatable("Each morning, {who} gives {pieces} to {whom} (shared, in a tie)."),
    ),
    "transfer to each other": (
        translatable("{who} gives {pieces} to each of the other players."),
        translatable("Each morning, {who} gives {pieces} to each of the other players."),
    ),
    "transfer among others": (
        translatable("{who} shares {pieces} among the other players."),
        translatable("Each morning, {who} shares {pieces} among the other players."),
    ),
    "convert": (
        translatable("{who} turns {pieces} into {colour}, one for one."),
        translatable("Each morning, {who} turns {pieces} into {colour}, one for one."),
    ),
    "swap resources": (
        translatable("{who} swaps resources with {whom}."),
        translatable("Each morning, {who} swaps resources with {whom}."),
    ),
    "swap hands": (
        translatable("{who} swaps hands with {whom}."),
        translatable("Each morning, {who} swaps hands with {whom}."),
    ),
    "rotate resources left": (
        translatable("All resources move to the next seat."),
        translatable("Each morning, all resources move to the next seat."),
    ),
    "rotate resources right": (
        translatable("All resources move to the seat before."),
        translatable("Each morning, all resources move to the seat before."),
    ),
    "rotate hands left": (
        translatable("All hands move to the next seat."),
        translatable("Each morning, all hands move to the next seat."),
    ),
    "rotate hands right": (
        translatable("All hands move to the seat before."),
        translatable("Each morning, all hands move to the seat before."),
    ),
    "draw": (
        translatable("{who} draws {cards}."),
        translatable("Each morning, {who} draws {cards}."),
    ),
    "discard": (
        translatable("{who} discards {cards}, picked blind."),
        translatable("Each morning, {who} discards {cards}, picked blind."),
    ),
    "skip": (
        translatable("{who} misses their next turn."),
        translatable("Each morning, {who} misses their next turn."),
    ),
    "repeal newest": (
        translatable("The newest Law is repealed."),
        translatable("Each morning, the newest other Law is repealed."),
    ),
    "repeal oldest": (
        translatable("The oldest Law is repealed."),
        translatable("Each morning, the oldest other Law is repealed."),
    ),
    "repeal all": (
        translatable("Every Law is repealed."),
        translatable("Each morning, every other Law is repealed."),
    ),
    "forbid bank": (
        # Translators: {span} is "the Day" or "the rest of the Day".
        translatable("{who} may not use the bank for {span}."),
        translatable("{who} may not use the bank."),
    ),
    "forbid trades": (
        translatable("{who} may not trade with players for {span}."),
        translatable("{who} may not trade with players."),
    ),
    "forbid chances": (
        translatable("{who} may not play Chances for {span}."),
        translatable("{who} may not play Chances."),
    ),
    "forbid proposals": (
        translatable("{who} may not propose Laws for {span}."),
        translatable("{who} may not propose Laws."),
    ),
    "forbid cards": (
        translatable("{who} may not add new cards for {span}."),
        translatable("{who} may not add new cards."),
    ),
    "forbid all bank": (
        translatable("Nobody may use the bank for {span}."),
        translatable("Nobody may use the bank."),
    ),
    "forbid all trades": (
        translatable("Nobody may trade with players for {span}."),
        translatable("Nobody may trade with players."),
    ),
    "forbid all chances": (
        translatable("Nobody may play Chances for {span}."),
        translatable("Nobody may play Chances."),
    ),
    "forbid all proposals": (
        translatable("Nobody may propose Laws for {span}."),
        translatable("Nobody may propose Laws."),
    ),
    "forbid all cards": (
        translatable("Nobody may add new cards for {span}."),
        translatable("Nobody may add new cards."),
    ),
    "set limit": (
        translatable("The deal limit is {number} for {span}."),
        translatable("The deal limit is {number}."),
    ),
    "set draws": (
        translatable("The number of cards drawn each turn is {number} for {span}."),
        translatable("The number of cards drawn each turn is {number}."),
    ),
    "set direction clockwise": (
        translatable("Turns go clockwise for {span}."),
        translatable("Turns go clockwise."),
    ),
    "set direction anticlockwise": (
        translatable("Turns go anticlockwise for {span}."),
        translatable("Turns go anticlockwise."),
    ),
}
_PRICES = {
    ("+1", "chance"): translatable("The price of {colour} goes up 1 for good."),
    ("+1", "event"): translatable("The price of {colour} goes up 1 for the Day."),
    ("+1", "law"): translatable("The price of {colour} goes up 1 while this Law stands."),
    ("-1", "chance"): translatable("The price of {colour} goes down 1 for good."),
    ("-1", "event"): translatable("The price of {colour} goes down 1 for the Day."),
    ("-1", "law"): translatable("The price of {colour} goes down 1 while this Law stands."),
}

_SPANS = {"chance": Message("the rest of the Day"), "event": Message("the Day")}
# The words of WHO as they open a sentence.
_SUBJECTS = {
    "all": Term("subject", "Everyone"),
    "target": Term("subject", "The target"),
    "player": Message("The card's player"),
    "others": Message("Everyone else"),
    "richest": Message("The richest"),
    "poorest": Message("The poorest"),
    "left": Message("The player's left neighbour"),
    "right": Message("The player's right neighbour"),
    **{
        f"most-{colour}": Message("Whoever has most {colour}", colour=name)
        for colour, name in COLOUR_NAMES.items()
    },
    **{
        f"least-{colour}": Message("Whoever has least {colour}", colour=name)
        for colour, name in COLOUR_NAMES.items()
    },
}
_CARDS = {
    "all": Message("all their cards"),
    "half": Message("half their cards (rounded down)"),
    "held": Message("as many cards as they hold"),
    "die": Message("as many cards as a die shows"),
}
# With the name of a colour, and then with a phrase such as "the dearest colour".
_PIECES = {
    "all": (
        translatable("all their {colour} pieces"),
        translatable("all their pieces of {colour}"),
    ),
    "half": (
        translatable("half their {colour} pieces (rounded down)"),
        translatable("half their pieces of {colour} (rounded down)"),
    ),
    "held": (
        translatable("as many {colour} pieces as they hold"),
        translatable("as many pieces of {colour} as they hold"),
    ),
    "half held": (
        translatable("half as many {colour} pieces as they hold (rounded down)"),
        translatable("half as many pieces of {colour} as they hold (rounded down)"),
    ),
    "die": (
        translatable("as many {colour} pieces as a die shows"),
        translatable("as many pieces of {colour} as a die shows"),
    ),
}


def _pieces(effect: Effect) -> Message:
    amount, what = effect["amount"], effect["what"]
    colour, named = WHAT.words[what], what in COLOUR_NAMES
    if amount.isdigit():
        count = int(amount)
        if named:
            return Plural("{count} {colour} piece", "{count} {colour} pieces", count, colour=colour)
        return Plural(
            "{count} piece of {colour}", "{count} pieces of {colour}", count, colour=colour
        )
    if effect.verb == "gain":  # what is held is the measure, and not what is gained
        amount = {"all": "held", "half": "half held"}.get(amount, amount)
    by_name, by_phrase = _PIECES[amount]
    return (by_name if named else by_phrase)(colour=colour)


def _cards(amount: str) -> Message:
    return _CARDS.get(amount) or Plural("{count} card", "{count} cards", int(amount))


def _form(effect: Effect) -> str:
    """Its key in _SENTENCES."""
    match effect.verb:
        case "transfer":
            # Every taker is owed the whole amount, so only a whole holding is shared among them.
            shared = effect["amount"] in {"all", "held"}
            if effect["whom"] in {"player", "target", "left", "right"}:
                return "transfer to one"
            if effect["whom"] in {"all", "others"}:
                return "transfer among others" if shared else "transfer to each other"
            return "transfer among tied" if shared else "transfer to each tied"
        case "swap":
            return f"swap {effect['goods']}"
        case "forbid":
            return effect.spelt if effect["who"] == "all" else f"forbid {effect['ban']}"
        case "rotate" | "repeal" | "set direction":
            return effect.spelt
    return effect.verb


@lru_cache(maxsize=1024)
def wording(spelt: str, kind: str) -> Message:
    """`kind` is "chance", "event" or "law", which decides how long things last."""
    effect = read_effect(spelt)
    if effect.verb == "price":
        return _PRICES[effect["step"], kind](colour=WHAT.words[effect["what"]])
    answers, is_law = effect.answers, kind == "law"
    phrases: dict[str, Message | int] = {} if is_law else {"span": _SPANS[kind]}
    if "who" in answers:
        each_morning = is_law and effect.verb != "forbid"
        phrases["who"] = (WHO.words if each_morning else _SUBJECTS)[effect["who"]]
    if "whom" in answers:
        phrases["whom"] = WHOM.words[effect["whom"]]
    if "colour" in answers:
        phrases["colour"] = WHAT.words[effect["colour"]]
    if "what" in answers:
        phrases["pieces"] = _pieces(effect)
    elif "amount" in answers:
        phrases["cards"] = _cards(effect["amount"])
    if answers.get("value", "").isdigit():
        phrases["number"] = int(effect["value"])
    on_a_card, as_a_law = _SENTENCES[_form(effect)]
    return (as_a_law if is_law else on_a_card)(**phrases)
