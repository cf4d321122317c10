"""Search under a scope: variants that combine, notices, phrasings, cards and private games."""

import pytest

from rulesref.library.edits import editing
from rulesref.library.queries import EVERYTHING
from rulesref.problems import InvalidInput, NotFound
from rulesref.search.service import related, search, suggest
from tests.search.orchard import GAME, add, ask, edit, found

pytestmark = pytest.mark.usefixtures("orchard")


def variant(slug, **fields):
    editing.create_variant(GAME, slug, {"name": slug.title(), **fields}, author="")


@pytest.mark.parametrize(
    ("variants", "first"), [("winter,drought", "dry-picking"), (["drought", "winter"], "winter-picking")]
)
def test_of_two_variants_the_later_wins(variants, first, mode):
    variant("drought")
    add("dry-picking", "Pick 2 apples.", variant="drought", replaces=["picking"])
    results = found("how many apples may I pick", variant=variants, mode=mode)
    assert results[0] == first
    assert len({"picking", "winter-picking", "dry-picking"} & set(results)) == 1
    assert found("can a sledge slide", variant=variants, mode=mode)[0] == "sledges"


def test_variants_may_be_repeated_or_hold_commas(client, no_model):
    for query in ("variant=club&variant=winter", "variant=winter,club"):
        reply = client.get(f"/api/v1/search/?q=pick apples&game=orchard&{query}").json()
        assert reply["results"][0]["id"] == "orchard:club-picking"


def test_an_expansion_s_rule_comes_before_the_base_rule_with_no_link(mode):
    variant("giants", kind="expansion")
    add("winning", "The first player with 10 points wins the game.", title="Winning the game")
    add(
        "giant-winning",
        "With giants about, the first player to reach 13 points wins the game.",
        variant="giants",
    )
    assert found("how many points to win the game", mode=mode)[0] == "winning"
    assert found("how many points to win the game", variant="giants", mode=mode)[:2] == [
        "giant-winning",
        "winning",
    ]
    assert found("how many pears go in a basket", variant="giants", mode=mode)[0] == "baskets"


def test_an_entry_comes_before_one_that_it_amends(mode):
    add("thin-ice", "Anything goes on ice.", variant="winter", amends=["ladders"])
    assert found("can a ladder stand on a pond", variant="winter", mode=mode)[:2] == ["thin-ice", "ladders"]
    assert found("can a ladder stand on a pond", mode=mode)[0] == "ladders"


@pytest.mark.parametrize("query", ["Do stilts help in water?", "would stilts help me in the water"])
def test_the_answer_about_a_replaced_rule_ranks_below_the_house_rule(query, mode):
    add("floating", "Everything floats.", variant="club", replaces=["ladders"])
    house_rule, old_answer, *_ = ask(query, variant="club", mode=mode)["results"]
    assert (house_rule["id"], house_rule["notice"]) == ("orchard:floating", None)
    assert (old_answer["notice"]["code"], old_answer["notice"]["see"]) == ("overridden", "orchard:floating")
    alone = ask(query, variant="club", kind="clarification", mode=mode)
    assert (alone["results"][0]["id"], alone["confident"]) == ("orchard:stilts", False)


def test_an_erratum_takes_the_place_of_a_base_rule(mode):
    add("basket-erratum", "It holds six.", replaces=["baskets"])
    results = found("how many pears does a basket hold", mode=mode)
    assert results[0] == "basket-erratum"
    assert "baskets" not in results


@pytest.mark.parametrize("query", ["can a sledge slide along the ice", "Sledges"])
def test_a_variant_that_is_not_in_play_is_marked_and_never_the_answer(query, mode):
    reply = ask(query, mode=mode)
    assert (reply["results"][0]["notice"]["code"], reply["outcome"]) == ("other-variant", "closest")
    assert ask(query, variant="winter", mode=mode)["outcome"] == "answer"


def test_a_phrasing_finds_its_entry_and_is_never_shown(mode):
    edit("crows", asked=["can a ladder stand on my pond", "who nicked my grain"])
    reply = ask("Can a ladder stand on my pond?", mode=mode)
    assert (reply["results"][0]["id"], reply["confident"]) == ("orchard:crows", True)
    assert found("somebody nicked the grain", mode=mode)[0] == "crows"
    assert "nicked my" not in str(reply)


def test_a_card_is_found_by_its_other_columns(mode):
    add("lamp", "See in the dark.", kind="term", title="Lamp", attributes={"cost": "2", "traits": "Tool"})
    add("axe", "Fell a tree.", kind="term", title="Axe", attributes={"cost": "4", "traits": "Weapon"})
    for query in ("weapon", "which card costs 4"):
        hit = ask(query, mode=mode)["results"][0]
        assert (hit["title"], hit["attributes"]) == ("Axe", {"cost": "4", "traits": "Weapon"})


def test_a_hidden_game_leaves_no_trace(no_model):
    def replies():
        asked = [
            search(query) for query in ("scarecrow", "scarcrow", "a turn in Obstgarten", "orchard:crows")
        ]
        return str([[reply["corrected"], reply["results"]] for reply in asked] + suggest("scarec")["results"])

    assert "scarecrow" in replies()
    editing.update_game(GAME, {"private": True}, author="")
    assert "scarecrow" not in replies()
    assert "orchard" not in replies()
    for filters, hint in (({"game": "orchid"}, "orchard"), ({"variant": "wintre"}, "winter")):
        with pytest.raises(InvalidInput) as raised:
            search("pond", **filters)
        assert hint not in raised.value.problems[0].detail
    with pytest.raises(NotFound):
        related("orchard:crows")
    assert search("scarecrow", scope=EVERYTHING)["results"][0]["game"] == GAME
