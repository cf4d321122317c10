"""The recorded game, and the manual's examples."""

import json
import re
from pathlib import Path

import yaml

from rulesref.engines.amazonia.citations import Fault
from tests.engines.amazonia.table import GAME, judge

HERE = Path(__file__).parent
MANUAL = (HERE.parents[2] / "docs" / "games" / f"{GAME}.md").read_text()


def test_the_recorded_game_is_won_on_the_tie_break():
    game = yaml.safe_load((HERE / "recorded-game.yaml").read_text())
    replay = judge().replay(game).to_json()
    assert replay["played"] == len(game["moves"]), replay["summary"]
    assert replay["outcome"] == {"reason": "five_cards_empty", "winners": [0]}
    assert "tie on 19 points" in replay["summary"]


def test_the_manuals_examples_work():
    dispute, scorepad = map(json.loads, re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL))
    assert judge().validate(dispute).verdict == "legal"
    assert judge().score(scorepad).scores[0].total == 112


def test_the_manual_lists_exactly_the_violation_codes():
    section = MANUAL.partition("## Violation codes")[2].partition("## ")[0]
    assert set(re.findall(r"`(.+?)`", section)) == {fault.code for fault in Fault}
