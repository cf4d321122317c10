import pytest

from rulesref.library.models import Entry, Game, Variant, new_revision
from rulesref.library.queries import PUBLIC
from rulesref.library.queries.rulebook import rulebook
from tests.search.orchard import ask, found

pytestmark = pytest.mark.usefixtures("orchard")


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("How many apples may I pick in my turn?", "picking"),
        ("picked apple", "picking"),
        ("three apples", "picking"),
        ("5 pears", "baskets"),
        ("pears of a color", "baskets"),
        ("CAFE", "ponds"),
        ("quince", "fruit-points"),
        ("how many pears go in a trug", "baskets"),
        ("pickable", "picking"),
        ("frightening scarecrow", "scare"),
        ("apples in Orchard Rivals", "picking"),
        ("what does a barn cost", "price"),
    ],
)
def test_the_answer_comes_first(query, first, mode):
    assert found(query, mode=mode)[0] == first


def test_words_are_joined_as_the_game_writes_them():
    assert found("scare crow") == found("scarecrow") != []


def test_meaning_finds_what_shares_no_word(model):
    assert found("birds robbing grain") == []
    assert found("birds robbing grain", mode="best")[0] == "crows"


def test_headings_speak_for_the_rules_under_them():
    assert set(found("harvesting")[:4]) == {"harvest", "picking", "ladders", "baskets"}


def test_a_clarification_leads_to_its_rule():
    assert found("stilts") == ["stilts", "ladders"]


def test_a_ruling_outranks_a_tip_unless_advice_is_asked_for(mode):
    assert found("ladder on a pond", mode=mode)[0] == "ladders"
    assert found("any advice on a ladder", mode=mode)[0] == "ladder-tip"


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("1.1", "picking"),
        ("1.10", "baskets"),
        ("Rule 2.2.A.", "scare"),
        ("what does rule 1.2 say about apples", "ladders"),
        ("orchard:crows", "crows"),
        ("fruit-points", "fruit-points"),
        ("land", "land"),
    ],
)
def test_a_number_id_or_title_names_an_entry(query, first, mode):
    reply = ask(query, mode=mode)
    assert (reply["results"][0]["id"], reply["confident"]) == (f"orchard:{first}", True)


def test_a_quantity_is_not_a_rule_number():
    assert found("can I pick 1.2 apples")[0] == "picking"


@pytest.mark.long
def test_every_shipped_entry_is_first_by_its_title_and_id():
    entries = Entry.objects.exclude(title="")
    assert len(entries) > 300
    for entry in entries:
        by_title = ask(entry.title, game=entry.game_id, limit=1)["results"][0]
        assert by_title["title"].lower().strip("?") == entry.title.lower().strip("?")
        assert ask(entry.id, game=None, limit=1)["results"][0]["id"] == entry.id


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('"may not fly"', ["ponds"]),
        ("“ducks swimming”", ["ponds"]),
        ('"fly not may"', []),
        ('"on a pond" "cannot stand"', ["ladders", "ladder-tip"]),
        ('apples "no such words"', []),
        ('"at the"', ["scarecrows"]),
    ],
)
def test_a_phrase_must_appear_in_order(query, expected, mode):
    assert found(query, mode=mode) == expected


def test_a_sentence_survives_a_quotation_that_is_not_in_the_rules():
    assert found('how many apples can I pick with "Long Arms"')[0] == "picking"


def test_filters_and_limit():
    assert found("ladder", kind="tip") == ["ladder-tip"]
    assert found("barn ladder", authority="unknown") == ["price"]
    assert found("Ladders", kind="tip") == ["ladder-tip"]
    assert found("ladder pond fruit", limit=2) == found("ladder pond fruit")[:2]


@pytest.mark.parametrize(
    ("query", "marked"),
    [("can a duck swim at the cafe", ["café’s", "ducks", "swim"]), ('"may not fly"', ["may not fly"])],
)
def test_highlights_are_ranges_of_the_text(query, marked):
    result = ask(query)["results"][0]
    assert [result["text"][start:end] for start, end in result["highlights"]] == marked


@pytest.mark.parametrize(
    ("variant", "first", "gone"),
    [
        (None, "picking", set()),
        ("winter", "winter-picking", {"picking", "club-picking"}),
        ("club", "club-picking", {"picking", "winter-picking"}),
    ],
)
@pytest.mark.parametrize("query", ["how many apples may I pick", "Picking", "1.1", "orchard:picking"])
def test_a_replaced_rule_gives_way_to_its_replacement(query, variant, first, gone, mode):
    results = found(query, variant=variant, mode=mode)
    assert results[0] == first
    assert gone.isdisjoint(results)


def test_only_entries_in_force_are_found_under_any_variant():
    for variant in Variant.objects.all():
        in_force = rulebook(PUBLIC.with_variants(variant.slug), variant.game).nodes
        for old in Entry.objects.filter(game=variant.game).exclude(id__in=in_force):
            results = ask(old.title, game=variant.game_id, variant=variant.slug)["results"]
            assert {result["id"] for result in results} <= in_force.keys()


@pytest.mark.parametrize("query", ["picking apples in winter", "picking apples in a cold snap game"])
def test_a_question_can_name_its_variant(query, mode):
    assert found(query, mode=mode)[0] == "winter-picking"


def test_an_everyday_alias_does_not_switch_to_a_variant():
    assert found("if my cold snap ends can I pick apples")[0] == "picking"


@pytest.mark.parametrize(
    ("query", "variant"),
    [
        ("can I bury a temple next to a house", None),
        ("can I bury a temple under our house rules", "house"),
        ("can I bury a temple in the variant", "placement-and-scoring"),
    ],
)
def test_house_rules_named_by_an_everyday_word_apply_only_when_meant(query, variant):
    house = Variant.objects.create(id="taluva:house", game_id="taluva", name="House")
    rule = Entry.objects.create(
        id="taluva:anything-goes", game_id="taluva", variant=house, kind="rule", text="You may bury a temple."
    )
    rule.replaces.add("taluva:no-covering-temples-or-towers")
    Game.objects.filter(slug="taluva").update(revision=new_revision())
    assert ask(query, game="taluva")["results"][0]["variant"] == variant


def test_a_variant_is_named_by_a_word_of_its_own():
    assert found("solo end of the game", game="life-of-the-amazonia")[0].startswith("solo")


def test_a_variant_answers_when_only_it_can(mode):
    assert found("can a sledge slide", mode=mode)[0] == "sledges"


def test_without_a_game_the_question_picks_one():
    assert ask("can I bury a temple", game=None)["results"][0]["game"] == "taluva"
    assert {result["game"] for result in ask("a turn in Obstgarten", game=None)["results"]} == {"orchard"}
    assert found("pick apples", game=None, variant="winter")[0] == "winter-picking"


@pytest.mark.parametrize(
    ("query", "confident"),
    [
        ("can a ladder stand on a pond", True),
        ("how many pears does a trug hold", True),
        ("can I poison a rival's apples", False),
        ("what is the capital of France", False),
        ("???", False),
    ],
)
def test_confidence(query, confident, mode):
    assert ask(query, mode=mode)["confident"] is confident


def test_the_shipped_rule_on_burying_temples_comes_first(mode):
    assert found("can I bury a temple", game="taluva", mode=mode)[0] == "no-covering-temples-or-towers"
