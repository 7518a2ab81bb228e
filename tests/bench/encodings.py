"""How the shortest sheets fare when nobody names their encoding.

python -m tests.bench.encodings
"""

from collections import Counter
from random import Random

from device.files.text import decode
from device.games.refusal import Refusal

PLAIN = "Ann Bo Max John Kate Alex"
WESTERN = "Jürgen Zoë José François Søren Åsa Inés Björn Guðrún João Begoña Päivi Weiß Íñigo Ève"
RUSSIAN = "Иван Ольга Маша Петя Дима Аня Юля Оля Саша Мама Папа Бабушка Дед Катя Лёша Ян Ира Женя"
CENTRAL = "Łukasz Jiří Małgorzata Paweł Tomáš Zdeněk Šárka Michał Győző Věra Grażyna Ondřej"
KINDS = {
    "UTF-8": ("utf-8", RUSSIAN, WESTERN),
    "UTF-16": ("utf-16", RUSSIAN, WESTERN),
    "Windows-1252": ("cp1252", WESTERN, PLAIN),
    "Windows-1251": ("cp1251", RUSSIAN, RUSSIAN),
    "Windows-1251, with Latin names too": ("cp1251", RUSSIAN, PLAIN),
    "Windows-1250": ("cp1250", CENTRAL, PLAIN),
}
SHEETS = 1000


def outcome(chance, encoding, *lists):
    names = [name for each in lists for name in chance.sample(each.split(), chance.randint(1, 2))]
    rows = [["Round", *names], *([n, *(chance.randint(0, 40) for _ in names)] for n in (1, 2))]
    text = "\n".join(",".join(map(str, row)) for row in rows)
    try:
        return "right" if decode(text.encode(encoding)) == text else "garbled"
    except Refusal:
        return "asked"


def main():
    for label, kind in KINDS.items():
        chance = Random(1)
        seen = Counter(outcome(chance, *kind) for _ in range(SHEETS))
        shares = (f"{seen[word] / SHEETS:6.1%} {word}" for word in ("right", "asked", "garbled"))
        print(f"{label:36}", *shares)


if __name__ == "__main__":
    main()
