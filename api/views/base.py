"""What the views share: the caller's scope, tokens, bodies, and ETags to catch concurrent edits."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, ClassVar

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.http import parse_etags
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView
from rest_framework.viewsets import ViewSetMixin

from api.formats import JSONRenderer, etag_of
from api.openapi.editing import EditingOperations
from api.permissions import BearerToken, WritesNeedToken
from api.serializers.bodies import Body
from rulesref.library.access import request_scope
from rulesref.library.edits.locks import writing
from rulesref.library.errors import Stale
from rulesref.library.queries import PUBLIC, Scope
from rulesref.problems import InvalidInput, NotFound, quote_input


def etag(detail: Any) -> str:
    return etag_of(JSONRenderer().render(detail))


class ScopedView(APIView):
    """Reads the library through `self.scope`."""

    scope: Scope = PUBLIC

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        # DRF's authentication replaces `request.user`, which holds the admin's login.
        self.scope = request_scope(request)
        return super().dispatch(request, *args, **kwargs)


class Resource(ViewSetMixin, ScopedView):
    """Anyone may read what their scope holds; a write needs a token."""

    authentication_classes = (BearerToken,)
    permission_classes: Sequence[Any] = (WritesNeedToken,)
    schema = EditingOperations()

    @property
    def author(self) -> str:
        return str(self.request.auth)

    def read_body(self, body: type[Body]) -> dict[str, Any]:
        serializer = body(data=self.request.data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)

    def check_writable(self, game: str) -> None:
        """Raise PermissionDenied unless the token is for this game, be it stored, hidden or unknown."""
        games = getattr(self.request.auth, "games", None)
        if games is not None and game not in games:
            raise PermissionDenied(f"This token can change only these games: {', '.join(games)}.")

    @contextmanager
    def writing(self, game: str) -> Iterator[None]:
        """Hold the game's write lock, if the caller may write to it."""
        self.check_writable(game)
        with writing(game):
            yield


class EditableResource(Resource):
    """A resource whose detail has an ETag, against which writes can be made conditional."""

    body_class: ClassVar[type[Body]]

    def get_detail(self) -> Any:
        """The serialized object that the URL names."""
        raise NotImplementedError

    def detail_response(self, status: int = 200, location: str | None = None) -> Response:
        detail = self.get_detail()
        return Response(
            detail, status, headers={"ETag": etag(detail)} | ({"Location": location} if location else {})
        )

    def retrieve(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return self.detail_response()

    def check_if_match(self) -> None:
        """Raise Stale if If-Match or If-None-Match fails for the current detail. Call it while `writing`."""
        check_conditions(self.request, lambda: [etag(self.get_detail())])


def check_conditions(request: Request, current_tags: Callable[[], Iterable[str]]) -> None:
    """Raise Stale unless a write's conditions hold. `current_tags` gives none for a target that is absent."""

    def matches(header: str) -> bool:
        # Compression weakens a reply's ETag, and people drop the quotation marks.
        named = {tag.removeprefix("W/") for tag in parse_etags(header)} or {f'"{header.strip()}"'}
        return any(named & {"*", tag} for tag in current_tags())

    if (header := request.headers.get("If-Match")) is not None and not matches(header):
        raise Stale("It has changed since you read it. Read it again, and redo your edit.")
    with suppress(NotFound):
        if (header := request.headers.get("If-None-Match")) is not None and matches(header):
            raise Stale("It exists already, in a version that If-None-Match names. Nothing was changed.")


def pop_immutable_field(fields: dict[str, Any], name: str, *allowed: str) -> None:
    """Drop a field that may be sent back but not changed. Raises InvalidInput if it was changed."""
    if (value := fields.pop(name, None)) and value not in allowed:
        raise InvalidInput.at(
            f"/{name}", f"It is '{allowed[0]}' here, and cannot become {quote_input(value)}."
        )
