"""Search, suggestions and related rules."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.openapi.typed import TypedReply
from api.parameters import VARIANTS_HELP, refuse_misspelt
from api.views.base import ScopedView
from rulesref.search import service
from rulesref.search.parameters import CHOICES, MAX_LIMIT, MAX_QUERY, limit_from
from rulesref.search.results import Neighbours, SearchResults, Suggestions

GAME = OpenApiParameter("game", str, description="A game's slug. Without it, every game is searched.")
VARIANT = OpenApiParameter("variant", str, description=VARIANTS_HELP)


def _question(description: str, example: str, shortest: int) -> OpenApiParameter:
    text = {"type": "string", "minLength": shortest, "maxLength": MAX_QUERY}
    examples = [OpenApiExample("example", example)]
    return OpenApiParameter("q", text, required=True, description=description, examples=examples)


def _limit(default: int) -> OpenApiParameter:
    number = {"type": "integer", "minimum": 1, "maximum": MAX_LIMIT, "default": default}
    return OpenApiParameter("limit", number, description="The most results to return.")


def _choice(name: str, description: str) -> OpenApiParameter:
    return OpenApiParameter(name, str, enum=list(CHOICES[name]), description=description)


def _given(request: Request, *names: str) -> dict[str, Any]:
    query = request.query_params.dict()
    refuse_misspelt(query, "q", "limit", *names)
    given: dict[str, Any] = {name: value for name in names if (value := query.get(name))}
    if "variant" in names and "variant" in query:
        given["variant"] = request.query_params.getlist("variant")
    if limit := query.get("limit"):
        given["limit"] = limit_from(limit)
    return given


class Search(ScopedView):
    """The entries that best answer a question. `confident` says whether the first excerpt probably does."""

    schema = TypedReply()
    reply = SearchResults

    @extend_schema(
        operation_id="search",
        tags=["search"],
        parameters=[
            _question(
                'A question, keywords, a "quoted phrase", or a title, number or id.', "who wins a tie", 1
            ),
            GAME,
            VARIANT,
            _choice("kind", "Only entries of this kind."),
            _choice("authority", "Only entries with this authority."),
            _limit(service.RESULTS),
            _choice("mode", "`best`, the default, ranks by words and meaning; `words` skips the model."),
        ],
    )
    def get(self, request: Request) -> Response:
        given = _given(request, "game", "variant", "kind", "authority", "mode")
        return Response(service.search(request.query_params.get("q", ""), scope=self.scope, **given))


class Suggest(ScopedView):
    """Titles and words that complete what has been typed so far."""

    schema = TypedReply()
    reply = Suggestions

    @extend_schema(
        operation_id="suggest",
        tags=["search"],
        parameters=[
            _question("The start of a question.", "who wi", 0),
            GAME,
            VARIANT,
            _limit(service.SUGGESTIONS),
        ],
    )
    def get(self, request: Request) -> Response:
        given = _given(request, "game", "variant")
        return Response(service.suggest(request.query_params.get("q", ""), scope=self.scope, **given))


class Related(ScopedView):
    """The entries that the rulebook ties to this one, and then those most like it."""

    schema = TypedReply()
    reply = Neighbours

    @extend_schema(operation_id="rules_related", tags=["search"], parameters=[_limit(service.RESULTS)])
    def get(self, request: Request, id: str) -> Response:
        return Response(service.related(id, scope=self.scope, **_given(request)))
