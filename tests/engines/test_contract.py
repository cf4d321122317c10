"""What every registered engine must do."""

import subprocess
import sys
from importlib import import_module

import pytest

from rulesref.engines.registry import engine_classes
from rulesref.engines.testing import check_citations, check_request
from rulesref.packs.shipped import shipped_pack
from rulesref.referee import judge_for

GAMES = list(engine_classes())
EXAMPLES = [
    pytest.param(game, example, id=f"{game}:{example.id}")
    for game in GAMES
    for example in shipped_pack(game).examples
]


def test_the_built_in_engines_are_found():
    assert {"dschungelrennen", "life-of-the-amazonia", "taluva"} <= set(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_the_pack_has_all_that_its_engine_cites(game):
    check_citations(engine_classes()[game], shipped_pack(game))


@pytest.mark.parametrize(("game", "example"), EXAMPLES)
def test_each_example_keeps_the_contract(game, example):
    check_request(judge_for(game), shipped_pack(game), example.request(), example.verdict)


@pytest.mark.parametrize("game", GAMES)
def test_a_built_in_engine_judges_every_variant_of_its_pack(game):
    assert set(engine_classes()[game].variants) == {variant.slug for variant in shipped_pack(game).variants}


@pytest.mark.parametrize("game", GAMES)
def test_each_option_has_an_editorial_clarification(game):
    entries = {entry.slug: entry for entry in shipped_pack(game).entries}
    engine = engine_classes()[game]
    assert engine.options
    for option in engine.options:
        assert (entries[option.rule].kind, entries[option.rule].authority) == ("clarification", "editorial")


@pytest.mark.parametrize("game", GAMES)
def test_each_game_offers_classic_disputes(game):
    assert sum(example.dispute for example in shipped_pack(game).examples) >= 3


@pytest.mark.parametrize(
    ("module", "names"),
    [
        ("engine", "Engine Judgement"),
        ("model", "Model"),
        ("options", "Option"),
        ("verdicts", "Citation LegalMoves Missing Outcome"),
    ],
)
def test_the_released_import_paths_give_what_the_package_exports(module, names):
    for name in names.split():
        exported = getattr(import_module("rulesref.engines"), name)
        assert getattr(import_module(f"rulesref.engines.{module}"), name) is exported


def test_the_engines_run_without_django():
    program = (
        "import sys, rulesref.engines.svg, rulesref.engines.testing; from rulesref.referee import judge_for;"
        f"[judge_for(game) for game in {GAMES}];"
        "sys.exit('django' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
