"""Sentences as the table words them, and as the OLED and phones show them."""

EXAMPLES = {
    "Game 2 is parked; `resume 2` brings it back.": "Game 2 is parked.",
    "The decks in play are a. `deck NAME DECK` changes one.": "The decks in play are a.",
    "There is no such command. `help` lists them.": "There is no such command.",
    "Ann must `roll` the bonus die first.": "Ann must roll the bonus die first.",
    "It is a vote. `vote`, or `close` it.": "It is a vote. Vote, or close it.",
    "It is damaged. `tallymate restore` helps.": "It is damaged. tallymate restore helps.",
    "D`Arcy and O`Neil are tied.": "D`Arcy and O`Neil are tied.",
}
