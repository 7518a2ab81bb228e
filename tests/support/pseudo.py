"""A language that only brackets each message, so that any text outside the brackets is unmarked."""

import re
from dataclasses import fields, is_dataclass
from gettext import NullTranslations
from html.parser import HTMLParser

from device.common.messages import Message
from device.common.wording import Wording

TERMINAL_WORDS = re.compile(r"`|(?<![\w-])--[a-z]|[A-Za-z_]=[\w{\"]")
_SHOWN_ATTRIBUTES = {"aria-label", "alt", "title", "placeholder", "data-confirm"}


class _Bracketing(NullTranslations):
    def gettext(self, message):
        return f"⟦{message}⟧"

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return f"⟦{super().ngettext(singular, plural, count)}⟧"


class _Lengthening(_Bracketing):
    def gettext(self, message):
        return super().gettext(_lengthened(message))

    def ngettext(self, singular, plural, count):
        return super().ngettext(_lengthened(singular), _lengthened(plural), count)


def _lengthened(template):
    return re.sub(r"\{[^}]*\}|([aeiou])", lambda found: found[0] + (found[1] or ""), template)


PSEUDO = Wording(_Bracketing())
LONG_PSEUDO = Wording(_Lengthening(), "qps")  # its doubled vowels add about a third


def _words(text, allowed):
    return [word for word in re.findall(r"[^\W\d_]{2,}", text) if word not in allowed]


def unmarked_in_page(html, allowed=()):
    """The words of a page in PSEUDO that came from no message. `allowed` is users' own words."""
    texts = []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            texts.extend(f" {text} " for name, text in attributes if name in _SHOWN_ATTRIBUTES)

        def handle_data(self, data):
            texts.append(f" {data} ")

    Reader().feed(html)
    text, found = "".join(texts), 1
    while found:
        text, found = re.subn("⟦[^⟦⟧]*⟧", " ", text)
    return _words(text, {"Tallymate", *allowed})


def unmarked_in(value, allowed=()):
    """Likewise for a Screen, or anything else that holds text."""
    if isinstance(value, Message):
        return []
    if isinstance(value, str):
        return _words(value, {"Tallymate", *allowed})
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list | tuple):
        return []
    return [word for each in value for word in unmarked_in(each, allowed)]
