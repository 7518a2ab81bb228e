"""The settings that a keeper changes at the table. The store keeps them."""

from device.common.languages import languages
from device.common.messages import Message
from device.games.commands import Command
from device.games.offers import Choice, Field
from device.games.protocol import Verb, View
from device.games.refusal import Refusal
from device.games.text import fold, listing, quoted
from device.store.store import Store
from device.table.desks import Desk
from device.table.language import SETTINGS_KEY, table_language
from device.table.table_state import TableState
from device.table.work import Work

_ON_OR_OFF = (Choice("on", Message("On")), Choice("off", Message("Off")))
_LEVELS = (
    Choice("low", Message("Low")),
    Choice("medium", Message("Medium")),
    Choice("high", Message("High")),
)
LANGUAGE = Field(
    "language",
    Message("Language"),
    "choice",
    tuple(Choice(code, name) for code, name in languages().items()),
    default="en",
)
# The panel's Device menu and the Device page both list these, so a new one needs only its line.
SETTINGS = (
    Field("sound", Message("Sound"), "choice", _ON_OR_OFF, default="on"),
    Field("brightness", Message("Brightness"), "choice", _LEVELS, default="high"),
    Field("large", Message("Large type"), "choice", _ON_OR_OFF, default="off"),
    LANGUAGE,
)


class DeviceDesk(Desk):
    verbs = {
        "device": Verb(
            "device SETTING VALUE",
            "Set the device's sound (on, off), brightness (low, medium, high), large (on, off) "
            f"or language ({', '.join(languages())}).",
            keeper=True,
        )
    }

    def handle(self, work: Work, command: Command) -> None:
        name, word = command.expect(self.verbs["device"].usage, 2)
        settings = {each.name: each for each in SETTINGS}
        setting = settings[_one_of(name, list(settings))]
        value = _one_of(word, [each.value for each in setting.choices])
        work.store.meta.put(
            SETTINGS_KEY, {**work.store.meta.get(SETTINGS_KEY, {}), setting.name: value}
        )
        work.changed()
        work.said.append(
            Message("{setting}: {value}.", setting=setting.label, value=setting.label_of(value))
        )

    def status(self, store: Store, table_state: TableState) -> View:
        kept = {**store.meta.get(SETTINGS_KEY, {}), LANGUAGE.name: table_language(store)}
        return {"device": {each.name: each.default for each in SETTINGS} | kept}


def _one_of(word: str, known: list[str]) -> str:
    spellings = {fold(each): each for each in known}
    if fold(word) not in spellings:
        raise Refusal(
            "bad_choice",
            Message(
                "The device has no setting {word}. Choose {known}.",
                word=quoted(word),
                known=listing(known, "or"),
            ),
        )
    return spellings[fold(word)]
