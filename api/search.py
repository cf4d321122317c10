"""Search, suggestions and related rules."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from pydantic import TypeAdapter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.reading.parameters import refuse_misspelt
from api.routing import route
from api.schema.engines import COMPONENTS
from api.schema.operations import Operations
from rulesref.search import service
from rulesref.search.parameters import CHOICES, MAX_LIMIT, MAX_QUERY, limit_from
from rulesref.search.results import Neighbours, SearchResults, Suggestions

GAME = OpenApiParameter("game", str, description="A game's slug. Without it, every game is searched.")
VARIANT = OpenApiParameter(
    "variant", str, description="Answer under this variant: its entries count, and those it replaces do not."
)


def _question(description: str, example: str, shortest: int) -> OpenApiParameter:
    text = {"type": "string", "minLength": shortest, "maxLength": MAX_QUERY}
    examples = [OpenApiExample("example", example)]
    return OpenApiParameter("q", text, required=True, description=description, examples=examples)


def _limit(default: int) -> OpenApiParameter:
    number = {"type": "integer", "minimum": 1, "maximum": MAX_LIMIT, "default": default}
    return OpenApiParameter("limit", number, description="The most results to return.")


def _choice(name: str, description: str) -> OpenApiParameter:
    return OpenApiParameter(name, str, enum=list(CHOICES[name]), description=description)


class TypedReply(Operations):
    """Describes a reply from the type that search returns."""

    def get_response_serializers(self) -> Any:
        reply = self.view.reply  # type: ignore[attr-defined]
        schema = TypeAdapter(reply).json_schema(ref_template=COMPONENTS + "{model}")
        references = {}
        for name, part in (schema.pop("$defs") | {reply.__name__: schema}).items():
            # Client generators would make a class of each title.
            for titled in (part, *part["properties"].values()):
                titled.pop("title", None)
            references[name] = self.component(name, part)
        return {200: references[reply.__name__]}


def _given(request: Request, *names: str) -> dict[str, Any]:
    query = request.query_params.dict()
    refuse_misspelt(query, "q", "limit", *names)
    given: dict[str, Any] = {name: value for name in names if (value := query.get(name))}
    if limit := query.get("limit"):
        given["limit"] = limit_from(limit)
    return given


class Search(APIView):
    """The entries that best answer a question. `confident` says whether the first probably does."""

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
        return Response(service.search(request.query_params.get("q", ""), **given))


class Suggest(APIView):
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
        return Response(
            service.suggest(request.query_params.get("q", ""), **_given(request, "game", "variant"))
        )


class Related(APIView):
    """The entries that the rulebook ties to this one, and then those most like it."""

    schema = TypedReply()
    reply = Neighbours

    @extend_schema(operation_id="rules_related", tags=["search"], parameters=[_limit(service.RESULTS)])
    def get(self, request: Request, id: str) -> Response:
        return Response(service.related(id, **_given(request)))


urlpatterns = [
    route("search", Search.as_view(), name="search"),
    route("suggest", Suggest.as_view(), name="suggest"),
    route("rules/{id}/related", Related.as_view(), name="related"),
]
