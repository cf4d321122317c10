"""What the writable routes share: tokens, bodies, and ETags to catch concurrent edits."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2b
from typing import Any, ClassVar

from django.utils.http import parse_etags
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.editing import errors  # noqa: F401  (registers the replies)
from api.editing.access import BearerToken, WritesNeedToken
from api.editing.bodies import Body
from api.editing.operations import EditingOperations
from api.formats import JSONRenderer
from rulesref.library.edits.locks import writing
from rulesref.library.errors import Stale
from rulesref.problems import InvalidInput, echo

DETAIL: dict[str, Any] = {"get": "retrieve", "put": "update", "patch": "partial_update", "delete": "destroy"}
LIST: dict[str, Any] = {"get": "list", "post": "create"}


def etag(detail: Any) -> str:
    return f'"{blake2b(JSONRenderer().render(detail), digest_size=16).hexdigest()}"'


class Guarded(GenericViewSet[Any]):
    authentication_classes = (BearerToken,)
    permission_classes = (WritesNeedToken,)
    schema = EditingOperations()

    def read_body(self, body: type[Body]) -> dict[str, Any]:
        serializer = body(data=self.request.data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)


class Editable(Guarded):
    body_class: ClassVar[type[Body]]

    def detail_response(self, status: int = 200, location: str | None = None) -> Response:
        detail = self.get_serializer(self.get_object()).data
        return Response(
            detail, status, headers={"ETag": etag(detail)} | ({"Location": location} if location else {})
        )

    def retrieve(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return self.detail_response()

    @contextmanager
    def unchanged(self, game: str) -> Iterator[None]:
        """Hold the game's lock from the check of If-Match until the reply has been read."""
        with writing(game):
            if (header := self.request.headers.get("If-Match")) is not None:
                # A proxy that compresses replies weakens their ETags, and people drop the quotation marks.
                wanted = {tag.removeprefix("W/") for tag in parse_etags(header)} or {f'"{header.strip()}"'}
                if not wanted & {"*", self.detail_response()["ETag"]}:
                    raise Stale("It has changed since you read it. Read it again, and redo your edit.")
            yield


def take_permanent(fields: dict[str, Any], name: str, *allowed: str) -> None:
    """Drop a field that may be sent back but not changed."""
    if (value := fields.pop(name, None)) and value not in allowed:
        raise InvalidInput.at(f"/{name}", f"It is '{allowed[0]}' here, and cannot become {echo(value)}.")
