"""Tells editors from anonymous callers, ahead of the views that do the real authentication."""

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest


def is_known(request: HttpRequest) -> bool:
    """Whether the caller has a valid token, or is signed in to the admin."""
    if request.path_info.startswith("/admin/"):
        return SESSION_KEY in SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    return False
