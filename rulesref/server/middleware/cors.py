"""Lets any web page read, search and judge. No page may write, because none may send `Authorization`."""

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from api.errors import is_api
from rulesref.server.middleware import Handler

EXPOSED = "Content-Disposition, ETag, Retry-After, X-Request-ID"
PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, HEAD, POST, OPTIONS",
    "Access-Control-Allow-Headers": "Accept, Cache-Control, Content-Type, If-None-Match, X-Request-ID",
    "Access-Control-Max-Age": "86400",
    "Content-Length": "0",
}


def cors(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not is_api(request):
            return get_response(request)
        if request.method == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in request.META:
            response: HttpResponseBase = HttpResponse(headers=PREFLIGHT)
        else:
            response = get_response(request)
        # Sent with or without an Origin, so that one cached copy suits every caller.
        response.headers["Access-Control-Allow-Origin"] = "*"
        response.headers["Access-Control-Expose-Headers"] = EXPOSED
        return response

    return middleware
