import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulesref.problems import InvalidInput
from rulesref.search.language import english
from rulesref.search.service import related, suggest
from tests.search.orchard import GAME, ask, found

pytestmark = pytest.mark.usefixtures("orchard", "no_model")


@pytest.mark.parametrize(
    ("typed", "corrected"),
    [
        ("can a laddre stand on a pnod?", "can a ladder stand on a pond?"),
        ("Waht hapens to a SCARCROW", "What happens to a SCARECROW"),
        ("two Baskts", "two Baskets"),
        ("can I pick peas", None),
        ("can I kick a casket", None),
        ("my favourite meeple", None),
        ("can I repick", None),
        ("dont pick", None),
        ("idk can ppl pick in the app pls", None),
        ("can I pick in the gvn", None),
        ("can Hanna pick", None),
        ('"laddre"', None),
    ],
)
def test_typos_are_mended_and_real_words_are_not(typed, corrected):
    assert ask(typed)["corrected"] == corrected


@pytest.mark.parametrize("query", ["orchard 1.10", "1.10 in Orchard Rivals", "Obstgarten: Baskets"])
def test_a_number_or_title_beside_the_game_s_name_comes_first(query):
    reply = ask(query, game=None)
    assert (reply["results"][0]["id"], reply["results"][0]["score"]) == ("orchard:baskets", 1)


def test_a_foreign_word_close_to_its_english_is_mended_to_that():
    assert ask("elefant at the start", game="dschungelrennen")["corrected"] == "elephant at the start"


def test_an_umlaut_may_be_spelled_out():
    assert found("wuerfel", game="dschungelrennen") == found("Würfel", game="dschungelrennen") != []


def test_a_mended_question_is_the_one_searched():
    assert found("laddre on a pnod") == found("ladder on a pond") != []


def test_no_common_word_is_corrected():
    words = sorted(english.common())[::10]
    for start in range(0, len(words), 8):
        assert ask(" ".join(words[start : start + 8]))["corrected"] is None


@pytest.mark.parametrize(
    "query",
    [
        "¿Cuántas peras puedo poner en una cesta?",
        "cuantas peras en una cesta",
        "Combien de poires dans un panier ?",
        "Wie viele Birnen darf ich in den Korb legen?",
        "Wie voll ist der Birnenkorb?",
        "Quantas peras num cesto?",
        "how many pears go in a Korb",
    ],
)
def test_other_languages_reach_the_rule_through_the_glossary(query):
    assert found(query)[0] == "baskets"
    assert ask(query)["corrected"] is None


@pytest.mark.parametrize(
    "query", ["¿cuántos puntos?", "combien de points", "wie viele Punkte", "quantos pontos"]
)
def test_table_words_need_no_glossary(query):
    assert found(query)[0] == "fruit-points"


AWKWARD = [
    *(
        "NOT OR move",
        "AND",
        "a* b? ~3 ^2",
        "title:x [a TO z] (((",
        '"',
        '""',
        "\\",
        "'",
        "\0",
        "\ud800",
        "\u00ad",
    ),
    *(
        "\u0301",
        "ﷺ" * 400,
        "²½",
        "ß" * 499,
        "的" * 499,
        "a " * 250,
        '"' + "the " * 120 + '"',
        "1." * 250,
        "İı",
    ),
]


def check_reply(query, **filters):
    reply = ask(query, **filters)
    for result in reply["results"]:
        edges = [edge for span in result["highlights"] for edge in span]
        assert edges == sorted(edges)
        assert all(0 <= edge <= len(result["text"]) for edge in edges)
        assert 0 <= result["score"] <= 1
    assert len(suggest(query, game=GAME)["results"]) <= 8


@pytest.mark.long
@pytest.mark.parametrize("query", AWKWARD, ids=range(len(AWKWARD)))
def test_awkward_text_is_answered(query):
    check_reply(query, game=None)


PIECES = [
    "pond",
    "la",
    "der",
    "cesta",
    "rule",
    "1.1",
    "winter",
    "in",
    '"',
    "¿",
    "'s",
    "é",
    "laddre",
    " ",
    " ",
]


@pytest.mark.long
@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=10).map("".join).filter(str.strip))
def test_any_text_is_answered(query):
    check_reply(query)


@pytest.mark.parametrize(
    ("arguments", "pointer", "hint"),
    [
        ({"query": " "}, "/q", "Type a question"),
        ({"query": "a" * 501}, "/q", "500"),
        ({"query": '"a" "b" "c" "d" "e" "f"'}, "/q", "5 quoted"),
        ({"game": "orchid"}, "/game", "'orchard'"),
        ({"game": "a\0"}, "/game", "Unknown game"),
        ({"variant": "wintre"}, "/variant", "'winter'"),
        ({"kind": "rules"}, "/kind", "'rule'"),
        ({"authority": "official"}, "/authority", "Unknown authority"),
        ({"mode": "word"}, "/mode", "'words'"),
        ({"limit": 101}, "/limit", "1 to 100"),
    ],
)
def test_bad_parameters_are_named(arguments, pointer, hint):
    with pytest.raises(InvalidInput) as raised:
        ask(**{"query": "pond"} | arguments)
    (problem,) = raised.value.problems
    assert problem.pointer == pointer
    assert hint in problem.detail


def suggested(query, **filters):
    return [one["text"] for one in suggest(query, game=GAME, **filters)["results"]]


def test_suggestions_complete_titles_and_words():
    assert suggested("pi") == ["Picking", "pick"]
    assert suggested("can I buy a scarec") == ["can I buy a scarecrow"]
    assert suggested("barn co")[0] == "What does a barn cost?"
    assert suggested("slegdes") == ["Sledges"]
    assert suggested(" ") == []
    assert suggested("1.2") == ["Ladders"]


def test_suggestions_respect_the_variant():
    assert "Picking" not in suggested("pi", variant="winter")


def test_related_lists_ties_and_then_the_alike():
    def relations(slug):
        return [
            (one["relation"], one["id"].partition(":")[2]) for one in related(f"{GAME}:{slug}")["results"]
        ]

    assert relations("ladders")[:3] == [
        ("clarification", "stilts"),
        ("cites", "ponds"),
        ("similar", "ladder-tip"),
    ]
    assert relations("winter-picking")[:2] == [("replaces", "picking"), ("replaced-by", "club-picking")]
