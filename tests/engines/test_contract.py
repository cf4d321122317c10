"""What every registered engine must do."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest

from rulesref.engines.registry import engine_classes
from rulesref.packs.shipped import shipped_folders, shipped_pack
from rulesref.referee import judge_for

GAMES = list(engine_classes())
EXAMPLES = [
    pytest.param(game, example, id=f"{game}:{example.id}")
    for game in GAMES
    for example in shipped_pack(game).examples
]


def test_every_shipped_game_has_an_engine():
    assert sorted(shipped_folders()) == GAMES
    assert len(GAMES) >= 3


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_an_engine_can_cite_is_in_its_pack_and_has_a_text(game):
    quotable = {entry.slug for entry in shipped_pack(game).entries if entry.text and entry.kind != "tip"}
    cited = engine_classes()[game].cited_rules()
    assert cited
    assert cited - quotable == set()


@pytest.mark.parametrize("game", GAMES)
def test_engine_and_pack_have_the_same_variants(game):
    assert set(engine_classes()[game].variants) == {variant.slug for variant in shipped_pack(game).variants}


@pytest.mark.parametrize("game", GAMES)
def test_each_option_is_a_choice_with_an_editorial_clarification(game):
    entries = {entry.slug: entry for entry in shipped_pack(game).entries}
    engine = engine_classes()[game]
    assert engine.options
    for option in engine.options:
        assert (entries[option.rule].kind, entries[option.rule].authority) == ("clarification", "editorial")
        assert len(option.values) >= 2
        assert set(option.variants) <= {None, *engine.variants}


@pytest.mark.parametrize("game", GAMES)
def test_each_game_offers_classic_disputes(game):
    assert sum(example.dispute for example in shipped_pack(game).examples) >= 3


@pytest.mark.parametrize(("game", "example"), EXAMPLES)
def test_each_example_gets_its_stated_verdict_and_a_diagram(game, example):
    assert judge_for(game).validate(example.request()).verdict == example.verdict
    drawing = ElementTree.fromstring(judge_for(game).diagram(example.request()))
    assert drawing.tag == "{http://www.w3.org/2000/svg}svg"
    assert not any("style" in element.attrib for element in drawing.iter())


@pytest.mark.parametrize(("game", "example"), EXAMPLES)
def test_depends_on_lists_exactly_the_readings_that_flip_the_verdict(game, example):
    judge, request = judge_for(game), example.request()
    verdicts = {
        (option.name, value): judge.validate({**request, "options": {**example.options, option.name: value}})
        for option in judge.engine.options
        for value in option.values
    }
    flips = {
        (*reading, other.verdict) for reading, other in verdicts.items() if other.verdict != example.verdict
    }
    assert {(d.option, d.value, d.verdict) for d in judge.validate(request).depends_on} == flips


@pytest.mark.parametrize(("game", "example"), EXAMPLES)
def test_what_a_verdict_returns_can_be_sent_back(game, example):
    judge, request = judge_for(game), example.request()
    verdict = judge.validate(request).to_json()
    for move in verdict["suggestions"]:
        assert judge.validate({**request, "move": move}).verdict == "legal"
    assert (verdict["position"] is not None) == (example.verdict == "legal")
    if verdict["position"]:
        del request["move"]
        again = judge.replay({**request, "position": verdict["position"], "moves": []})
        assert again.to_json()["position"] == verdict["position"]


@pytest.mark.parametrize(("game", "example"), EXAMPLES)
def test_no_verdict_cites_a_rule_that_is_out_of_force(game, example):
    entries = shipped_pack(game).entries
    in_force = {entry.slug for entry in entries if entry.variant in (None, example.variant)}
    in_force -= {slug for entry in entries if entry.variant == example.variant for slug in entry.replaces}
    verdict = judge_for(game).validate(example.request())
    assert {item.rule for item in [*verdict.violations, *verdict.effects, *verdict.depends_on]} <= in_force


def test_the_engines_run_without_django():
    program = (
        "import sys; from rulesref.referee import judge_for;"
        f"[judge_for(game) for game in {GAMES}];"
        "sys.exit('django' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
