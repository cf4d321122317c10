"""ETags, 304 and Cache-Control. Caches must always ask again, so that nobody is shown a superseded rule."""

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import get_conditional_response

from api.formats import etag_of
from rulesref.server.middleware import Handler


def caching(get_response: Handler) -> Handler:
    """Django's own check of conditions. Its ConditionalGetMiddleware would leave HEAD without an ETag."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        headers = response.headers
        if response.status_code != 200 or request.method not in ("GET", "HEAD"):
            headers.setdefault("Cache-Control", "no-store")
            return response
        # A token or a cookie may have opened a private game.
        private = "HTTP_AUTHORIZATION" in request.META or request.META.get("HTTP_COOKIE") or response.cookies
        headers.setdefault(
            "Cache-Control", f"{'private' if private else 'public'}, max-age=0, must-revalidate"
        )
        if not isinstance(response, HttpResponse):
            return response
        if "ETag" not in headers:
            headers["ETag"] = etag_of(response.content)
        if "HTTP_IF_NONE_MATCH" in request.META:
            return get_conditional_response(request, etag=headers["ETag"], response=response) or response
        return response

    return middleware
