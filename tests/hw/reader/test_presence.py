from hw.events import Tapped, TwoTags
from hw.reader.resting import RestingTags
from hw.settings import ReaderSettings

SETTINGS = ReaderSettings()


def miss(presence, polls):
    for _ in range(polls):
        presence.saw_nothing(SETTINGS.poll_ms)


def test_a_minute_of_flickering_is_one_tap_and_leaving_ends_it():
    presence = RestingTags(SETTINGS.gone_ms)
    assert presence.saw("A") == Tapped("A")
    for _ in range(60_000 // SETTINGS.poll_ms // SETTINGS.gone_polls):
        miss(presence, SETTINGS.gone_polls - 1)
        assert presence.saw("A") is None
    miss(presence, SETTINGS.gone_polls)
    assert presence.saw("A") == Tapped("A")


def test_two_tags_are_news_again_once_the_reader_was_clear():
    presence = RestingTags(3 * SETTINGS.poll_ms)
    assert [presence.saw_several(), presence.saw_several()] == [TwoTags(), None]
    miss(presence, 3)
    assert presence.saw_several() == TwoTags()
