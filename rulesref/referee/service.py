"""The referee over the library: each function takes a route's body and returns its reply.

Each raises NotFound for a game with no referee or outside the scope, and InvalidInput for a bad body.
"""

from collections.abc import Callable
from typing import Any

from rulesref.engines.judge import Judge
from rulesref.engines.registry import engine_classes
from rulesref.engines.verdicts import Answer
from rulesref.library.queries import PUBLIC, Scope
from rulesref.library.queries.aids import aids_of
from rulesref.problems import NotFound
from rulesref.referee import aids
from rulesref.referee.aids import checklist as checklist
from rulesref.referee.aids import preview_checklist as preview_checklist
from rulesref.referee.aids import preview_score as preview_score
from rulesref.referee.judges import judge_for, keeps_score
from rulesref.referee.quotes import quotes_for
from rulesref.referee.variants import for_engine

Reply = dict[str, Any]


def has_referee(game: str) -> bool:
    return game in engine_classes()


def no_referee(scope: Scope, game: str) -> NotFound:
    """The error for a game without an engine, which tells a stored game from an unknown one."""
    if not scope.revision(game):
        return scope.unknown_game(game)
    return NotFound(f"{scope.game(game).name} has no referee; its rules can be read and searched.")


def judge_in(scope: Scope, game: str) -> Judge:
    if not has_referee(game):
        raise no_referee(scope, game)
    return judge_for(game)


def validate(game: str, body: object, *, scope: Scope = PUBLIC) -> Reply:
    return _ask(Judge.validate, scope, game, body)


def legal_moves(game: str, body: object, *, scope: Scope = PUBLIC) -> Reply:
    return _ask(Judge.legal_moves, scope, game, body)


def replay(game: str, body: object, *, scope: Scope = PUBLIC) -> Reply:
    return _ask(Judge.replay, scope, game, body)


def score(game: str, body: object, *, scope: Scope = PUBLIC) -> Reply:
    """By the game's engine, or else on its scorepad."""
    if not keeps_score(game) and scope.revision(game) and aids_of(scope, game).scorepad:
        return aids.score(game, body, scope=scope)
    if not has_referee(game) and scope.revision(game):
        raise NotFound(
            f"{scope.game(game).name} has no referee and no scorepad; its rules can be read and searched."
        )
    return _ask(Judge.score, scope, game, body)


def diagram(game: str, body: object, *, scope: Scope = PUBLIC) -> str:
    judge = judge_in(scope, game)
    return judge.diagram(for_engine(scope, body, judge.engine, quotes_for(scope, game)).body)


def options(game: str, *, scope: Scope = PUBLIC) -> list[Reply]:
    """The game's disputed readings, each with the clarification that sets it out."""
    if not has_referee(game):
        return []
    quotes = quotes_for(scope, game)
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


def _ask(question: Callable[[Judge, object], Answer], scope: Scope, game: str, body: object) -> Reply:
    judge = judge_in(scope, game)
    quotes = quotes_for(scope, game)
    request = for_engine(scope, body, judge.engine, quotes)
    reply = question(judge, request.body).to_reply(quotes.rule)
    request.add_caveats(reply, judge.engine)
    return reply
