"""Game engines: pure Python and pydantic, with no Django and no I/O.

This module exports what a plug-in needs; docs/adding-a-game.md shows it in use.
"""

from rulesref.engines.engine import Engine, Judgement, Tables
from rulesref.engines.model import Model
from rulesref.engines.options import Option, Reading
from rulesref.engines.phrases import (
    ask,
    assume,
    counted,
    listing,
    player_name,
    player_names,
    sentence,
    who_wins,
)
from rulesref.engines.verdicts import (
    Assumption,
    Citation,
    Finding,
    LegalMoves,
    Missing,
    Outcome,
    PlayerScore,
    ScoreLine,
    Scores,
)
from rulesref.problems import InvalidInput, Problem

__all__ = [
    "Assumption",
    "Citation",
    "Engine",
    "Finding",
    "InvalidInput",
    "Judgement",
    "LegalMoves",
    "Missing",
    "Model",
    "Option",
    "Outcome",
    "PlayerScore",
    "Problem",
    "Reading",
    "ScoreLine",
    "Scores",
    "Tables",
    "ask",
    "assume",
    "counted",
    "listing",
    "player_name",
    "player_names",
    "sentence",
    "who_wins",
]
