"""The questions that players have sent in."""

from django.db.models import Exists, OuterRef, QuerySet

from rulesref.library.models import Entry, Question
from rulesref.library.queries.scope import Scope
from rulesref.problems import NotFound


def game_questions(scope: Scope, game: str) -> QuerySet[Question]:
    """Oldest first. They are private until answered, so the caller checks who asks. Raises NotFound."""
    return Question.objects.filter(game=scope.game(game).slug)


def open_questions() -> QuerySet[Question]:
    """Those with no answer, or whose answer has been removed and not restored."""
    return Question.objects.exclude(Exists(Entry.objects.filter(id=OuterRef("answer"))))


def as_it_stands(question: Question) -> Question:
    """For showing, not for saving: it is unanswered while its answer is removed."""
    if question.answer and not Entry.objects.filter(id=question.answer).exists():
        question.answer, question.answered = "", None
    return question


def find_question(questions: QuerySet[Question], key: str) -> Question:
    """Raises NotFound."""
    if key.isalnum() and (question := questions.filter(key=key).first()):
        return question
    raise NotFound("There is no such question. The judge may have dismissed it.")
