"""What rules turn on, and other languages: the shared cases, and more of each kind."""

import json
from pathlib import Path

import pytest

from rulesref.library.editions.importing import import_file
from tests.search.orchard import ask

pytestmark = pytest.mark.django_db

CASES = Path(__file__).parents[3] / "shared" / "cases"


def load(*rules):
    text = "".join(f"{number}. {rule}\n\n" for number, rule in enumerate(rules, 1))
    import_file(f"# A game\n\n{text}".encode(), "rules.md", game="case")


def first(query, mode="words"):
    results = ask(query, game="case", mode=mode)["results"]
    return results[0]["title"] + results[0]["text"] if results else ""


def check(mode, **expected):
    assert {query: part for query, part in expected.items() if part not in first(query, mode)} == {}


@pytest.mark.parametrize(
    "name", ["bracket-icon", "compound", "initials", "korean", "negation", "signs", "symbols", "umlaut"]
)
def test_a_shared_case_holds(name, mode):
    if not CASES.is_dir():
        pytest.skip("needs ../shared")
    case = json.loads((CASES / name / "case.json").read_text(encoding="utf-8"))
    for file in case["import"]:
        import_file((CASES / name / file).read_bytes(), file, game="case")
    check(mode, **{one["search"]: one["first_contains"] for one in case["checks"]})


def test_signs_icons_and_symbols(mode):
    load(
        "A wagon with a +2 modifier rolls uphill.",
        "A wagon with a −2 modifier rolls downhill.",
        "A +1/+0 crate floats.",
        "A +0/+1 crate sinks.",
        "Tap a barrel to tap its ale, and tap again for more.",
        "{T} is a cost.",
        "[elder_sign] heals.",
        "An elder may sign a sign.",
        "Each ★ is worth a medal.",
        "Each ⚔ is worth a duel.",
        "A ♠ digs.",
        "Wagons hold 2-4 passengers.",
    )
    expected = {"-2 modifier": "downhill", "+2 modifier": "uphill", "minus 2 modifier": "downhill"}
    expected |= {"+0/+1 crate": "sinks", '"+1/+0 crate"': "floats", "{T}": "cost", "[elder_sign]": "heals"}
    expected |= {"what is ★ worth": "medal", '"⚔"': "duel", "spades": "digs"}
    check(mode, **expected)
    assert first('"-4"') == first('"+2 crate"') == ""


def test_a_rule_is_told_from_its_negated_twin(mode):
    load(
        "A unit that can fly crosses the river.",
        "A unit that cannot fly takes the ferry.",
        "A nonbasic tile scores double.",
        "A basic tile scores once.",
        "If you have no coins, beg.",
        "If you have coins, buy.",
        "You cannot build on a swamp.",
        "A swamp frog croaks when you build.",
    )
    expected = {
        "unit that can fly": "river",
        "unit that can't fly": "ferry",
        "which units cannot fly": "ferry",
    }
    expected |= {"non-basic tile": "double", "basic tile": "once", "I don't have any coins": "beg"}
    check(mode, **expected, **{"what if I have coins": "buy", "can I build on a swamp": "cannot"})


def test_initials_find_a_term_that_only_the_text_spells_out(mode):
    load(
        "A wall blocks the line of sight.", "A tank has a zone of control.", "Spend Command Points to order."
    )
    check(mode, **{"what blocks LOS": "wall", "LoS": "wall", "ZOC": "tank", "CPs": "order", "zoc": "tank"})
    assert ask("ZOC", game="case")["corrected"] is None


BOOKS = {
    "es": (
        [
            "Cada jugador puede robar dos cartas en su turno.",
            "Las fichas se colocan junto al puerto.",
            "Gana quien tenga más monedas.",
        ],
        {"¿Puedo robar una carta?": "robar", "¿Dónde coloco mi ficha?": "puerto", "¿Quién ganó?": "monedas"},
    ),
    "pt": (
        [
            "Cada jogador pode comprar duas cartas na sua vez.",
            "As peças não são colocadas no porto.",
            "Vence quem tiver mais moedas.",
        ],
        {"Posso comprar uma carta?": "comprar", "Onde coloco a peca?": "porto"},
    ),
    "nl": (
        [
            "De trekstapel wordt geschud als hij leeg is.",
            "Elke speler krijgt drie boten.",
            "Bij een gelijkspel wint de jongste speler.",
        ],
        {
            "Wanneer schud ik de stapel?": "trekstapel",
            "Hoeveel boten krijg ik?": "drie",
            "spelersboten": "boten",
        },
    ),
    "de": (
        [
            "Wer keine Laterne hat, wartet an der Tür.",
            "Wer eine Laterne hat, betritt den Keller.",
            "Der Stapel wird gemischt.",
            "Ein Spielzug dauert kurz.",
        ],
        {
            "Darf jemand den Kartenstapel mischen?": "Stapel",
            "ich habe keine Laterne": "Tür",
            "ich habe eine Laterne": "Keller",
            "Zug": "kurz",
        },
    ),
    "hi": (
        [
            "हर खिलाड़ी को तीन पत्ते मिलते हैं।",
            "राजा पहले चलता है।",
            "रानी दो घर चलती है।",
            "पासा एक बार फेंकें।",
            "पैसा बैंक में रहता है।",
        ],
        {"पैसा": "बैंक", "पासा": "फेंकें", "पत्तों": "तीन", "रानी कैसे चलती है": "दो घर"},
    ),
    "ru": (
        ["Каждый игрок берёт две карты.", "Золото делят в конце раунда.", "Сломанную кирку можно починить."],
        {"Сколько карт берет игрок?": "две", "Как чинить кирки?": "починить"},
    ),
    "ja": (
        ["手札の上限は七枚です。", "札を上に置き、手を限る。", "同点なら若い人が勝ちます。"],
        {"手札の上限": "七枚"},
    ),
}


@pytest.mark.parametrize("language", BOOKS)
def test_a_book_is_searched_in_its_own_language_and_real_words_stay(language, mode):
    rules, expected = BOOKS[language]
    load(*rules)
    check(mode, **expected)
    assert [ask(query, game="case")["corrected"] for query in expected] == [None] * len(expected)


@pytest.mark.long
def test_a_typo_in_another_language_is_mended_as_the_book_writes_the_word(no_model):
    load("Die Hafengebühr beträgt zwei Taler.", "Jeder Spieler erhält drei Boote.")
    assert ask("Wie hoch ist die Hafnegebühr?", game="case")["corrected"] == "Wie hoch ist die Hafengebühr?"


def test_a_part_of_a_compound_is_highlighted(no_model):
    load("Die Hafengebühr beträgt zwei Taler.", "Jeder Spieler erhält drei Boote.")
    assert ask("Gebuehr", game="case")["results"][0]["highlights"] == [(4, 15)]


@pytest.mark.parametrize(
    "query", ["Mag ik een kaart pakken van de stapel?", "Posso pescare una carta dal mazzo?"]
)
def test_a_question_in_a_language_that_is_not_translated_is_left_alone(query, no_model):
    assert ask(query, game="taluva")["corrected"] is None


def test_each_document_of_a_game_answers_in_its_own_language(mode):
    load("Each player starts with three boats.", "The harbour fee is two coins.")
    german = "1. Jeder Spieler erhält zu Beginn drei Boote.\n\n2. Die Hafengebühr beträgt zwei Taler.\n"
    import_file(german.encode(), "regeln.md", game="case", document="Regeln", language="de")
    check(
        mode, **{"how many boats does a player get": "three", "Wie viele Boote bekommt ein Spieler?": "drei"}
    )
