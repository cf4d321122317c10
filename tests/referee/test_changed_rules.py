"""A checklist and a scorepad under a variant that amends their rules, and after its deletion."""

import pytest

from rulesref.library.editions.importing import import_file
from rulesref.library.edits import editing
from rulesref.referee import aids
from tests.referee.toll_road import GAME, PACK, SHEET

pytestmark = pytest.mark.django_db


def load(pack):
    import_file(pack.encode(), "toll.yaml", game=GAME)


def test_an_entry_that_amends_a_cited_rule_is_named_while_it_is_in_play():
    load(PACK.replace("replaces: [paying-tolls]", "amends: [paying-tolls, counting-up]"))
    for variant in (None, "short"):
        verdict = aids.checklist(GAME, "pass-a-gate", {"answers": {"toll": False}, "variant": variant})
        scores = aids.score(GAME, {"scorepad": SHEET, "variant": variant})
        assert ["“Short tolls” amends" in each["summary"] for each in (verdict, scores)] == [
            bool(variant)
        ] * 2


def test_deleting_a_variant_brings_none_of_its_lines_into_the_base_game():
    load(PACK.replace("  tie_breaks", "    - {key: late, label: Late, rule: short-tolls}\n  tie_breaks"))
    before = aids.score(GAME, {"scorepad": SHEET})
    editing.delete_variants(GAME, ["short"], author="test")
    assert aids.score(GAME, {"scorepad": SHEET})["summary"] == before["summary"]
