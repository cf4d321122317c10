"""What is in force under several variants, and what is said about the rest."""

from itertools import permutations

import pytest

from rulesref.library.edits import editing
from rulesref.library.tokens import create_token
from rulesref.packs.shipped import shipped_pack
from tests.library.queries.club import GAME, add, build
from tests.web.markup import Page

pytestmark = pytest.mark.django_db

WINS = {"storms": "storm-win", "pirates": "pirate-win", "ours": "our-win"}


@pytest.fixture(autouse=True)
def harbour(db):
    build()


def book(client, query):
    return client.get(f"/api/v1/games/{GAME}/rulebook/?{query}").json()


def slugs(entries):
    return [entry["id"].partition(":")[2] for entry in entries]


@pytest.mark.parametrize("chosen", [*permutations(WINS, 1), *permutations(WINS, 2), *permutations(WINS)])
def test_variants_combine_and_the_later_one_wins(client, chosen):
    repeated = book(client, "&".join(f"variant={slug}" for slug in chosen))
    assert repeated == book(client, f"variant={','.join(chosen)}")
    assert slugs(repeated["rules"]) == [WINS[chosen[-1]], "sailing", *["raids"] * ("pirates" in chosen)]


def test_what_explains_a_replaced_rule_is_marked_and_comes_after_what_holds(client):
    under_ours = book(client, "variant=ours")
    notices = {
        entry["id"]: (entry["notice"]["code"], entry["notice"]["see"])
        for entry in under_ours["clarifications"] + under_ours["terms"]
        if entry["notice"]
    }
    assert notices == dict.fromkeys([f"{GAME}:exactly", f"{GAME}:goal"], ("overridden", f"{GAME}:our-win"))
    assert under_ours["rules"][0]["clarifications"] == [f"{GAME}:why-eight", f"{GAME}:exactly"]
    assert not any(entry["notice"] for entry in book(client, "")["clarifications"])


def test_an_erratum_supersedes_a_rule_in_every_variant(client):
    add("sailing-fixed", text="A ship sails 4 spaces.", replaces=["sailing"], source="Errata")
    for query in ("", "variant=storms"):
        assert slugs(book(client, query)["rules"])[1] == "sailing-fixed"
    for path in (f"rules/{GAME}:sailing", f"clarifications/{GAME}:how-far"):
        assert client.get(f"/api/v1/{path}/").json()["notice"]["see"] == f"{GAME}:sailing-fixed"
    assert "Erratum" in Page(client.get(f"/rules/{GAME}:sailing-fixed/")).text


@pytest.mark.parametrize(
    ("slug", "label"),
    [("our-win", "House rule"), ("sailing", "From the published rules"), ("judged", "Ruling by the judge")],
)
def test_a_page_says_whose_word_an_entry_is(client, slug, label):
    add(
        "judged", "clarification", text="Yes.", authority="editorial", given_by="the judge", date="2026-03-05"
    )
    text = Page(client.get(f"/rules/{GAME}:{slug}/")).text
    assert label in text
    assert "Our reading" not in text


def test_an_edited_rule_says_so_and_keeps_the_printed_text(client):
    printed = next(
        entry for entry in shipped_pack("taluva").entries if entry.slug == "no-building-on-volcanoes"
    )
    editing.update_entry("taluva", printed.slug, {"text": "Build anywhere."}, author="test")
    text = Page(client.get(f"/rules/taluva:{printed.slug}/")).text
    assert "This was edited" in text
    assert printed.text in text
    assert client.get(f"/api/v1/rules/taluva:{printed.slug}/").json()["printed"]["text"] == printed.text


def test_a_card_lists_its_rulings_and_can_be_sent_back_as_it_was_read(client):
    add("cutlass", "term", text="Fight.", attributes={"cost": "3"})
    add("two-cutlasses", "clarification", text="No.", links=["cutlass"])
    path = f"/api/v1/terms/{GAME}:cutlass/"
    card = client.get(path).json()
    assert (card["attributes"], slugs(card["clarifications"])) == ({"cost": "3"}, ["two-cutlasses"])
    headers = {"Authorization": f"Bearer {create_token('editor')}"}
    assert client.put(path, card, content_type="application/json", headers=headers).json() == card


@pytest.mark.parametrize(
    "path", [f"/rules/{GAME}:winning/", f"/games/{GAME}/changes/", f"/games/{GAME}/", "/"]
)
def test_the_ticked_variants_follow_the_player(client, path):
    client.get("/", {"game": GAME, "variant": ["storms", "ours"]})
    assert f"/games/{GAME}/?variant=storms,ours" in Page(client.get(path)).values("href")
    assert "You win with 8 points." in Page(client.get(f"/games/{GAME}/")).text


def test_a_link_whose_variant_was_deleted_still_opens_the_rule(client):
    editing.delete_variants(GAME, ["ours"], author="test")
    text = Page(client.get(f"/rules/{GAME}:winning/?variant=ours")).text
    assert "You win with 10 points." in text
    assert "no variant “ours”" in text


@pytest.mark.parametrize(
    ("game", "variant", "named"),
    [("life-of-the-amazonia", None, "together with"), ("taluva", "floods", "Floods")],
)
def test_a_combination_that_an_engine_cannot_judge_is_refused_by_name(client, game, variant, named):
    editing.create_variant("taluva", "floods", {"name": "Floods", "kind": "expansion"}, author="test")
    pack = shipped_pack(game)
    variant = variant or ",".join(each.slug for each in pack.variants)
    body = pack.examples[0].request() | {"variant": variant}
    reply = client.post(f"/api/v1/games/{game}/validate/", body, content_type="application/json")
    assert reply.status_code == 400
    assert named in reply.json()["detail"]
