"""The referee's routes, one set for each engine so that each is typed in the spec."""

from typing import Any, ClassVar

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.response import Response

from api.formats import preferred_type
from api.openapi.engines import DIAGRAM_TYPES, JudgingOperations
from api.views.base import ScopedView
from rulesref.referee import service


class RefereeView(ScopedView):
    # Judging stores nothing, so anyone may POST.
    permission_classes = ()
    schema = JudgingOperations()
    question: ClassVar[str]
    game = ""

    def post(self, request: Request) -> HttpResponseBase:
        return Response(self.ask(request))

    def ask(self, request: Request) -> Any:
        try:
            body = request.data
        except APIException:
            # A hidden game is a 404 whatever was sent, as an unknown one is.
            self.scope.refuse_hidden(self.game)
            raise
        return getattr(service, self.question)(self.game, body, scope=self.scope)


class Validate(RefereeView):
    """Judge one move. Every verdict, `illegal` included, comes with status 200."""

    question = "validate"


class LegalMoves(RefereeView):
    """List the moves open to the player. `validate` accepts each as it is."""

    question = "legal_moves"


class Replay(RefereeView):
    """Judge moves in order, stopping at the first that is not legal."""

    question = "replay"


class Score(RefereeView):
    """Add up each player's points, citing the rule behind each line."""

    question = "score"


class Diagram(RefereeView):
    """Draw a position as SVG, with the move and its violations marked."""

    question = "diagram"

    def post(self, request: Request) -> HttpResponse:
        media_type = preferred_type(request, DIAGRAM_TYPES)
        return HttpResponse(self.ask(request), content_type=f"{media_type}; charset=utf-8")


class NoReferee(ScopedView):
    permission_classes = ()
    schema = None

    def post(self, request: Request, game: str, **_: Any) -> Response:
        raise service.no_referee(self.scope, game)
