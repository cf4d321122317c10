"""Anyone may read; a write needs a bearer token."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated, PermissionDenied
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request
from rest_framework.views import APIView

from rulesref.library.access import bearer_secret
from rulesref.library.models import Token
from rulesref.library.tokens import find_token


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[None, Token] | None:
        if (secret := bearer_secret(request.META.get("HTTP_AUTHORIZATION", ""))) is None:
            return None
        if not (token := find_token(secret)):
            raise AuthenticationFailed("This token is unknown or has been revoked.")
        return None, token

    def authenticate_header(self, request: Request) -> str:
        return 'Bearer realm="rulesref"'


class WritesNeedToken(BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        # A method that the route lacks goes on to its 405.
        if request.method in SAFE_METHODS or request.method not in view.allowed_methods:
            return True
        if not isinstance(request.auth, Token):
            raise NotAuthenticated(
                "Send `Authorization: Bearer TOKEN` to write. `rulesref token NAME` makes one."
            )
        if request.auth.read_only:
            raise PermissionDenied("This token can only read.")
        return True


class EditorsOnly(BasePermission):
    """Even reading needs a token that can write to the URL's game, except for the view's `open_actions`."""

    def has_permission(self, request: Request, view: Any) -> bool:
        if view.action in (*view.open_actions, "metadata", None):
            return True
        if not request.auth:
            raise NotAuthenticated("Send `Authorization: Bearer TOKEN`. `rulesref token NAME` makes one.")
        if not is_editor(request, view.kwargs["game"]):
            raise PermissionDenied("This needs a token that can write to the game.")
        return True


def is_editor(request: Request, game: str) -> bool:
    token = request.auth
    return isinstance(token, Token) and not token.read_only and (token.games is None or game in token.games)


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerToken
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, Any]:
        return {"type": "http", "scheme": "bearer", "description": "From `rulesref token NAME`."}
