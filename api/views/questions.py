"""Questions for a game's judge."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.mixins import ListModelMixin, RetrieveModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.openapi.editing import QuestionOperations
from api.permissions import EditorsOnly
from api.serializers.questions import NewQuestion, QuestionAnswer, QuestionSerializer
from api.views.base import Resource
from api.views.editions import GAME
from rulesref.library.models import Question
from rulesref.library.queries.questions import find_question, game_questions
from rulesref.library.questions.answering import answer_with_entry
from rulesref.library.questions.submitting import submit_question


@extend_schema(parameters=[GAME])
class Questions(ListModelMixin, RetrieveModelMixin, Resource, GenericAPIView[Question]):
    """The questions that players have sent in, oldest first. Listing them needs a token that can write."""

    queryset = Question.objects.none()
    serializer_class = QuestionSerializer
    permission_classes = (EditorsOnly,)
    open_actions = ("create", "retrieve")
    schema = QuestionOperations()

    def get_queryset(self) -> QuerySet[Question]:
        return game_questions(self.scope, self.kwargs["game"])

    def get_object(self) -> Question:
        question = find_question(self.filter_queryset(self.get_queryset()), self.kwargs["key"])
        self.check_object_permissions(self.request, question)
        return question

    @extend_schema(request=NewQuestion)
    def create(self, request: Request, game: str) -> Response:
        """Send the judge a question, if the game `takes_questions`. It needs no token."""
        self.scope.game(game)
        fields = self.read_body(NewQuestion)
        question = submit_question(self.scope.with_variants(fields.get("variant")), game, fields["q"])
        headers = {"Location": f"/api/v1/games/{game}/questions/{question.key}/"}
        return Response(self.get_serializer(question).data, 201, headers=headers)

    @extend_schema(request=QuestionAnswer)
    def partial_update(self, request: Request, **kwargs: Any) -> Response:
        """Point to the entry that answers it, which gains the question as one of its `asked`."""
        answer = self.read_body(QuestionAnswer).get("answer", "")
        answer_with_entry([self.get_object()], answer, author=self.author)
        return self.retrieve(request)

    def destroy(self, request: Request, **kwargs: Any) -> Response:
        """Dismiss a question. It is erased."""
        self.get_object().delete()
        return Response(status=204)
