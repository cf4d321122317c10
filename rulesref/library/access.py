"""What a request's credentials let it see: an admin login, a token, or guest links."""

from collections.abc import Iterable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from rulesref.library.models import Token
from rulesref.library.queries import EVERYTHING, PUBLIC, Scope
from rulesref.library.tokens import find_token

GUEST_COOKIE = "rulesref-guest"
GUEST_COOKIE_SECONDS = 365 * 24 * 3600
MAX_GUEST_LINKS = 60
"""A browser keeps this many, which fit a cookie's 4,096 bytes. Opening one more drops the oldest."""


def bearer_secret(authorization: str) -> str | None:
    """The secret in an Authorization header, or None if it holds no bearer token."""
    scheme, _, secret = authorization.partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


def token_scope(tokens: Iterable[Token]) -> Scope:
    """The games that these tokens open together."""
    games = [token.games for token in tokens]
    return EVERYTHING if None in games else Scope(frozenset().union(*games))


def request_scope(request: HttpRequest) -> Scope:
    """The games that the caller may see. Credentials that are not valid count as none."""
    if "HTTP_AUTHORIZATION" not in request.META and "HTTP_COOKIE" not in request.META:
        return PUBLIC
    # Reading the session costs a query, so only where there is one.
    if settings.SESSION_COOKIE_NAME in request.COOKIES and request.user.is_staff:
        return EVERYTHING
    tokens = find_guest_links(_guest_secrets(request))
    secret = bearer_secret(request.META.get("HTTP_AUTHORIZATION", ""))
    if secret and (token := find_token(secret)):
        tokens.append(token)
    return token_scope(tokens)


def find_guest_links(secrets: list[str]) -> list[Token]:
    """Those of the secrets that belong to guest links which have not been revoked."""
    printable = [secret for secret in secrets if secret and secret.isprintable()]
    return list(Token.objects.filter(guest_secret__in=printable, revoked=None)) if printable else []


def remember_guest_link(request: HttpRequest, response: HttpResponse, link: Token) -> None:
    """Add the link to those in the browser's cookie."""
    secrets = [secret for secret in _guest_secrets(request) if secret != link.guest_secret]
    response.set_cookie(
        GUEST_COOKIE,
        ".".join([*secrets, link.guest_secret][-MAX_GUEST_LINKS:]),
        max_age=GUEST_COOKIE_SECONDS,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )


def _guest_secrets(request: HttpRequest) -> list[str]:
    return list(filter(None, request.COOKIES.get(GUEST_COOKIE, "").split(".")))[-MAX_GUEST_LINKS:]
