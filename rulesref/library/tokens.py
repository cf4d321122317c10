"""Bearer tokens for writing."""

import hashlib
import secrets

from django.db.models import Q
from django.utils import timezone

from rulesref.library.models import Token
from rulesref.problems import NotFound, RulesrefError, unknown

PREFIX = "rr_"
MAX_NAME = 100


def create_token(name: str) -> str:
    """Return the secret, which is not stored and cannot be shown again."""
    if not (name.strip() and name.isprintable() and len(name) <= MAX_NAME):
        raise RulesrefError(f"A token's name has 1 to {MAX_NAME} printable characters.")
    secret = PREFIX + secrets.token_urlsafe(32)
    Token.objects.create(name=name, digest=_digest(secret))
    return secret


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
    # 256 random bits cannot be guessed, so a slow password hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
