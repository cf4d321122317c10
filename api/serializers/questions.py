"""Questions for the judge."""

from typing import Any

from django.urls import reverse
from rest_framework import serializers

from api.permissions import is_editor
from api.serializers.bodies import Body, Text
from rulesref.library.models import MAX_ID, Question
from rulesref.library.queries.questions import as_it_stands
from rulesref.packs.schema import MAX_PHRASING


class QuestionSerializer(serializers.Serializer[Question]):
    """A player's question. Its `key` cannot be guessed, so only the player and the judge have its link."""

    key = serializers.CharField()
    game = serializers.CharField()
    q = serializers.SerializerMethodField(help_text="Null, except to an editor, until it is answered.")
    variant = serializers.CharField(help_text="The variants that were in play, separated by commas.")
    created = serializers.DateTimeField()
    answered = serializers.DateTimeField(allow_null=True)
    answer = serializers.SerializerMethodField(help_text="The id of the entry that answers it.")
    link = serializers.SerializerMethodField(help_text="The path of the page that will show the answer.")

    def to_representation(self, instance: Question) -> dict[str, Any]:
        return super().to_representation(as_it_stands(instance))

    def get_q(self, question: Question) -> str | None:
        request = self.context["request"]
        shown = question.answer or request.method == "POST" or is_editor(request, question.game)
        return question.text if shown else None

    def get_answer(self, question: Question) -> str | None:
        return question.answer or None

    def get_link(self, question: Question) -> str:
        return reverse("web:question", args=[question.game, question.key])


class NewQuestion(Body):
    q = Text(required=True, allow_blank=False, max_length=MAX_PHRASING)
    variant = Text(allow_null=True, help_text="The variants in play, separated by commas.")


class QuestionAnswer(Body):
    answer = Text(required=True, max_length=MAX_ID, help_text="The id of the entry that answers it.")
