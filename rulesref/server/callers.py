"""Tells editors from anonymous callers, ahead of the views that do the real authentication."""

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from rulesref.library.tokens import find_token


def is_known(request: HttpRequest) -> bool:
    """Whether the caller has a valid token, or is signed in to the admin."""
    if request.path_info.startswith("/admin/"):
        return SESSION_KEY in SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
    return scheme.lower() == "bearer" and find_token(secret.strip()) is not None
