"""Django's gzip, kept to the replies and the clients that it suits."""

import re

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

WANTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")
TEXTUAL = re.compile(r"text/|json|xml|yaml|javascript|openapi")


class GZipText(GZipMiddleware):
    """Leaves alone pictures, byte ranges and clients that send `gzip;q=0`, all of which Django compresses."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        headers = response.headers
        if "Vary" in headers:
            patch_vary_headers(response, ("Accept-Encoding",))
        else:
            headers["Vary"] = "Accept-Encoding"
        if not WANTS_GZIP.search(request.META.get("HTTP_ACCEPT_ENCODING", "")):
            return response
        if response.status_code == 304:
            # It must repeat the tag of the copy that the client holds, which compression weakened.
            if (weak := f"W/{headers.get('ETag')}") in request.META.get("HTTP_IF_NONE_MATCH", ""):
                headers["ETag"] = weak
        elif response.status_code != 206 and TEXTUAL.search(headers.get("Content-Type", "")):
            return super().process_response(request, response)
        return response
