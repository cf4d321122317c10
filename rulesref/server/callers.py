"""Tells editors from anonymous callers, ahead of the views that do the real authentication."""

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from api.permissions import BearerToken
from rulesref.turns import release_pooled_connection


def is_known(request: HttpRequest) -> bool:
    """Whether the caller has a valid token, or is signed in to the admin."""
    if "HTTP_AUTHORIZATION" not in request.META and not request.path_info.startswith("/admin/"):
        return False
    try:
        return _has_credentials(request)
    finally:
        # The request's body has yet to arrive.
        release_pooled_connection()


def _has_credentials(request: HttpRequest) -> bool:
    if request.path_info.startswith("/admin/"):
        return SESSION_KEY in SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    try:
        found = BearerToken().authenticate(Request(request))
        # A guest link is printed for anyone to read.
        return found is not None and not found[1].guest_secret
    except AuthenticationFailed:
        return False
