"""Bearer tokens and guest links."""

import hashlib
import secrets
from collections.abc import Collection

from django.db.models import Q
from django.utils import timezone

from rulesref.library.edits.checks import check_slug
from rulesref.library.models import GuestLink, Token
from rulesref.problems import NotFound, RulesrefError, unknown

PREFIX = "rr_"
MAX_NAME = 100
GUEST_SECRET_BYTES = 16
"""Fewer than a token's, to keep its QR code coarse."""


def create_token(name: str, *, games: Collection[str] | None = None, read_only: bool = False) -> str:
    """Return the secret, which is not stored and cannot be shown again.

    The token is for every game unless `games` names some. They need not exist yet.
    """
    secret = PREFIX + secrets.token_urlsafe(32)
    _store(Token(name=name, games=None if games is None else sorted({*games}), read_only=read_only), secret)
    return secret


def create_guest_link(game: str, name: str) -> GuestLink:
    """A token that reads one game. Its secret is printed for all to see, so it is stored too."""
    secret = PREFIX + secrets.token_urlsafe(GUEST_SECRET_BYTES)
    link = GuestLink(name=name, games=[game], read_only=True, guest_secret=secret)
    _store(link, secret)
    return link


def _store(token: Token, secret: str) -> None:
    if not (token.name.strip() and token.name.isprintable() and len(token.name) <= MAX_NAME):
        raise RulesrefError(f"A token's name has 1 to {MAX_NAME} printable characters.")
    for game in token.games or ():
        check_slug(game, "/games")
    token.digest = _digest(secret)
    token.save()


def find_token(secret: str) -> Token | None:
    """The live token with this secret."""
    return Token.objects.filter(digest=_digest(secret), revoked=None).first()


def revoke_tokens(name: str) -> int:
    """Revoke every live token with this name, or the one with this secret, and return how many."""
    live = Token.objects.filter(revoked=None)
    named = Q(name=name) | Q(digest=_digest(name))
    if not (name.isprintable() and (count := live.filter(named).update(revoked=timezone.now()))):
        raise NotFound(unknown("live token", name, set(live.values_list("name", flat=True))))
    return count


def _digest(secret: str) -> str:
    # 128 or more random bits cannot be guessed, so a slow password hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
