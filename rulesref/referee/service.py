"""The referee over the library: each function takes a route's body and returns its reply."""

from collections.abc import Callable
from typing import Any

from rulesref.engines.judge import Judge
from rulesref.engines.registry import engine_classes
from rulesref.engines.verdicts import Answer
from rulesref.referee.house_rules import for_engine
from rulesref.referee.judges import judge_for
from rulesref.referee.quotes import quotes_for

Reply = dict[str, Any]


def has_referee(game: str) -> bool:
    return game in engine_classes()


def validate(game: str, body: object) -> Reply:
    return _ask(Judge.validate, game, body)


def legal_moves(game: str, body: object) -> Reply:
    return _ask(Judge.legal_moves, game, body)


def replay(game: str, body: object) -> Reply:
    return _ask(Judge.replay, game, body)


def score(game: str, body: object) -> Reply:
    return _ask(Judge.score, game, body)


def diagram(game: str, body: object) -> str:
    judge = judge_for(game)
    return judge.diagram(for_engine(body, judge.engine, quotes_for(game)).body)


def options(game: str) -> list[Reply]:
    """The game's disputed readings, each with the clarification that sets it out."""
    if not has_referee(game):
        return []
    quotes = quotes_for(game)
    return [
        {
            "name": option.name,
            "question": option.question,
            "default": option.default,
            "values": [{"value": value, "meaning": meaning} for value, meaning in option.values.items()],
            "variants": list(option.variants),
            "rule": quotes.rule(option.rule),
        }
        for option in engine_classes()[game].options
    ]


def _ask(question: Callable[[Judge, object], Answer], game: str, body: object) -> Reply:
    judge = judge_for(game)
    quotes = quotes_for(game)
    request = for_engine(body, judge.engine, quotes)
    reply = question(judge, request.body).to_reply(quotes.rule)
    if request.overridden:
        request.add_caveats(reply)
    return reply
