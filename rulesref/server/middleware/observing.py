"""Gives each request an id, a line in the log and a place in the metrics."""

import re
from random import getrandbits
from time import perf_counter

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from rulesref.server import logs, metrics
from rulesref.server.middleware import Handler

USABLE_ID = re.compile(r"[\w.:=-]{1,100}", re.ASCII)
MAX_LOGGED_PATH = 300


def observe(get_response: Handler) -> Handler:
    access_log = settings.ACCESS_LOG

    def middleware(request: HttpRequest) -> HttpResponseBase:
        started = perf_counter()
        given = request.META.get("HTTP_X_REQUEST_ID")
        request_id = given if given and USABLE_ID.fullmatch(given) else f"{getrandbits(96):024x}"
        logs.request_id.set(request_id)
        response = get_response(request)
        response.headers["X-Request-ID"] = request_id
        seconds = perf_counter() - started
        metrics.record(request, response.status_code, seconds)
        if access_log:
            # No headers and no query string: they hold tokens and people's questions.
            fields = {
                "method": request.method,
                "path": request.path[:MAX_LOGGED_PATH],
                "status": response.status_code,
                "ms": round(seconds * 1000, 2),
                "client": request.META.get("REMOTE_ADDR"),
            }
            logs.write("info", "rulesref.access", fields)
        return response

    return middleware
