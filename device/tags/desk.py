"""The table's commands for tags."""

from device.common.messages import Message
from device.games.commands import Command, check_options, split_options, usage_error
from device.games.offers import Offer
from device.games.players import Actor
from device.games.protocol import Event, Verb, View
from device.games.refusal import Refusal
from device.games.text import fold
from device.store.store import Store
from device.table.desks import Desk
from device.table.memo import Memo
from device.table.renaming import Renaming
from device.table.table_state import TableState
from device.table.views import PublicView
from device.table.work import Work
from device.tags import enrolling, inventory, offers, plans, seats
from device.tags.badges import follow_move, waiting_view
from device.tags.decks import enrolled_deck, is_for_tallies
from device.tags.enrolment import Enrolment, load
from device.tags.renaming import follow_rename
from device.tags.taps import tap
from device.tags.uids import parse_uid


class TagsDesk(Desk):
    verbs = {
        "tap": Verb(
            "tap UID [seat=N]", "Act as that tag does on the reader, or a seat's.", keeper=True
        ),
        "reader": Verb("reader PLACE SEAT|shared|default", "Say whose a reader is.", keeper=True),
        "enrol": Verb(
            "enrol deck|tally|rest DECK | card DECK CARD | badge NAME... | command COMMAND... "
            "| library [TITLE...] | back|skip|missing|done",
            "Say what the next tags on the reader stand for.",
            keeper=True,
        ),
        "audit": Verb("audit DECK", "Tap a deck's cards to find what is missing.", keeper=True),
        "identify": Verb("identify", "Tap tags to see what they are.", keeper=True),
        "forget": Verb("forget deck DECK | badge NAME | tag [UID]", "Free tags.", keeper=True),
        "tags": Verb("tags", "List what is enrolled.", keeper=True),
    }

    def __init__(self) -> None:
        self._memo = Memo()

    def handle(self, work: Work, command: Command) -> None:
        store, words = work.store, command.words
        match command.verb, fold(words[0]) if words else None, words[1:]:
            case "tap", str(), _:
                _tap(work, words)
            case "reader", str(), (seat,):
                seats.give_reader(work, words[0], seat)
            case "enrol", "back", ():
                enrolling.back(work, enrolling.current(work))
            case "enrol", "skip", ():
                enrolling.skip(work, enrolling.current(work))
            case "enrol", "done", ():
                enrolling.finish(work, enrolling.current(work))
            case "enrol", str(what), rest if plan := _plan(work, what, rest):
                enrolling.move_to(work, plan)
            case "audit", str(), ():
                enrolling.move_to(work, enrolling.audit(store, enrolled_deck(words[0], store)))
            case "identify", None, _:
                enrolling.move_to(work, Enrolment("identify", Message("Identify")))
            case "forget", "deck", (deck,):
                inventory.forget_deck(work, deck)
            case "forget", "badge", (name,):
                inventory.forget_badges(work, name)
            case "forget", "tag", uid:
                inventory.forget_tag(work, " ".join(uid))
            case "tags", None, _:
                work.said += inventory.summary(store)
            case _:
                raise usage_error(self.verbs[command.verb].usage)

    def observe(self, work: Work, events: tuple[Event, ...]) -> None:
        store = work.store
        if self._memo.get("badge", store.edition, lambda: waiting_view(store)) is not None:
            follow_move(work)
        # A new game takes the reader back, so that a forgotten audit cannot swallow its taps.
        if events and len(work.play.applied) == 1 and (enrolment := load(work.store)):
            enrolling.finish(work, enrolment)

    def follow_rename(self, work: Work, renaming: Renaming) -> None:
        follow_rename(work.store, renaming)

    def status(self, store: Store, table_state: TableState) -> View:
        enrolment = load(store)
        return {
            "enrolment": enrolment and enrolment.view(),
            "badge": waiting_view(store),
            "tagged_decks": store.tags.decks(),
            "reader_seats": seats.reader_seats(store),
        }

    def offers(self, table_state: TableState, status: PublicView, viewer: Actor) -> list[Offer]:
        if not viewer.keeper:
            return []
        if status["enrolment"] is not None:
            return list(offers.while_enrolling(status["enrolment"]))
        return list(offers.to_begin(table_state, status["tagged_decks"]))


def _tap(work: Work, words: tuple[str, ...]) -> None:
    uid, options = split_options(words)
    check_options(options, ["seat"])
    if not uid:
        raise usage_error(TagsDesk.verbs["tap"].usage)
    tap(work, parse_uid(" ".join(uid)), seats.seat_number(options["seat"]) if options else None)


def _plan(work: Work, what: str, words: tuple[str, ...]) -> Enrolment | None:
    store = work.store
    match what, words:
        case "deck" | "tally", (deck,):
            return plans.whole_deck(store, deck, tally=what == "tally")
        case "rest", (deck,):
            tags = store.tags.of_deck(enrolled_deck(deck, store))
            return plans.whole_deck(store, deck, tally=is_for_tallies(tags))
        case "card", (deck, *card):
            return plans.one_card(store, deck, card)
        case "badge", (_, *_):
            return plans.badges(words)
        case "command", (_, *_):
            return plans.command_card(work, words)
        case "library", _:
            return plans.library_cards(store, words)
        case "missing", ():
            if (audit := load(store)) is None or audit.kind != "audit":
                raise Refusal(
                    "no_audit",
                    Message(
                        "Audit the deck first, to find what is missing.", hint="Write: audit DECK"
                    ),
                )
            return plans.replacements(store, audit)
    return None
