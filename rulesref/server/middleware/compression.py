"""Django's gzip, but with ETags that stay strong: its weak ones could never satisfy If-Match."""

import re

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

from rulesref.server.middleware import Handler

MARK = '-gzip"'
WANTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")
TEXTUAL = re.compile(r"text/|json|xml|yaml|javascript|openapi")


def compression(get_response: Handler) -> Handler:
    gzip = GZipMiddleware(get_response)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        meta = request.META
        held = meta.get("HTTP_IF_NONE_MATCH", "")
        for condition in ("HTTP_IF_MATCH", "HTTP_IF_NONE_MATCH"):
            if condition in meta:
                meta[condition] = meta[condition].replace(MARK, '"')
        response = get_response(request)
        headers = response.headers
        if "Vary" in headers:
            patch_vary_headers(response, ("Accept-Encoding",))
        else:
            headers["Vary"] = "Accept-Encoding"
        if not WANTS_GZIP.search(meta.get("HTTP_ACCEPT_ENCODING", "")):
            return response
        marked = headers.get("ETag", "").removesuffix('"') + MARK
        if response.status_code != 206 and TEXTUAL.search(headers.get("Content-Type", "")):
            gzip.process_response(request, response)
        if "ETag" in headers and (
            "Content-Encoding" in headers or (response.status_code == 304 and marked in held)
        ):
            headers["ETag"] = marked
        return response

    return middleware
