"""The questions that players have sent in."""

from django.db.models import QuerySet

from rulesref.library.models import Question
from rulesref.library.queries.scope import Scope
from rulesref.problems import NotFound


def game_questions(scope: Scope, game: str) -> QuerySet[Question]:
    """Oldest first. They are private until answered, so the caller checks who asks. Raises NotFound."""
    return Question.objects.filter(game=scope.game(game).slug)


def find_question(questions: QuerySet[Question], key: str) -> Question:
    """Raises NotFound."""
    if key.isalnum() and (question := questions.filter(key=key).first()):
        return question
    raise NotFound("There is no such question. The judge may have dismissed it.")
