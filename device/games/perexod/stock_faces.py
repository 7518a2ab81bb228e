"""What is on the cards that come with the game: four from its rules, and a model-written set."""

from typing import NamedTuple

from device.common.messages import Message


class Face(NamedTuple):
    day: int | None  # an Event's
    title: str
    text: str
    effects: tuple[str, ...]


def _chance(title: str, text: str, *effects: str) -> Face:
    return Face(None, title, text, effects)


def _event(day: int, title: str, text: str, *effects: str) -> Face:
    return Face(day, title, text, effects)


# fmt: off
FROM_THE_RULES = (
    _chance(Message("Double red"), Message("The target's red is doubled by the bank."),
            "gain target held red"),
    _chance(Message("Swap hands"), Message("Exchange hands with another player."),
            "swap hands player with target"),
    _event(2, Message("Bank closed"), Message("The bank does no business."), "forbid all bank"),
    _event(5, Message("Roundtrip"), Message("All holdings move to the next seat."),
            "rotate resources left"),
)

STARTERS = (
    _chance(Message("Lucky find"), Message("Coins down the sofa: the target gains 3 red."),
            "gain target 3 red"),
    _chance(Message("Rich aunt"), Message("She remembers the target, who gains 1 blue."),
            "gain target 1 blue"),
    _chance(Message("Fishing trip"), Message("Roll a die. The target nets that much red."),
            "gain target die red"),
    _chance(Message("Mail order"), Message("Name a colour. The target gains 1 of it."),
            "gain target 1 chosen"),
    _chance(Message("Magpie"), Message("The target gives you 1 piece of the dearest colour."),
            "transfer target 1 dearest to player"),
    _chance(Message("Pass the hat"), Message("Everyone else gives you 1 red."),
            "transfer others 1 red to player"),
    _chance(Message("Outlaw's justice"), Message("The richest gives the poorest 1 of each colour."),
            "transfer richest 1 all to poorest"),
    _chance(Message("Moths"), Message("The target loses half their yellow."),
            "lose target half yellow"),
    _chance(Message("Hole in the pocket"), Message("Roll a die. The target drops that much red."),
            "lose target die red"),
    _chance(Message("Alchemy"), Message("Up to 2 of the target's red turn blue."),
            "convert target 2 red into blue"),
    _chance(Message("Left in the sun"), Message("Up to 2 of the target's blue fade to yellow."),
            "convert target 2 blue into yellow"),
    _chance(Message("Wrong suitcase"), Message("Exchange all your resources with another player."),
            "swap resources player with target"),
    _chance(Message("Latest fashion"), Message("Name a colour. Its price rises by 1 for good."),
            "price chosen +1"),
    _chance(Message("Yesterday's news"), Message("Name a colour. Its price falls by 1 for good."),
            "price chosen -1"),
    _chance(Message("Closing-down sale"), Message("Every price falls by 1 for good."),
            "price all -1"),
    _chance(Message("Frozen account"),
            Message("The target may not use the bank for the rest of the Day."),
            "forbid target bank"),
    _chance(Message("Overslept"),
            Message("The target misses their next turn, and gains 1 yellow for the rest."),
            "skip target", "gain target 1 yellow"),
    _chance(Message("Second helping"), Message("The target draws 2 cards."), "draw target 2"),
    _chance(Message("Gust of wind"), Message("The target discards a card without looking."),
            "discard target 1"),
    _chance(Message("Loophole"), Message("The newest Law is repealed."), "repeal newest"),
    _chance(Message("Handcart"), Message("The deal limit is 20 for the rest of the Day."),
            "set limit 20"),
    _chance(Message("Good neighbours"),
            Message("You gain 1 blue. Each of your neighbours gains 1 red."), "gain player 1 blue",
            "gain left 1 red", "gain right 1 red"),
    _chance(Message("Closed fist"),
            Message("Hide a piece in one hand. If the target picks that hand, they keep the "
                    "piece. If not, they give you one like it.")),
    _chance(Message("Auction"),
            Message("Auction 2 blue from the bank. The highest bid in red takes them, and is "
                    "paid to you.")),
    _event(1, Message("Welcome basket"), Message("Everyone gains 2 red."), "gain all 2 red"),
    _event(1, Message("Sunflowers"), Message("Yellow costs 1 more."), "price yellow +1"),
    _event(1, Message("Narrow bridge"), Message("The deal limit is 4."), "set limit 4"),
    _event(1, Message("Soup kitchen"), Message("The poorest gains 1 yellow."),
            "gain poorest 1 yellow"),
    _event(2, Message("Postal strike"), Message("Players may not trade with each other."),
            "forbid all trades"),
    _event(2, Message("Spring rain"), Message("Roll a die. Everyone gains that much red."),
            "gain all die red"),
    _event(2, Message("Looking glass"), Message("Turns go anticlockwise."),
            "set direction anticlockwise"),
    _event(2, Message("Good manners"),
            Message("Whoever asks for a trade without saying please pays the bank 1 piece.")),
    _event(3, Message("Strawberry craze"), Message("Red costs 1 more."), "price red +1"),
    _event(3, Message("Tax collector"), Message("The richest loses 1 of each colour."),
            "lose richest 1 all"),
    _event(3, Message("Parcel post"), Message("Everyone gives 1 yellow to their left neighbour."),
            "transfer all 1 yellow to left"),
    _event(3, Message("Printing press"), Message("Draw 2 cards a turn."), "set draws 2"),
    _event(4, Message("Ripening"), Message("Up to 2 of everyone's red turn yellow."),
            "convert all 2 red into yellow"),
    _event(4, Message("Quiet day"), Message("Nobody may play a Chance."), "forbid all chances"),
    _event(4, Message("Mixed-up coats"), Message("All hands move to the next seat."),
            "rotate hands left"),
    _event(4, Message("Collectors' fair"),
            Message("Whoever has most blue gains 1 more. Whoever has least blue gains 2 red."),
            "gain most-blue 1 blue", "gain least-blue 2 red"),
    _event(5, Message("Burst bubble"), Message("The dearest colour costs 1 less."),
            "price dearest -1"),
    _event(5, Message("Parliament's holiday"), Message("Nobody may propose a Law."),
            "forbid all proposals"),
    _event(5, Message("Paper shortage"),
            Message("Nobody may add a card, and everyone gains 1 yellow."), "forbid all cards",
            "gain all 1 yellow"),
    _event(5, Message("Market in verse"),
            Message("A trade offered in rhyme earns both sides 1 red from the bank.")),
    _event(6, Message("Flood"), Message("Everyone loses half their red."), "lose all half red"),
    _event(6, Message("Prince and pauper"),
            Message("The richest and the poorest exchange their resources."),
            "swap resources richest with poorest"),
    _event(6, Message("Spring cleaning"), Message("The oldest Law is repealed."), "repeal oldest"),
    _event(6, Message("Harvest supper"), Message("Everyone gains 1 of each colour."),
            "gain all 1 all"),
)
# fmt: on

BY_WORDS = {(face.title, face.text): face for face in (*FROM_THE_RULES, *STARTERS)}
