"""The referee's routes, one set for each engine so that each is typed in the spec."""

from typing import Any, ClassVar

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.formats import preferred_type
from api.routing import route
from api.schema.engines import DIAGRAM_TYPES, JudgingOperations
from rulesref.engines.registry import engine_classes
from rulesref.library.lookup import find_game
from rulesref.problems import NotFound
from rulesref.referee import service


class Judging(APIView):
    # Judging stores nothing, so anyone may POST.
    permission_classes = ()
    schema = JudgingOperations()
    question: ClassVar[str]
    game = ""

    def post(self, request: Request) -> HttpResponseBase:
        return Response(getattr(service, self.question)(self.game, request.data))


class Validate(Judging):
    """Judge one move. Every verdict, `illegal` included, comes with status 200."""

    question = "validate"


class LegalMoves(Judging):
    """List the moves open to the player. `validate` accepts each as it is."""

    question = "legal_moves"


class Replay(Judging):
    """Judge moves in order, stopping at the first that is not legal."""

    question = "replay"


class Score(Judging):
    """Add up each player's points, citing the rule behind each line."""

    question = "score"


class Diagram(Judging):
    """Draw a position as SVG, with the move and its violations marked."""

    question = "diagram"

    def post(self, request: Request) -> HttpResponse:
        media_type = preferred_type(request, DIAGRAM_TYPES)
        drawing = service.diagram(self.game, request.data)
        return HttpResponse(drawing, content_type=f"{media_type}; charset=utf-8")


class NoReferee(APIView):
    permission_classes = ()
    schema = None

    def post(self, request: Request, game: str, **_: Any) -> Response:
        raise NotFound(f"{find_game(game).name} has no referee; its rules can be read and searched.")


VIEWS = {view.question.replace("_", "-"): view for view in (Validate, LegalMoves, Replay, Score, Diagram)}

urlpatterns = [
    route(f"games/{game}/{path}", view.as_view(game=game))
    for path, view in VIEWS.items()
    for game in engine_classes()
] + [route(f"games/{{game}}/{path}", NoReferee.as_view()) for path in VIEWS]
