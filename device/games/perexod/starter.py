"""The cards that come with the game: four from its rules, and a model-written starter set."""

from device.games.perexod.cards import Card, make_card


def _chance(title: str, text: str, *effects: str) -> Card:
    return make_card("chance", title, text, "", effects)


def _event(day: int, title: str, text: str, *effects: str) -> Card:
    return make_card("event", title, text, str(day), effects)


BUILT_IN = (
    _chance("Double red", "The target's red is doubled by the bank.", "gain target held red"),
    _chance("Swap hands", "Exchange hands with another player.", "swap hands player with target"),
    _event(2, "Bank closed", "The bank does no business.", "forbid all bank"),
    _event(5, "Roundtrip", "All holdings move to the next seat.", "rotate resources left"),
)

# fmt: off
STARTER_SET = (
    _chance("Lucky find", "Coins down the sofa: the target gains 3 red.", "gain target 3 red"),
    _chance("Rich aunt", "She remembers the target, who gains 1 blue.", "gain target 1 blue"),
    _chance("Fishing trip", "Roll a die. The target nets that much red.", "gain target die red"),
    _chance("Mail order", "Name a colour. The target gains 1 of it.", "gain target 1 chosen"),
    _chance("Magpie", "The target gives you 1 piece of the dearest colour.",
            "transfer target 1 dearest to player"),
    _chance("Pass the hat", "Everyone else gives you 1 red.", "transfer others 1 red to player"),
    _chance("Outlaw's justice", "The richest gives the poorest 1 of each colour.",
            "transfer richest 1 all to poorest"),
    _chance("Moths", "The target loses half their yellow.", "lose target half yellow"),
    _chance("Hole in the pocket", "Roll a die. The target drops that much red.",
            "lose target die red"),
    _chance("Alchemy", "Up to 2 of the target's red turn blue.", "convert target 2 red into blue"),
    _chance("Left in the sun", "Up to 2 of the target's blue fade to yellow.",
            "convert target 2 blue into yellow"),
    _chance("Wrong suitcase", "Exchange all your resources with another player.",
            "swap resources player with target"),
    _chance("Latest fashion", "Name a colour. Its price rises by 1 for good.", "price chosen +1"),
    _chance("Yesterday's news", "Name a colour. Its price falls by 1 for good.", "price chosen -1"),
    _chance("Closing-down sale", "Every price falls by 1 for good.", "price all -1"),
    _chance("Frozen account", "The target may not use the bank for the rest of the Day.",
            "forbid target bank"),
    _chance("Overslept", "The target misses their next turn, and gains 1 yellow for the rest.",
            "skip target", "gain target 1 yellow"),
    _chance("Second helping", "The target draws 2 cards.", "draw target 2"),
    _chance("Gust of wind", "The target discards a card without looking.", "discard target 1"),
    _chance("Loophole", "The newest Law is repealed.", "repeal newest"),
    _chance("Handcart", "The deal limit is 20 for the rest of the Day.", "set limit 20"),
    _chance("Good neighbours", "You gain 1 blue. Each of your neighbours gains 1 red.",
            "gain player 1 blue", "gain left 1 red", "gain right 1 red"),
    _chance("Closed fist", "Hide a piece in one hand. If the target picks that hand, they keep "
            "the piece. If not, they give you one like it."),
    _chance("Auction", "Auction 2 blue from the bank. The highest bid in red takes them, "
            "and is paid to you."),
    _event(1, "Welcome basket", "Everyone gains 2 red.", "gain all 2 red"),
    _event(1, "Sunflowers", "Yellow costs 1 more.", "price yellow +1"),
    _event(1, "Narrow bridge", "The deal limit is 4.", "set limit 4"),
    _event(1, "Soup kitchen", "The poorest gains 1 yellow.", "gain poorest 1 yellow"),
    _event(2, "Postal strike", "Players may not trade with each other.", "forbid all trades"),
    _event(2, "Spring rain", "Roll a die. Everyone gains that much red.", "gain all die red"),
    _event(2, "Looking glass", "Turns go anticlockwise.", "set direction anticlockwise"),
    _event(2, "Good manners", "Whoever asks for a trade without saying please pays the bank "
           "1 piece."),
    _event(3, "Strawberry craze", "Red costs 1 more.", "price red +1"),
    _event(3, "Tax collector", "The richest loses 1 of each colour.", "lose richest 1 all"),
    _event(3, "Parcel post", "Everyone gives 1 yellow to their left neighbour.",
           "transfer all 1 yellow to left"),
    _event(3, "Printing press", "Draw 2 cards a turn.", "set draws 2"),
    _event(4, "Ripening", "Up to 2 of everyone's red turn yellow.",
           "convert all 2 red into yellow"),
    _event(4, "Quiet day", "Nobody may play a Chance.", "forbid all chances"),
    _event(4, "Mixed-up coats", "All hands move to the next seat.", "rotate hands left"),
    _event(4, "Collectors' fair", "Whoever has most blue gains 1 more. Whoever has least blue "
           "gains 2 red.", "gain most-blue 1 blue", "gain least-blue 2 red"),
    _event(5, "Burst bubble", "The dearest colour costs 1 less.", "price dearest -1"),
    _event(5, "Parliament's holiday", "Nobody may propose a Law.", "forbid all proposals"),
    _event(5, "Paper shortage", "Nobody may add a card, and everyone gains 1 yellow.",
           "forbid all cards", "gain all 1 yellow"),
    _event(5, "Market in verse", "A trade offered in rhyme earns both sides 1 red from the bank."),
    _event(6, "Flood", "Everyone loses half their red.", "lose all half red"),
    _event(6, "Prince and pauper", "The richest and the poorest exchange their resources.",
           "swap resources richest with poorest"),
    _event(6, "Spring cleaning", "The oldest Law is repealed.", "repeal oldest"),
    _event(6, "Harvest supper", "Everyone gains 1 of each colour.", "gain all 1 all"),
)
# fmt: on

STOCK = {card.key: card for card in (*BUILT_IN, *STARTER_SET)}
