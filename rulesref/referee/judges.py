"""Hands each engine the printed numbers from its shipped pack."""

from functools import cache

from rulesref.engines.engine import Engine
from rulesref.engines.judge import Judge
from rulesref.engines.registry import engine_classes
from rulesref.packs.shipped import shipped_folders, shipped_pack
from rulesref.problems import NotFound, unknown


def keeps_score(game: str) -> bool:
    """Whether the game has an engine that scores it. Any other game is scored on its scorepad."""
    engine = engine_classes().get(game)
    return engine is not None and engine.score is not Engine.score


@cache
def judge_for(game: str) -> Judge:
    """The judge of a game, by slug."""
    engines = engine_classes()
    if game not in engines:
        raise NotFound(unknown("game", game, engines))
    tables = shipped_pack(game).tables() if game in shipped_folders() else {}
    return Judge(engines[game](tables))
