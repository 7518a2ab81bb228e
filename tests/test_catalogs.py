"""The catalogs, their checks, and the messages that they are made from."""

import ast
import gettext
import json
from string import Formatter

import pytest
from babel.messages import Catalog

from device.common.languages import languages, wording_in
from device.common.messages import Joined, Message, Plural, Term, from_stored, to_stored
from device.common.wording import Wording
from device.games.notion.deck import standard_deck
from device.games.perexod.starter import STOCK
from device.games.text import fold
from scripts.catalogs import extracted, faults, write
from scripts.compile_catalogs import LOCALES, ROOT, compile_all, each_of, read
from tests.support.pseudo import TERMINAL_WORDS

TRANSLATED = list(languages())[1:]
CARDS = ("{name} has {count} card.", "{name} has {count} cards.")


@pytest.fixture(scope="module")
def source():
    return extracted()


def catalog_of(entries, language="de"):
    catalog = Catalog(language, fuzzy=False)
    for english, translation in entries.items():
        catalog.add(english, translation)
    return catalog


def compiled(folder, entries, language="de"):
    write(catalog_of(entries, language), folder / f"{language}.po")
    compile_all(folder)
    with (folder / f"{language}.mo").open("rb") as file:
        return Wording(gettext.GNUTranslations(file), language)


def test_templates_have_named_parameters_and_no_words_for_the_terminal(source):
    templates = [text for entry in source if entry.id for text in each_of(entry.id)]
    assert len(templates) > 3000
    assert [each for each in templates if TERMINAL_WORDS.search(each)] == []
    for each in templates:
        names = [name for _, name, _, _ in Formatter().parse(each) if name is not None]
        assert all(name.isidentifier() for name in names), each


def test_extraction_finds_every_message_in_the_source(source):
    """Babel overlooks some that are nested in another's arguments, and any that is no literal."""
    made_from_others = {"device/common/messages.py", "device/diagnosis/faults.py"}
    missed = []
    for path in (
        each for top in ("cli", "device", "hw", "web") for each in ROOT.glob(f"{top}/**/*.py")
    ):
        name = path.relative_to(ROOT).as_posix()
        for node in ast.walk(ast.parse(path.read_bytes())):
            maker = getattr(getattr(node, "func", None), "id", None)
            if maker in {"Message", "Plural", "Term", "translatable"}:
                given = [getattr(each, "value", None) for each in node.args]
                context, english = given[:2] if maker == "Term" else (None, given[0])
                if not (isinstance(english, str) and source.get(english, context)):
                    missed.append((name, node.lineno))
    assert {name for name, _ in missed} == made_from_others, missed


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("{name} wins.", None, "is missing"),
        ("{name} wins.", "", "is not translated"),
        ("{name} wins.", "{Name} gewinnt.", "differs in {Name}, {name}"),
        ("{name} wins.", "{name} gewinnt.|dat=Sieg", "differs in {name}"),
        ("{name} wins.", "{name gewinnt.", "cannot be read"),
        ("{name} wins.", "{name:dat} gewinnt.", "asks for the form dat"),
        ("{points:+} to start", "{points} zum Start", "differs in {points}, {points:+}"),
        (CARDS, ("{name} hat eine Karte.", "{name} hat {count} Karten."), "differs in {count}"),
        (CARDS, ("{name} hat {count} Karte.", ""), "is not translated"),
    ],
)
def test_the_check_names_each_fault(english, translation, fault):
    catalog = catalog_of({} if translation is None else {english: translation})
    [found] = faults(catalog, catalog_of({english: ""}))
    assert fault in found


def test_a_language_needs_its_clues():
    [found] = faults(catalog_of({"Yes": "Sì"}, "it"), catalog_of({"Yes": ""}))
    assert "no list of clues" in found


def test_a_new_po_file_is_a_language_and_what_it_lacks_is_english(tmp_path):
    italian = compiled(tmp_path, {"Yes": "Sì", "No": "", "{name} wins.": "Vince {nome}."}, "it")
    assert json.loads((tmp_path / "languages.json").read_bytes()) == {"it": "Italiano"}
    said = [Message("Yes"), Message("No"), Message("{name} wins.", name="Bo"), Term("card", "Yes")]
    assert (
        italian(Joined([*said, Plural(*CARDS, 2, name="Bo")]))
        == "Sì No Bo wins. Yes Bo has 2 cards."
    )


def test_a_translation_asks_for_forms_and_a_name_is_never_changed(tmp_path):
    german = compiled(
        tmp_path,
        {
            "the richest": "der Reichste|dat=dem Reichsten",
            "everyone": "alle",
            "Pay {whom} {sum}.": "Zahl {whom:dat} {sum:dat}: {whom} wartet.",
        },
    )

    def pay(whom):
        return german(Message("Pay {whom} {sum}.", whom=whom, sum=-2))

    assert pay(Message("the richest")) == "Zahl dem Reichsten −2: der Reichste wartet."
    assert pay("a|dat=b") == "Zahl a|dat=b −2: a|dat=b wartet."
    both = Joined([Message("the richest"), Message("everyone")], ", ")
    assert pay(both) == "Zahl dem Reichsten, alle −2: der Reichste, alle wartet."


def test_a_term_keeps_its_meaning_in_the_store():
    kept = from_stored(json.loads(json.dumps(to_stored(Term("date", "{year}", year="2026")))))
    assert (kept, kept.context) == ("2026", "date")


def test_russian_has_three_plurals():
    said = [wording_in("ru")(Plural("{count} card", "{count} cards", n)) for n in (1, 3, 11, 21)]
    assert [each.split()[1] for each in said] == ["карта", "карты", "карт", "карта"]


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_catalog_owns_up_to_its_author_and_has_a_glossary(code):
    heading = " ".join(read(LOCALES / f"{code}.po").header_comment.replace("#", " ").split())
    assert "model-written" in heading and "native speaker" in heading
    assert all(term in heading for term in ("Feeder", "clue", "Chance", "keeper"))


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_language_has_its_own_clues_and_card_titles(code):
    clues = standard_deck(code)
    assert len(set(map(fold, clues))) == len(clues) >= len(standard_deck("en"))
    assert max(map(len, clues)) <= 40 and not set(clues) & set(standard_deck("en"))
    assert len({fold(wording_in(code)(card.title)) for card in STOCK.values()}) == len(STOCK)
