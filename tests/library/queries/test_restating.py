"""An answer or a term that nobody linked to its rule must not look true once the rule is gone."""

import pytest

from rulesref.library.edits import editing
from rulesref.library.models import Entry
from tests.library.rulebooks import FIRST, GAME, add, changed, load, rule

pytestmark = pytest.mark.usefixtures("pasted")

PASTED = """How many spaces can my ship move?
A ship moves 3 spaces along the coast.

Can a ship carry three crates?
Yes, and a passenger.

Who sails first?
The youngest player.
"""
GLOSSARY = "term,definition\nShip,It moves three spaces.\nCrate,Goods to sell at a market.\n"
STALE = {"How many spaces can my ship move?", "Ship"}


@pytest.fixture
def pasted(harbour):
    add(PASTED, "web.txt", document="Web")
    add(GLOSSARY, document="Glossary")


def notices(reader, variant=""):
    details = (
        reader.get(entry.api_path, {"variant": variant}).json()
        for entry in Entry.objects.filter(game=GAME).exclude(kind="rule")
    )
    return {detail["title"]: detail["notice"]["code"] for detail in details if detail["notice"]}


def test_a_house_rule_overrides_what_repeats_the_old_rule(reader):
    editing.create_variant(GAME, "club", {"name": "Club"}, author="test")
    fields = {"kind": "rule", "variant": "club", "text": "A ship moves five spaces."}
    editing.create_entry(GAME, "fast", fields | {"replaces": [rule("2.1").slug]}, author="test")
    assert notices(reader, "club") == dict.fromkeys(STALE, "overridden")
    assert notices(reader) == notices(reader, "deleted") == {}
    query = {"q": "How many spaces can my ship move?", "game": GAME, "variant": "club", "mode": "words"}
    assert reader.get("/api/v1/search/", query).json()["results"][0]["id"] == f"{GAME}:fast"
    editing.update_entry(GAME, "ship", {"links": ["fast"]}, author="test")
    assert "Ship" not in notices(reader, "club")


def test_a_new_edition_outdates_what_repeats_the_old_wording(reader):
    faster = {
        "2.1": "A ship moves up to four spaces along the coast.",
        "1.2": "The youngest always sails first.",
    }
    assert {link.title for link in load(changed(FIRST, faster)).outdated} == STALE
    assert notices(reader) == dict.fromkeys(STALE, "outdated")
    load(FIRST)
    assert notices(reader) == {}


def test_a_rule_s_detail_marks_its_outdated_rulings(reader):
    add("question,answer,see\nHow many coins do I get?,Five.,1.1\n", document="FAQ")
    load(changed(FIRST, {"1.1": "Each player takes six coins from the bank."}))
    [ruling] = reader.get(rule("1.1").api_path).json()["clarifications"]
    assert ruling["notice"]["code"] == "outdated"


def test_an_offline_copy_learns_what_is_outdated_and_an_editor_can_clear_it(writer):
    game = f"/api/v1/games/{GAME}"
    since = writer.get(f"{game}/updates/").json()["revision"]
    load(changed(FIRST, {"2.1": "A ship moves up to four spaces along the coast."}))
    [term] = writer.get(f"{game}/updates/", {"since": since}).json()["terms"]
    assert (term["title"], term["outdated"]) == ("Ship", True)
    assert writer.put(term["url"], writer.get(term["url"]).json()).json()["outdated"]
    assert writer.patch(term["url"], {"outdated": False}).json()["notice"] is None


def test_a_changed_figure_is_proposed_as_a_link_which_the_api_can_settle(writer):
    text = "A ship moves up to 5 spaces. Whales block harbours. Fog hides cargo. Gulls steal bread."
    load(
        changed(FIRST, {"2.1": "A ship moves up to 3 spaces. Count them from its bow, never from its stern."})
    )
    [link] = add(f"title,text\nWeather,{text}\n", variant="fog").proposed
    url = f"/api/v1/rules/{link.id}/"
    assert writer.get(url).json()["proposed"] == [rule("2.1").id]
    settled = writer.patch(url, {"proposed": [], "amends": [link.rule]}).json()
    assert (settled["proposed"], settled["amends"]) == ([], [link.rule])
