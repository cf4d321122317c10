"""Limits how often an anonymous caller may ask, and how often anyone may try a password."""

import os
from functools import partial
from ipaddress import IPv6Address, IPv6Network
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from rulesref.server.callers import is_known
from rulesref.server.counters import Counter, LocalCounter, RedisCounter
from rulesref.server.middleware import Handler
from rulesref.server.middleware.proxies import parse_address
from rulesref.server.refusals import answer, refuse

LOGIN = "/admin/login/"
SEARCHES = frozenset({"", "/api/v1/search", "/api/v1/suggest"})


def throttle(get_response: Handler) -> Handler:
    # Each is counted apart, so that a room full of people typing leaves the referee and the admin open.
    limits = {
        "logins": settings.LOGIN_LIMIT,
        "questions for the judge": settings.QUESTION_LIMIT,
        "searches": settings.SEARCH_LIMIT,
        "requests to the admin": settings.RATE_LIMIT,
        "requests": settings.RATE_LIMIT,
    }
    counter = _counter()

    def middleware(request: HttpRequest) -> HttpResponseBase:
        what = _kind(request)
        limit = limits[what]
        if not limit or (what != "logins" and is_known(request)):
            return get_response(request)
        count = counter.add(f"{what}:{_caller(request)}")
        if count.requests <= limit:
            return get_response(request)
        detail = f"Too many {what}: the limit is {limit} a minute. Try again in {count.seconds_left} s."
        return refuse(request, 429, detail, retry_after=count.seconds_left)

    return partial(answer, middleware)


def is_search(request: HttpRequest) -> bool:
    return request.path_info.removesuffix("/") in SEARCHES


def _kind(request: HttpRequest) -> str:
    path = request.path_info
    if path.startswith("/admin/"):
        return "logins" if path == LOGIN and request.method == "POST" else "requests to the admin"
    if request.method == "POST" and path.removesuffix("/").endswith("/questions"):
        return "questions for the judge"
    return "searches" if is_search(request) else "requests"


def _counter() -> Counter:
    local = LocalCounter(Path(os.environ.get("RULESREF_RUN_DIR", settings.DATA_DIR), "throttle.sqlite3"))
    return RedisCounter(settings.REDIS_URL, fallback=local) if settings.REDIS_URL else local


def _caller(request: HttpRequest) -> str:
    address = parse_address(request.META.get("REMOTE_ADDR", ""))
    # One IPv6 subscriber holds a whole /64.
    return str(IPv6Network((int(address), 64), strict=False) if isinstance(address, IPv6Address) else address)
